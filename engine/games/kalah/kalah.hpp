// Kalah, a twentieth-century sowing game: six pits a side, and usually four stones in each.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone::kalah {

// A last stone in an empty pit of one's own is captured even when the opposite pit is empty.
const Game& house_game();
// The same, except that the stone stays when the opposite pit is empty.
const Game& standard_game();
// Both of those with three, five and six stones in each pit.
std::vector<const Game*> other_sizes();

// Which of the two capture rules a game has. Nothing if it is not Kalah.
std::optional<bool> captures_lone_stone_in(const Game& game);

}  // namespace pitstone::kalah
