// Chooses a bot's move at each level of strength, in any game.
#pragma once

#include "server/bots/solvers.hpp"

namespace pitstone {

// The move of a level below the top. It is quick to find, and the same seed gives the same move.
std::string fallible_move(const Game& game, const Play& play, int level, std::uint64_t seed);

struct Pick {
  std::string move;
  bool settled{};  // False if a proof is unfinished. Asking again continues it.
};

// Searches for one slice of time, at any level.
Pick pick_move(const Game& game, const Play& play, int level, std::uint64_t seed, Solvers& solvers, const Stop& stop);

}  // namespace pitstone
