// What moves are worth, by search in any game and by proof in Kalah.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <vector>

namespace pitstone {

// Values are in hundredths of a stone, for the player to move. In Kalah they are the final difference between the
// stores. Elsewhere they are the lead that search expects, or about `won` for a win that it has seen to the end.
inline constexpr int one_stone = 100;
inline constexpr int won = 300 * one_stone;
// No count of stones reaches this, and every win that is some way off exceeds it.
inline constexpr int surely_won = won - 10 * one_stone;

struct ValuedMove {
  std::string move;
  int value{};
  bool exact{};  // Proved, and not merely estimated.
};

struct Analysis {
  std::vector<ValuedMove> moves;  // Best first. Empty once the game is over.
  bool exact{};                   // The first move's value is proved to be the position's.
  int depth{};                    // The turns that search looked ahead.
  std::uint64_t nodes{};
};

// A search ends at whichever comes first, but always looks one turn ahead. Without `stop`, it is repeatable.
struct SearchLimits {
  int depth = std::numeric_limits<int>::max();
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  std::function<bool()> stop;  // Asked often.
  std::uint64_t seed{};        // Orders moves of equal value.
  bool best_only{};            // Only the first move's value need be accurate. Every move is still listed.
  bool endgames{};             // May use the game's endgame table, which the process builds on first need.
};

}  // namespace pitstone
