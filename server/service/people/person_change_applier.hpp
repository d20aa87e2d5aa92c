// Applies a stored change to a person, such as a new name, to everything in memory: the person, their connections,
// their tables and their events. The change may have been stored by this node or by another.
#pragma once

#include "server/service/clubs/club_histories.hpp"
#include "server/service/tables/table_committer.hpp"

namespace pitstone {

// In each function, `except` is the connection that asked for the change. It is not told, as it gets its own answer.
class PersonChangeApplier {
 public:
  PersonChangeApplier(Runtime& runtime, PeopleCache& people, TableRegistry& tables, TableCommitter& committer,
                      TablePresence& table_presence, EventRegistry& events, ClubHistories& clubs)
      : runtime_(runtime),
        people_(people),
        tables_(tables),
        committer_(committer),
        table_presence_(table_presence),
        events_(events),
        clubs_(clubs) {}

  void apply_rename(Person& person, const std::string& name, const Session* except = nullptr);
  void apply_forgetting(const PlayerId& player, const Session* except = nullptr);
  void apply_sign_out(const PlayerId& player, const KeyId& device, const Session* except = nullptr);
  // `from` is the person who has become part of another.
  void apply_merge(const PlayerId& from, const Session* except = nullptr);
  // Erases a name that this player took over with a seat, from someone who has now been forgotten.
  void erase_copied_name(const PlayerId& player, const std::string& name);
  void erase_guest_name(const GuestOfEvent& erased);

  // Sends a message to the person's connections on this node, except those of limited devices.
  void send_to_devices(const PlayerId& player, const Frame& frame) const;
  // Parts a connection from its person, its tables and its events. If it is still open, it must say hello again.
  void detach(Session& session);

  // Finds and applies changes that were stored without our knowing, by comparing everyone in memory with the store.
  void compare_with_store();
  // Does that as soon as the store works again. Call it when a commit about a person has failed.
  void schedule_comparison() { comparison_due_ = true; }
  void reload_rooms_of(const PlayerId& player);
  void tick();

 private:
  // Detaches the connections of one device, or all of them if none is given, and sends each the message.
  void detach_sessions(Person& person, const std::optional<KeyId>& device, std::string message, const Session* except);
  void send_snapshots_of_tables(const Person& person);
  void compare(const PersonRow& row);
  void compare(const KeyRow& key, const PlayerId& holder);

  Runtime& runtime_;
  PeopleCache& people_;
  TableRegistry& tables_;
  TableCommitter& committer_;
  TablePresence& table_presence_;
  EventRegistry& events_;
  ClubHistories& clubs_;
  bool comparison_due_ = false;
};

}  // namespace pitstone
