// Oware and its close relative Ouril: two rows of six, stores that are never sown, and captures of twos and threes.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone::oware {

// A grand slam may be played, and takes nothing.
const Game& abapa_game();
// Single seeds must wait, and a grand slam captures and moves again.
const Game& ouril_game();

}  // namespace pitstone::oware
