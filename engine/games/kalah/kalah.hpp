// Kalah, a twentieth-century sowing game: six pits a side and four stones in each.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone::kalah {

// A last stone in an empty pit of one's own is captured even when the opposite pit is empty.
const Game& house_game();
// The same, except that the stone stays when the opposite pit is empty.
const Game& standard_game();

}  // namespace pitstone::kalah
