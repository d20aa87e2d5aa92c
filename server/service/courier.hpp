// Brings what other nodes have stored and said to the rooms and people in memory here, and passes over the rest.
#pragma once

#include "server/service/caretaker.hpp"
#include "server/service/herald.hpp"

namespace pitstone {

class Courier {
 public:
  Courier(const Surroundings& world, Storage& storage, People& people, Rooms& rooms, EventRooms& events,
          PeopleUpdater& updater, Herald& herald, Caretaker& caretaker, LiveGames& live_games);

  void deliver(const Inbox& mail);
  // Takes over the tables that need attention and have no node to give it.
  void tick();

 private:
  void deliver(const Notice& notice);
  void deliver_about_person(const Notice& notice);
  void note_visit(const Peers::Visit& visit, bool there);
  void make_up_for_gap();
  void compare_tables();
  void adopt_orphans();

  const Surroundings& world_;
  Storage& storage_;
  People& people_;
  Rooms& rooms_;
  EventRooms& events_;
  PeopleUpdater& updater_;
  Herald& herald_;
  Caretaker& caretaker_;
  LiveGames& live_games_;
  Millis next_search_{};
  bool gap_left_ = false;
};

}  // namespace pitstone
