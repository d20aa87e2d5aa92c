// Does what the server's owner wants: erases whatever is too old, and carries out their requests.
#pragma once

#include "server/service/rooms.hpp"

namespace pitstone {

class Caretaker {
 public:
  Caretaker(const Surroundings& world, Storage& storage, Rooms& rooms, EventRooms& events)
      : world_(world), storage_(storage), rooms_(rooms), events_(events) {}

  void tick();
  // For what has been erased from the store.
  void turn_out(const ErasedRooms& erased);

 private:
  void expire();
  void run_owner_request();

  const Surroundings& world_;
  Storage& storage_;
  Rooms& rooms_;
  EventRooms& events_;
  Millis next_expiry_ = world_.clock.steady() + limits::sweep_interval;
  Millis next_owner_check_{};
};

}  // namespace pitstone
