// Runs events: decide, store, and only then tell. Whatever waits during one commit of an event shares its next.
#pragma once

#include "server/event/decide.hpp"
#include "server/service/herald.hpp"

namespace pitstone {

class Steward {
 public:
  Steward(const Surroundings& world, Storage& storage, EventRooms& events, Rooms& rooms, Herald& herald)
      : world_(world), storage_(storage), events_(events), rooms_(rooms), herald_(herald) {}

  void queue(EventRoom::Errand errand, const EventRoomPtr& room);

  // Looks over the events in memory, for news from their tables and waits that have run out.
  void tick();
  // Whether some event's time limit is running down.
  [[nodiscard]] bool timing() const;

 private:
  struct Sitting;
  using SittingPtr = std::shared_ptr<Sitting>;

  void serve(const EventRoomPtr& room);
  bool attempt(Sitting& sitting, const std::function<void()>& decide);
  void deliberate(Sitting& sitting);
  void hear(Sitting& sitting, EventRoom::Errand errand);
  void pair_round(const SittingPtr& sitting);
  void store(const SittingPtr& sitting);
  void finish(Sitting& sitting, bool stored);
  void start_over(Sitting& sitting);
  void catch_up(const EventRoomPtr& room);
  void carry_on(const EventRoomPtr& room);

  const Surroundings& world_;
  Storage& storage_;
  EventRooms& events_;
  Rooms& rooms_;
  Herald& herald_;
};

}  // namespace pitstone
