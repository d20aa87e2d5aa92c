// Lists every game, in the order in which they are offered. A new game is registered here and nowhere else.
#include <pitstone/game.hpp>

#include "games/bao/bao.hpp"
#include "games/kalah/kalah.hpp"
#include "games/mangala/mangala.hpp"
#include "games/oware/oware.hpp"
#include "games/togyzqumalaq/togyzqumalaq.hpp"
#include "games/tsoro/tsoro.hpp"

namespace pitstone {

std::span<const Game* const> games() {
  static const auto all = [] {
    std::vector listed{
        &kalah::house_game(),   &kalah::standard_game(),          //
        &oware::abapa_game(),   &oware::ouril_game(),             //
        &bao::kujifunza_game(), &bao::kiswahili_game(),           //
        &tsoro::fuva_game(),    &tsoro::baia_game(),              //
        &togyzqumalaq::game(),  &togyzqumalaq::bestemshe_game(),  //
        &mangala::game(),
    };
    for (const Game* game : kalah::other_sizes()) listed.push_back(game);
    return listed;
  }();
  return all;
}

const Game* find_game(std::string_view id) {
  for (const Game* game : games()) {
    if (game->id() == id) return game;
  }
  return nullptr;
}

}  // namespace pitstone
