#include "server/service/finder.hpp"

namespace pitstone {
namespace {

Refusal too_many_lookups() {
  return {ErrorCode::rate_limited, "Too many unknown codes have been tried. Try again in a moment.", "lookups"};
}

}  // namespace

void Finder::find(const TableCode& code, const std::shared_ptr<Session>& session, Rooms::OnFound done) {
  const Person* person = session ? session->person.get() : nullptr;
  const bool guessing = session && !session->unknown_codes.has_room(limits::unknown_codes_per_connection, world_);

  if (const RoomPtr room = rooms_.loaded(code)) {
    const bool belongs = person != nullptr && (room->has(person->id()) || room->table().seat_of(person->id()));
    return done(guessing && !belongs ? too_many_lookups() : Rooms::Found(room));
  }
  if (storage_.swamped()) return done(store_unavailable());
  if (guessing || !unknown_codes_.has_room(limits::unknown_codes, world_)) {
    return find_own_table(code, person, std::move(done));
  }
  rooms_.load(code, [this, session, done = std::move(done)](const Rooms::Found& found) {
    if (const auto* refusal = std::get_if<Refusal>(&found); refusal && refusal->code == ErrorCode::no_such_table) {
      unknown_codes_.take(limits::unknown_codes, world_);
      if (session) session->unknown_codes.take(limits::unknown_codes_per_connection, world_);
    }
    done(found);
  });
}

void Finder::find_own_table(const TableCode& code, const Person* person, Rooms::OnFound done) {
  if (person == nullptr || !person->may_be_stored) return done(too_many_lookups());
  storage_.run([code, player = person->id()](Store& store) { return store.sits_at(player, code); },
               [this, code, done = std::move(done)](std::optional<bool> sits) {
                 if (sits == true) return rooms_.load(code, done);
                 done(sits ? too_many_lookups() : store_unavailable());
               });
}

}  // namespace pitstone
