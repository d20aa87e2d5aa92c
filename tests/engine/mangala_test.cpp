// Mangala's rules.
#include "tests/engine/drawn.hpp"

namespace pitstone::testing {
namespace {

TEST(Mangala, TheFirstStoneGoesBackButASingleStoneMovesOn) {
  EXPECT_TRUE(Drawn("mangala").after("A", "4 4 4 4 4 4   1 5 5 5 4 4   0 0 N"));
  const Drawn board("mangala", "4 4 4 4 4 4   1 2 . . . .   0 0 S");
  EXPECT_TRUE(board.after("A", "4 4 4 4 4 4   . 3 . . . .   0 0 N"));
  EXPECT_EQ(board.legal(), "A B");
}

TEST(Mangala, ALapSowsOnesOwnStoreAndItsOwnPitButNotTheOtherStore) {
  const Drawn board("mangala", "1 1 1 1 1 1   15 . . . . .   0 0 S");
  EXPECT_TRUE(board.after("A", "2 2 2 2 2 2   2 2 1 1 1 1   1 0 N"));
  const Drawn north("mangala", "3 . . . . 1   2 . . . . .   0 0 N");
  EXPECT_TRUE(north.after("f", "1 . . . . 1   3 . . . . .   0 1 S"));
}

TEST(Mangala, ALastStoneInTheStoreEarnsAnotherMoveEvenASingleOne) {
  EXPECT_TRUE(Drawn("mangala").after("D", "4 4 4 4 4 4   4 4 4 1 5 5   1 0 S"));
  const Drawn board("mangala", "4 4 4 4 4 4   2 . . . . 1   0 0 S");
  EXPECT_TRUE(board.after("F", "4 4 4 4 4 4   2 . . . . .   1 0 S"));
}

TEST(Mangala, AnEvenCountInTheOtherRowCapturesThatOnePit) {
  const Drawn even("mangala", ". 5 . . 3 1   1 . . . . 4   17 17 S");
  EXPECT_TRUE(even.after("F", ". 5 . . . 2   1 . . . . 1   22 17 N"));
  EXPECT_TRUE(Drawn("mangala").after("E", "4 4 4 4 4 5   4 4 4 4 1 5   1 0 N"));
}

TEST(Mangala, AnEmptyPitOfOnesOwnCapturesOnlyIfThePitOppositeHasStones) {
  const Drawn board("mangala", ". 5 . . . 1   1 . 1 . . 3   0 0 S");
  EXPECT_TRUE(board.after("A", ". . . . . 1   . . 1 . . 3   6 0 N"));
  EXPECT_TRUE(board.after("C", ". 5 . . . 1   1 . . 1 . 3   0 0 N"));
}

TEST(Mangala, TheOwnerOfAnEmptyRowTakesTheRestWhoeverEmptiedIt) {
  const Drawn own("mangala", "4 . . . . 3   . . . . . 1   16 24 S");
  EXPECT_TRUE(own.after("F", ". . . . . .   . . . . . .   24 24 draw:row_empty"));
  const Drawn captured("mangala", ". . . . . 1   5 . . . . 3   20 19 S");
  EXPECT_TRUE(captured.after("F", ". . . . . .   . . . . . .   23 25 north:row_empty"));
}

TEST(Mangala, RunsOnPastTheMajority) {
  const Drawn board("mangala", "4 . . . . 3   2 . . . . 1   24 14 S");
  EXPECT_TRUE(board.after("F", "4 . . . . 3   2 . . . . .   25 14 S"));
}

}  // namespace
}  // namespace pitstone::testing
