#include "server/service/people/person_change_applier.hpp"

#include <algorithm>
#include <map>

#include "server/service/tables/table_messages.hpp"

namespace pitstone {

void PersonChangeApplier::apply_rename(Person& person, const std::string& name, const Session* except) {
  if (person.forgotten()) return;
  person.row.name = name;
  const Frame frame = to_frame(encode(message::Renamed{name}));
  for (const Session* session : person.sessions) {
    if (session != except) session->send(frame);
  }
  send_snapshots_of_tables(person);
}

void PersonChangeApplier::apply_forgetting(const PlayerId& player, const Session* except) {
  for (const EventRoomPtr& room : events_.all()) room->forget(player);
  clubs_.drop_evenings([&](const Evening& evening) { return evening.mentions(player); });
  const auto person = people_.find(player);
  if (!person) return;
  person->row = {.player = player};
  person->devices.clear();
  detach_sessions(*person, std::nullopt, encode(message::TypeOnly::forgotten), except);
  send_snapshots_of_tables(*person);
}

void PersonChangeApplier::apply_sign_out(const PlayerId& player, const KeyId& device, const Session* except) {
  const auto person = people_.find(player);
  if (!person) return;
  std::erase(person->devices, device);
  detach_sessions(*person, device, encode(message::TypeOnly::signed_out), except);
}

void PersonChangeApplier::apply_merge(const PlayerId& from, const Session* except) {
  // The store has added an entry to each of their rooms.
  reload_rooms_of(from);
  const auto person = people_.find(from);
  if (!person) return;
  person->merged_away = true;
  person->devices.clear();
  detach_sessions(*person, std::nullopt, encode(message::Linked{}), except);
}

void PersonChangeApplier::erase_copied_name(const PlayerId& player, const std::string& name) {
  for (const EventRoomPtr& room : events_.all()) room->erase_name(player, name);
  clubs_.drop_evenings([&](const Evening& evening) { return evening.mentions(player); });
  if (const auto person = people_.find(player); person && person->row.name == name) apply_rename(*person, {});
}

void PersonChangeApplier::erase_guest_name(const GuestOfEvent& erased) {
  if (const EventRoomPtr room = events_.find(erased.event)) room->erase_name(erased.guest);
  clubs_.drop_evenings([&](const Evening& evening) { return evening.code == erased.event; });
}

void PersonChangeApplier::send_snapshots_of_tables(const Person& person) {
  if (!person.may_be_stored) return;
  tables_.for_each([&](const TableRoomPtr& room) {
    if (room->person_for(Seat::south).get() == &person || room->person_for(Seat::north).get() == &person) {
      send_snapshots(*room, runtime_);
    }
  });
}

void PersonChangeApplier::send_to_devices(const PlayerId& player, const Frame& frame) const {
  const auto person = people_.find(player);
  if (!person) return;
  for (const Session* session : person->sessions) {
    if (!session->limited) session->send(frame);
  }
}

void PersonChangeApplier::detach_sessions(Person& person, const std::optional<KeyId>& device, std::string message,
                                          const Session* except) {
  const Frame frame = to_frame(std::move(message));
  for (Session* session : std::vector(person.sessions)) {
    if (device && session->device != *device) continue;
    detach(*session);
    if (session != except) session->send(frame);
  }
}

void PersonChangeApplier::detach(Session& session) {
  if (!session.person) return;
  for (const TableRoomPtr& room : std::exchange(session.tables, {})) table_presence_.unfollow(session, room);
  for (const EventRoomPtr& room : std::vector(session.events)) room->unfollow(session);
  end_visit(session);
  std::erase(session.person->sessions, &session);
  people_.keep_as_recent(session.person);
  // A client that has hung up keeps its person, so that the requests it had sent are still served.
  if (session.link != nullptr) session.person.reset();
}

void PersonChangeApplier::reload_rooms_of(const PlayerId& player) {
  for (const TableRoomPtr& room : tables_.all()) {
    if (room->table().mentions(player)) committer_.reload(room);
  }
  for (const EventRoomPtr& room : events_.all()) {
    if (room->event().mentions(player)) room->needs_reload = true;
  }
}

void PersonChangeApplier::tick() {
  if (comparison_due_ && runtime_.store_queue.healthy()) compare_with_store();
}

void PersonChangeApplier::compare_with_store() {
  comparison_due_ = false;
  // A name may have been erased at any evening of a club.
  clubs_.drop_evenings([](const Evening& /*evening*/) { return true; });
  for (const EventRoomPtr& room : events_.all()) room->needs_reload = room->needs_reload || room->event().is_in_club();
  std::vector<PlayerId> players;
  std::vector<KeyId> key_ids;
  std::multimap<KeyId, PlayerId> holders;
  for (const auto& person : people_.all()) {
    players.push_back(person->id());
    // A person's id is also the id of their first device.
    holders.emplace(person->id(), person->id());
    for (const KeyId& device : person->devices) {
      if (device != person->id()) holders.emplace(device, person->id());
    }
  }
  for (const auto& [id, holder] : holders) key_ids.push_back(id);
  runtime_.store_queue.run(
      [players, key_ids](Store& store) { return std::pair(store.find_people(players), store.find_keys(key_ids)); },
      [this, holders](const std::optional<std::pair<std::vector<PersonRow>, std::vector<KeyRow>>>& read) {
        if (!read) return schedule_comparison();
        for (const PersonRow& row : read->first) compare(row);
        for (const KeyRow& key : read->second) {
          const auto [first, last] = holders.equal_range(key.id);
          std::for_each(first, last, [&](const auto& held) { compare(key, held.second); });
        }
      });
}

void PersonChangeApplier::compare(const PersonRow& row) {
  const auto person = people_.find(row.player);
  if (!person || person->forgotten()) return;
  person->may_be_stored = true;
  if (row.token_hash.empty()) return apply_forgetting(row.player);
  if (row.name != person->row.name) apply_rename(*person, row.name);
}

void PersonChangeApplier::compare(const KeyRow& key, const PlayerId& holder) {
  const auto person = people_.find(holder);
  if (!person || !person->may_act()) return;
  if (key.player != holder) return apply_merge(holder);
  if (key.ended) apply_sign_out(holder, key.id);
}

}  // namespace pitstone
