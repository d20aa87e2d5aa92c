// For ThreadSanitizer: threads that fill one endgame table and share one table of proofs.
#include <gtest/gtest.h>
#include <pitstone/solver.hpp>

namespace pitstone {
namespace {

TEST(SolvingOnThreads, GivesWhatOneThreadDoes) {
  const Game& game = *games().front();
  const auto play = game.start_from(parse_position("2-2-2-2-2-2-2-2-2-2-2-2-0-0-S"));
  const Analysis together = solver_for(game, {.threads = 3})->solve(*play, {.best_only = true});
  EXPECT_TRUE(together.exact);
  EXPECT_EQ(together.moves.at(0).value, solver_for(game, {})->solve(*play, {.best_only = true}).moves.at(0).value);
}

}  // namespace
}  // namespace pitstone
