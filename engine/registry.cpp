#include <pitstone/game.hpp>

#include <array>

#include "games/kalah.hpp"

namespace pitstone {

std::span<const Game* const> games() {
  static const std::array all{&kalah::house_game(), &kalah::standard_game()};
  return all;
}

const Game* find_game(std::string_view id) {
  for (const Game* game : games()) {
    if (game->id() == id) return game;
  }
  return nullptr;
}

}  // namespace pitstone
