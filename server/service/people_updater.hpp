// Applies what has been stored about a person, here or on another node, to the people, connections and rooms in memory.
#pragma once

#include "server/service/rooms.hpp"

namespace pitstone {

// `except` is the connection that asked for the change, and gets its own answer.
class PeopleUpdater {
 public:
  PeopleUpdater(Storage& storage, People& people, Rooms& rooms, EventRooms& events)
      : storage_(storage), people_(people), rooms_(rooms), events_(events) {}

  void set_name(Person& person, const std::string& name, const Session* except);
  // For a name that came with a seat from someone who has been forgotten.
  void erase_name_copy(const PlayerId& player, const std::string& name);
  void set_forgotten(const PlayerId& player, const Session* except);
  void set_signed_out(const PlayerId& player, const KeyId& device, const Session* except);
  void set_merged(const PlayerId& from, const Session* except);

  // Sends a message to the person's connections on this node, except the limited ones.
  void tell(const PlayerId& player, const Frame& frame) const;

  // Parts a connection from its tables and its events. One that is still open must say hello again.
  void detach(Session& session);

  // For when changes may have been stored unseen. It compares everyone in memory with the store.
  void recheck();
  // The same, once the store works again.
  void schedule_recheck() { recheck_wanted_ = true; }
  // After a commit about a person has failed, and so may or may not be stored.
  void recheck_with_rooms_of(const PlayerId& player);
  void tick();

 private:
  template <class Test>
  void detach_sessions(Person& person, const std::string& message, const Session* except, const Test& test);
  void reload_rooms_of(const PlayerId& player);
  void compare(const PersonRow& row);
  void compare(const KeyRow& key, const PlayerId& holder);

  Storage& storage_;
  People& people_;
  Rooms& rooms_;
  EventRooms& events_;
  bool recheck_wanted_ = false;
};

}  // namespace pitstone
