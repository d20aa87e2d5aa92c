// Mangala, in the form that Turkey's schools and tournaments play: six pits a side and four stones in each.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone::mangala {

const Game& game();

}  // namespace pitstone::mangala
