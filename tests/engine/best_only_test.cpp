// A search that is asked for the best move only, in every game.
#include <algorithm>

#include "tests/engine/drawn.hpp"

namespace pitstone::testing {
namespace {

TEST(BestOnly, FindsAsGoodAMoveForLessWorkAndListsThemAll) {
  for (const Game* game : games()) {
    SCOPED_TRACE(game->id());
    std::mt19937 chance(5);
    constexpr int depth = 4;
    std::uint64_t nodes_for_all = 0;
    std::uint64_t nodes_for_best = 0;
    const auto play = game->start();
    for (int ply = 0; ply < 4; ++ply, play->sow(any_move(*play, chance))) {
      const Analysis all = play->search({.depth = depth});
      const Analysis best = play->search({.depth = depth, .best_only = true});
      ASSERT_EQ(best.moves.size(), all.moves.size());
      ASSERT_EQ(best.moves[0].value, all.moves[0].value);
      ASSERT_EQ(std::ranges::find(all.moves, best.moves[0].move, &ValuedMove::move)->value, all.moves[0].value);
      nodes_for_all += all.nodes;
      nodes_for_best += best.nodes;
    }
    EXPECT_LT(nodes_for_best, nodes_for_all);
  }
}

TEST(BestOnly, CutShortAnywhereItStillListsEveryMoveBestFirst) {
  const auto play = find_game("oware")->start();
  play->sow("F");
  for (std::uint64_t nodes = 1; nodes < 200; nodes += 7) {
    const Analysis cut = play->search({.depth = 8, .nodes = nodes, .best_only = true});
    ASSERT_EQ(cut.moves.size(), play->legal_moves().size());
    ASSERT_TRUE(std::ranges::is_sorted(cut.moves, std::greater(), &ValuedMove::value));
    ASSERT_TRUE(cut.depth >= 1 && cut.nodes <= nodes + 30);
  }
}

}  // namespace
}  // namespace pitstone::testing
