// Stops people getting help with a game in progress. It finds the games that someone is playing or has just watched, so
// that the coach and the bots can refuse those games' positions.
#pragma once

#include <map>
#include <unordered_map>

#include "server/service/tables/table_registry.hpp"

namespace pitstone {

Refusal no_help_with_live_game();

class LiveGameGuard {
 public:
  enum class Match : std::uint8_t {
    current_position,  // Only the position that a game is in now counts.
    past_or_next_too,  // So do those that it has been in, and those that one more move would lead to.
  };
  using Tables = std::vector<TableRoomPtr>;

  LiveGameGuard(Runtime& runtime, TableRegistry& tables, TablePresence& presence);

  // Passes the person's live games to `then`. If the store cannot be read, it refuses the request instead.
  void find(const RequestContext& context, const std::function<void(const Tables&)>& then);
  [[nodiscard]] static bool has_position(const Tables& games, const Position& position, Match match);
  // Refuses the request if the position belongs to one of the person's live games, and otherwise calls `then`.
  void refuse_if_live(const RequestContext& context, const Position& position, Match match, std::function<void()> then);

  // Records someone who has come to a room, or left it, on another node. The room need not be in memory here.
  void record_presence_elsewhere(const PlayerId& player, const std::string& code, bool there);
  void tick();

 private:
  void record_watching(const PlayerId& player, const TableCode& code, Millis until);
  void load(const RequestContext& context, const std::set<TableCode>& codes,
            const std::function<void(const Tables&)>& then);

  Runtime& runtime_;
  TableRegistry& tables_;
  // Until when each person still counts as watching a table that they do not follow on this node.
  std::unordered_map<PlayerId, std::map<TableCode, Millis>> watching_until_;
  Millis next_pruning_{};
};

}  // namespace pitstone
