// Finds the live games that someone plays in or has lately watched, so that neither the coach nor a bot helps with
// them.
#pragma once

#include <map>
#include <unordered_map>

#include "server/service/rooms.hpp"

namespace pitstone {

Refusal live_game();

class LiveGames {
 public:
  enum class Reach : std::uint8_t {
    present,  // The position that a game is in now.
    any,      // Also those that it has been in, and those that one move would lead to.
  };

  class Found {
   public:
    explicit Found(std::vector<RoomPtr> rooms) : rooms_(std::move(rooms)) {}

    [[nodiscard]] bool empty() const { return rooms_.empty(); }
    [[nodiscard]] bool includes(const Position& position, Reach reach) const;

   private:
    std::vector<RoomPtr> rooms_;
  };

  LiveGames(const Surroundings& world, Storage& storage, Rooms& rooms);

  // Calls `then`, or answers the call if the store cannot be read.
  void find(const Call& call, std::function<void(const Found&)> then);

  // For someone who has come to a table on another node, or left it. It need not be in memory here.
  void note_elsewhere(const PlayerId& player, const TableCode& code, bool there);
  void tick();

 private:
  void note(const PlayerId& player, const TableCode& code, Millis until);
  void load(const Call& call, const std::set<TableCode>& codes, std::function<void(const Found&)> then);

  const Surroundings& world_;
  Storage& storage_;
  Rooms& rooms_;
  std::unordered_map<PlayerId, std::map<TableCode, Millis>> watched_until_;
  Millis next_pruning_{};
};

}  // namespace pitstone
