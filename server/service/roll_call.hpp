// Who is at each table: tells its audience now and then, and keeps the tables that lists may show.
#pragma once

#include <unordered_set>
#include <vector>

#include "server/service/room.hpp"
#include "server/service/storage.hpp"

namespace pitstone {

class RollCall {
 public:
  RollCall(const Surroundings& world, Storage& storage) : world_(world), storage_(storage) {}

  // After any change to its audience or its table.
  void note(const RoomPtr& room);
  // Before a change that may start or end the game, or list it.
  void classify(const RoomPtr& room, const Table& table);
  void forget(const RoomPtr& room);
  void tick();

  // Listed tables in play, and open ones.
  [[nodiscard]] const std::unordered_set<RoomPtr>& advertised() const { return advertised_; }

 private:
  void tell_peers(const RoomPtr& room);

  const Surroundings& world_;
  Storage& storage_;
  std::unordered_set<RoomPtr> advertised_;
  std::vector<RoomPtr> owed_;
};

}  // namespace pitstone
