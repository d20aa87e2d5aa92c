// Oware and Ouril have a search of their own, which is stronger than the general one. See docs/development/search.md.
#pragma once

#include <pitstone/game.hpp>

#include <span>

#include "games/oware/endgames.hpp"

namespace pitstone::oware {

// A game that is not over.
struct Situation {
  const Board& board;
  State state;
  std::span<const State> earlier;  // Since the last capture.
  int moves_left;
};

// Uses `endgames`, unless it is null, and gives part of its time to building them.
Analysis analyse(const Situation& situation, const SearchLimits& limits, EndgameTable* endgames);

}  // namespace pitstone::oware
