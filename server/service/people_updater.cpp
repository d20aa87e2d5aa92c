#include "server/service/people_updater.hpp"

#include <algorithm>
#include <map>

namespace pitstone {

void PeopleUpdater::set_name(Person& person, const std::string& name, const Session* except) {
  if (person.forgotten()) return;
  person.row.name = name;
  const Frame frame = to_frame(encode(message::Renamed{name}));
  for (const Session* session : person.sessions) {
    if (session != except) session->send(frame);
  }
  rooms_.tell_tables_of(person);
}

void PeopleUpdater::erase_name_copy(const PlayerId& player, const std::string& name) {
  for (const EventRoomPtr& room : events_.all()) room->erase_name(player, name);
  if (const auto person = people_.find(player); person && person->row.name == name) set_name(*person, {}, nullptr);
}

template <class Test>
void PeopleUpdater::detach_sessions(Person& person, const std::string& message, const Session* except,
                                    const Test& test) {
  const Frame frame = to_frame(message);
  for (Session* session : std::vector(person.sessions)) {
    if (!test(*session)) continue;
    detach(*session);
    if (session != except) session->send(frame);
  }
}

void PeopleUpdater::set_forgotten(const PlayerId& player, const Session* except) {
  for (const EventRoomPtr& room : events_.all()) room->forget(player);
  const auto person = people_.find(player);
  if (!person) return;
  person->row = {.player = player};
  person->devices.clear();
  detach_sessions(*person, encode(message::TypeOnly::forgotten), except, [](const Session& /*any*/) { return true; });
  rooms_.tell_tables_of(*person);
}

void PeopleUpdater::set_signed_out(const PlayerId& player, const KeyId& device, const Session* except) {
  const auto person = people_.find(player);
  if (!person) return;
  std::erase(person->devices, device);
  detach_sessions(*person, encode(message::TypeOnly::signed_out), except,
                  [&](const Session& session) { return session.device == device; });
}

void PeopleUpdater::set_merged(const PlayerId& from, const Session* except) {
  reload_rooms_of(from);
  const auto person = people_.find(from);
  if (!person) return;
  person->merged_away = true;
  person->devices.clear();
  detach_sessions(*person, encode(message::Linked{}), except, [](const Session& /*any*/) { return true; });
}

void PeopleUpdater::reload_rooms_of(const PlayerId& player) {
  std::vector<RoomPtr> tables;
  for (const auto& [code, room] : rooms_.all()) {
    if (room->table().mentions(player)) tables.push_back(room);
  }
  for (const RoomPtr& room : tables) rooms_.read_again(room);
  for (const EventRoomPtr& room : events_.all()) room->doubtful = room->doubtful || room->event().mentions(player);
}

void PeopleUpdater::tell(const PlayerId& player, const Frame& frame) const {
  const auto person = people_.find(player);
  if (!person) return;
  for (const Session* session : person->sessions) {
    if (!session->limited) session->send(frame);
  }
}

void PeopleUpdater::detach(Session& session) {
  if (!session.person) return;
  rooms_.unsubscribe_from_all(session);
  events_.unfollow_all(session);
  std::erase(session.person->sessions, &session);
  people_.keep_as_recent(session.person);
  if (session.link != nullptr) session.person.reset();
}

void PeopleUpdater::recheck_with_rooms_of(const PlayerId& player) {
  reload_rooms_of(player);
  schedule_recheck();
}

void PeopleUpdater::tick() {
  if (recheck_wanted_ && storage_.healthy()) recheck();
}

void PeopleUpdater::recheck() {
  recheck_wanted_ = false;
  std::vector<PlayerId> players;
  std::vector<KeyId> ids;
  std::multimap<KeyId, PlayerId> holders;
  for (const auto& person : people_.all()) {
    players.push_back(person->id());
    holders.emplace(person->id(), person->id());
    for (const KeyId& device : person->devices) {
      if (device != person->id()) holders.emplace(device, person->id());
    }
  }
  for (const auto& [id, holder] : holders) ids.push_back(id);
  storage_.run([players, ids](Store& store) { return std::pair(store.find_people(players), store.find_keys(ids)); },
               [this, holders](const std::optional<std::pair<std::vector<PersonRow>, std::vector<KeyRow>>>& read) {
                 if (!read) return schedule_recheck();
                 for (const PersonRow& row : read->first) compare(row);
                 for (const KeyRow& key : read->second) {
                   const auto [first, last] = holders.equal_range(key.id);
                   std::for_each(first, last, [&](const auto& held) { compare(key, held.second); });
                 }
               });
}

void PeopleUpdater::compare(const PersonRow& row) {
  const auto person = people_.find(row.player);
  if (!person || person->forgotten()) return;
  person->may_be_stored = true;
  if (row.token_hash.empty()) return set_forgotten(row.player, nullptr);
  if (row.name != person->row.name) set_name(*person, row.name, nullptr);
}

void PeopleUpdater::compare(const KeyRow& key, const PlayerId& holder) {
  const auto person = people_.find(holder);
  if (!person || !person->may_act()) return;
  if (key.player != holder) return set_merged(holder, nullptr);
  if (key.ended) set_signed_out(holder, key.id, nullptr);
}

}  // namespace pitstone
