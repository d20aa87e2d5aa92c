#include "server/service/finder.hpp"

#include "server/service/secrets.hpp"

namespace pitstone {
namespace {

Refusal too_many_lookups() {
  return {ErrorCode::rate_limited, "Too many unknown codes have been tried. Try again in a moment.", "lookups"};
}

template <class Found>
bool is_miss(const Found& found) {
  const auto* refusal = std::get_if<Refusal>(&found);
  return refusal != nullptr && (refusal->code == ErrorCode::no_such_table || refusal->code == ErrorCode::no_such_event);
}

bool is_under_way_or_open(const message::TableItem& table) {
  return table.status == Status::playing || (table.status == Status::waiting && table.opponent == Opponent::anyone);
}

}  // namespace

bool Finder::within_budget(Session& session) {
  return unknown_codes_.has_room(session.address) &&
         session.unknown_codes.has_room(limits::unknown_codes_per_connection, world_);
}

void Finder::note_miss(Session& session) {
  unknown_codes_.take(session.address);
  session.unknown_codes.take(limits::unknown_codes_per_connection, world_);
}

void Finder::find(const TableCode& code, const std::shared_ptr<Session>& session, const Rooms::OnFound& done) {
  if (const RoomPtr room = session->subscription(code); room && !room->deleted) return done(room);
  if (const RoomPtr room = rooms_.loaded(code); room && room->has(session->person->id())) return done(room);
  if (session->link_key && *session->link_key == tokens_.link_key(code)) return rooms_.load(code, done);
  if (!within_budget(*session)) return find_past_budget(code, session, done);
  rooms_.load(code, [this, session, done](const Rooms::Found& found) {
    if (is_miss(found)) note_miss(*session);
    done(found);
  });
}

void Finder::find_past_budget(const TableCode& code, const std::shared_ptr<Session>& session,
                              const Rooms::OnFound& done) {
  const bool guessing = !session->unknown_codes.has_room(limits::unknown_codes_per_connection, world_);
  if (guessing && !session->person->may_be_stored) return done(too_many_lookups());

  const auto judge = [this, code, session, done, guessing,
                      player = session->person->id()](const std::optional<Summary>& summary) {
    // The codes of events' tables are too long to guess.
    if (summary && (summary->event || role_of(summary->item.seats, player) ||
                    (!guessing && is_under_way_or_open(summary->item)))) {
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

void Finder::find_event(const Call& call, const request::AtEvent& asked, const EventRooms::OnFound& done) {
  const std::shared_ptr<Session>& session = call.session;
  if (const EventRoomPtr room = session->following(asked.event)) return done(room);
  const auto* host = std::get_if<request::AsHost>(&asked.command);
  const bool guessing = !session->unknown_codes.has_room(limits::unknown_codes_per_connection, world_);
  if (guessing && host == nullptr && !call.person->may_be_stored) return done(too_many_lookups());

  const Requester asker = host != nullptr ? asker_of(call, *host) : Requester{call.person->id()};
  events_.load(asked.event, [this, session, done, guessing, asker,
                             allowed = within_budget(*session)](const EventRooms::Found& found) {
    const auto* room = std::get_if<EventRoomPtr>(&found);
    const bool shown =
        allowed || (room != nullptr && ((*room)->event().mentions(asker.player) || is_host((*room)->event(), asker) ||
                                        (!guessing && !(*room)->deserted())));
    if (is_miss(found) || !shown) note_miss(*session);
    done(shown ? found : too_many_lookups());
  });
}

void Finder::find_over_http(const TableCode& code, AddressId address, const Rooms::OnFound& done) {
  const RoomPtr room = rooms_.loaded(code);
  if (room && is_under_way_or_open(summarise(room->table()).item)) return done(room);
  if (!unknown_codes_over_http_.has_room(address)) return done(too_many_lookups());
  if (storage_.swamped()) return done(store_unavailable());
  rooms_.load(code, [this, address, done](const Rooms::Found& found) {
    if (is_miss(found)) unknown_codes_over_http_.take(address);
    done(found);
  });
}

}  // namespace pitstone
