// Trains Togyzqumalaq's network from nothing, by self-play. See docs/development/search.md.
#pragma once

#include "games/togyzqumalaq/network.hpp"

namespace pitstone::togyzqumalaq {

// Plays that many games in each round.
Network tune(int rounds, int games);

}  // namespace pitstone::togyzqumalaq
