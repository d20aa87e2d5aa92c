#include "server/service/finder.hpp"

namespace pitstone {
namespace {

Refusal too_many_lookups() {
  return {ErrorCode::rate_limited, "Too many unknown codes have been tried. Try again in a moment.", "lookups"};
}

bool is_miss(const Rooms::Found& found) {
  const auto* refusal = std::get_if<Refusal>(&found);
  return refusal != nullptr && refusal->code == ErrorCode::no_such_table;
}

bool is_under_way_or_open(const message::TableItem& table) {
  return table.status == Status::playing || (table.status == Status::waiting && table.opponent == Opponent::anyone);
}

}  // namespace

void Finder::find(const TableCode& code, const std::shared_ptr<Session>& session, const Rooms::OnFound& done) {
  if (const RoomPtr room = rooms_.loaded(code); room && room->has(session->person->id())) return done(room);
  if (!unknown_codes_.has_room(limits::unknown_codes, world_) ||
      !session->unknown_codes.has_room(limits::unknown_codes_per_connection, world_)) {
    return find_past_budget(code, session, done);
  }
  rooms_.load(code, [this, session, done](const Rooms::Found& found) {
    if (is_miss(found)) {
      unknown_codes_.take(limits::unknown_codes, world_);
      session->unknown_codes.take(limits::unknown_codes_per_connection, world_);
    }
    done(found);
  });
}

void Finder::find_past_budget(const TableCode& code, const std::shared_ptr<Session>& session,
                              const Rooms::OnFound& done) {
  const bool guessing = !session->unknown_codes.has_room(limits::unknown_codes_per_connection, world_);
  if (guessing && !session->person->may_be_stored) return done(too_many_lookups());

  const auto judge = [this, code, session, done, guessing,
                      player = session->person->id()](const std::optional<Summary>& summary) {
    if (summary && (role_of(summary->item.seats, player) || (!guessing && is_under_way_or_open(summary->item)))) {
      return rooms_.load(code, done);
    }
    session->unknown_codes.take(limits::unknown_codes_per_connection, world_);
    done(too_many_lookups());
  };
  if (const RoomPtr room = rooms_.loaded(code)) return judge(summarise(room->table()));
  storage_.run([code](Store& store) { return store.summary_of(code); },
               [judge, done](const std::optional<std::optional<Summary>>& read) {
                 if (!read) return done(store_unavailable());
                 judge(*read);
               });
}

void Finder::find_over_http(const TableCode& code, const Rooms::OnFound& done) {
  const RoomPtr room = rooms_.loaded(code);
  if (room && is_under_way_or_open(summarise(room->table()).item)) return done(room);
  if (!unknown_codes_over_http_.has_room(limits::unknown_codes, world_)) return done(too_many_lookups());
  if (storage_.swamped()) return done(store_unavailable());
  rooms_.load(code, [this, done](const Rooms::Found& found) {
    if (is_miss(found)) unknown_codes_over_http_.take(limits::unknown_codes, world_);
    done(found);
  });
}

}  // namespace pitstone
