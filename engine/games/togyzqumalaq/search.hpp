// Togyzqumalaq's own search: see docs/development/search.md.
#pragma once

#include "games/togyzqumalaq/network.hpp"

namespace pitstone::togyzqumalaq {

// The game must not be over. `earlier` holds its positions since a stone last entered a store, oldest first.
Analysis analyse(const Board& board, const FullState& state, std::span<const FullState> earlier,
                 const SearchLimits& limits);

struct BestMove {
  int pit{};
  int value{};
};

// For training a network. It plays on past any majority, and its value is the final lead that it expects.
BestMove play_for_stones(const Sides& sides, const Network& network, const SearchLimits& limits);

}  // namespace pitstone::togyzqumalaq
