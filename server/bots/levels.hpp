// How each level chooses its move, in any game.
#pragma once

#include "server/bots/solvers.hpp"

namespace pitstone {

// For a level below the top. It is quick, and repeatable.
std::string fallible_move(const Play& play, int level, std::uint64_t seed);

struct Pick {
  std::string move;
  bool settled{};  // Otherwise a proof is unfinished, and asking again carries it on.
};

// One slice of thinking, at any level.
Pick pick_move(const Game& game, const Play& play, int level, std::uint64_t seed, Solvers& solvers, const Stop& stop);

}  // namespace pitstone
