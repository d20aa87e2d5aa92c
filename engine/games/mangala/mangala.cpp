#include "games/mangala/mangala.hpp"

#include "games/empty_row_game.hpp"
#include "games/mangala/search.hpp"

namespace pitstone::mangala {

const Game& game() {
  static const EmptyRowGame<SearchRules> mangala("mangala", "Mangala", shape.board(), {});
  return mangala;
}

}  // namespace pitstone::mangala
