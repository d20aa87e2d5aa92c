// Kalah with three, five and six stones in each pit, and what the solver makes of them.
#include <pitstone/solver.hpp>

#include <algorithm>

#include "tests/engine/drawn.hpp"

namespace pitstone::testing {
namespace {

TEST(KalahSizes, EachHasItsStonesItsMajorityAndBothCaptureRules) {
  for (const int stones : {3, 5, 6}) {
    const std::string size = "-6x" + std::to_string(stones);
    const std::string lone = "1 . 1 1 1 1   1 . . . . 1   0 0 S";
    EXPECT_TRUE(Drawn("kalah" + size, lone).after("A", "1 . 1 1 1 1   . . . . . 1   1 0 N"));
    EXPECT_TRUE(Drawn("kalah-standard" + size, lone).after("A", "1 . 1 1 1 1   . 1 . . . 1   0 0 N"));
    for (const char* rules : {"kalah", "kalah-standard"}) {
      const Drawn opening(rules + size);
      EXPECT_EQ(opening.play->position().pits, std::vector<int>(12, stones));
      EXPECT_EQ(opening.game.board().majority, 6 * stones + 1);
    }
  }
}

TEST(KalahSizes, OneSolverServesEverySizeOfItsOwnCaptureRule) {
  const auto solver = solver_for(*find_game("kalah-standard-6x5"), {});
  std::string served;
  for (const Game* game : games()) {
    if (solver->serves(*game)) served.append(game->id()).append(" ");
  }
  EXPECT_EQ(served, "kalah-standard kalah-standard-6x3 kalah-standard-6x5 kalah-standard-6x6 ");
}

TEST(KalahSizes, AnOpeningThatIsTooLargeGetsEstimatesAndNoBook) {
  for (const char* id : {"kalah-6x5", "kalah-standard-6x6"}) {
    const Drawn opening(id);
    const auto solver = solver_for(opening.game, {});
    const Analysis analysis = solver->solve(*opening.play, {});
    EXPECT_FALSE(solver->covers(*opening.play));
    EXPECT_FALSE(analysis.exact || std::ranges::any_of(analysis.moves, &ValuedMove::exact));
    EXPECT_THROW(solver->make_book(1), std::invalid_argument);
  }
}

TEST(KalahSizes, ALargeGameIsProvedOnceFewEnoughStonesAreLeft) {
  const Drawn late("kalah-6x6", "1 . 2 . 1 1   . 2 1 . . 1   40 23 S");
  const Analysis proved = solver_for(late.game, {})->solve(*late.play, {});
  EXPECT_TRUE(proved.exact);
  EXPECT_EQ(proved.moves[0].value, late.play->search({.nodes = 100'000}).moves[0].value);
}

}  // namespace
}  // namespace pitstone::testing
