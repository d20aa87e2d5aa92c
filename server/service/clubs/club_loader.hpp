// Gives each evening in memory its club, and the history of the club's other evenings, and keeps that history fresh.
// An evening takes no command without them, because its hosts are the club's and its pairings depend on who has met.
#pragma once

#include "server/service/clubs/club_histories.hpp"
#include "server/service/rooms/retention.hpp"

namespace pitstone {

class ClubLoader {
 public:
  using OnLoaded = std::function<void(const MaybeRefusal&)>;

  ClubLoader(Runtime& runtime, EventRegistry& events, ClubHistories& histories, Retention& retention)
      : runtime_(runtime), events_(events), histories_(histories), retention_(retention) {}

  // Calls `done` at once unless the room awaits its club.
  void when_loaded(const EventRoomPtr& room, OnLoaded done);
  // This also closes the evenings of a club that has been deleted.
  void tick();

 private:
  void load(const EventRoomPtr& room);
  void finish(const EventRoomPtr& room, const MaybeRefusal& refusal);

  Runtime& runtime_;
  EventRegistry& events_;
  ClubHistories& histories_;
  Retention& retention_;
  // It has an entry for each room whose club is being loaded.
  std::map<EventRoomPtr, std::vector<OnLoaded>> waiting_;
};

}  // namespace pitstone
