// Two of the four-row sowing games that are called Tsoro in Zimbabwe. Captured stones leave the board.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone::tsoro {

// Matthews' basic form, on rows of eight.
const Game& fuva_game();
// Tracey's, on rows of thirteen, where each capture earns extra takes.
const Game& baia_game();

}  // namespace pitstone::tsoro
