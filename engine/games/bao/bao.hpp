// Bao as played on Zanzibar, after Donkers' computer rules: four rows of eight, where captured seeds are sown again.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone::bao {

// The learner's game: the second stage alone, with no reserve, houses or blocking.
const Game& kujifunza_game();
const Game& kiswahili_game();

}  // namespace pitstone::bao
