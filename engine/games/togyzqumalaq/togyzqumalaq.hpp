// Togyzqumalaq, the competition game of Kazakhstan and Kyrgyzstan, and Bestemshe, its form for children.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone::togyzqumalaq {

// Nine pits a side, and nine stones in each.
const Game& game();
// Five pits of five, and no tuzdyq.
const Game& bestemshe_game();

}  // namespace pitstone::togyzqumalaq
