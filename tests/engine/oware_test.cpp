// The rules of Oware and Ouril. North's row is f to a, and South's A to F.
#include "tests/engine/drawn.hpp"

namespace pitstone::testing {
namespace {

class OwareAndOuril : public ::testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Games, OwareAndOuril, ::testing::Values("oware", "ouril"));

TEST_P(OwareAndOuril, SowsAnticlockwiseAndPastTheStores) {
  const Drawn opening(GetParam());
  EXPECT_TRUE(opening.is(R"(
      4 4 4 4 4 4
      4 4 4 4 4 4   0 0 S)"));
  EXPECT_TRUE(opening.after("E f", R"(
      . 4 4 5 5 5
      5 5 5 5 . 5   0 0 S)"));
}

TEST_P(OwareAndOuril, AnyOccupiedPitOfOnesOwnRowMayBePlayed) {
  const Drawn board(GetParam(), R"(
      . . 1 . . 2
      3 . . . 2 .   20 20 S)");
  EXPECT_EQ(board.legal(), "A E");
  EXPECT_EQ(board.refusal("B"), "empty_pit");
  EXPECT_EQ(board.refusal("a"), "not_your_pit");
  EXPECT_EQ(board.refusal("AE"), "no_such_pit");
}

TEST_P(OwareAndOuril, AnEmptyRowMustBeFed) {
  const Drawn board(GetParam(), R"(
      . . . . . .
      5 . 4 2 2 .   18 17 S)");
  EXPECT_EQ(board.legal(), "C E");
  EXPECT_EQ(board.refusal("A"), "must_feed");
}

TEST_P(OwareAndOuril, ALapSkipsItsOwnPitAndIsNeverPickedUpAgain) {
  const Drawn board(GetParam(), R"(
      .  . . . . 1
      . 12 . . . .   17 18 S)");
  EXPECT_TRUE(board.after("B", R"(
      1 1 1 1 1 2
      1 . 2 1 1 1   17 18 N)"));
}

TEST_P(OwareAndOuril, CapturesTheChainOfTwosAndThreesAndPassesTheTurn) {
  const Drawn board(GetParam(), R"(
      1 . 1 2 1 3
      . . . . . 4   17 19 S)");
  EXPECT_TRUE(board.after("F", R"(
      1 . . . . 4
      . . . . . .   24 19 N)"));
}

TEST_P(OwareAndOuril, ALastSeedThatMakesFourCapturesNothing) {
  const Drawn board(GetParam(), R"(
      . . . . 3 1
      1 . . . . 2   20 21 S)");
  EXPECT_TRUE(board.after("F", R"(
      . . . . 4 2
      1 . . . . .   20 21 N)"));
}

TEST_P(OwareAndOuril, TheChainNeverRunsIntoTheMoversRow) {
  const Drawn board(GetParam(), R"(
      1 . . . . 1
      . . . . 2 1   21 22 S)");
  EXPECT_TRUE(board.after("E", R"(
      1 . . . . .
      . . . . . 2   23 22 N)"));
}

TEST_P(OwareAndOuril, TwentyFiveEndsTheGameAndEachTakesTheirRow) {
  const Drawn board(GetParam(), R"(
      1 . 1 2 1 3
      1 . . . . 4   18 17 S)");
  EXPECT_TRUE(board.after("F", R"(
      . . . . . .
      . . . . . .   26 22 south:majority)"));
}

TEST_P(OwareAndOuril, APlayerWhoCannotFeedKeepsTheirRow) {
  const Drawn board(GetParam(), R"(
      2 . . . . .
      1 . . 1 . .   21 23 N)");
  EXPECT_TRUE(board.after("f", R"(
      . . . . . .
      . . . . . .   25 23 south:cannot_feed)"));
  const Drawn set_up(GetParam(), R"(
      . . . . . .
      2 1 . 1 . .   21 23 S)");
  EXPECT_EQ(set_up.play->position().stores, (PerSeat<int>{25, 23}));
}

TEST_P(OwareAndOuril, OneRepeatEndsTheGame) {
  const Drawn board(GetParam(), R"(
      . . . . . 1
      1 . . . . .   23 23 S)");
  EXPECT_TRUE(board.after("A a B b C c D d E e F", R"(
      1 . . . . 1
      . . . . . .   23 23 N)"));
  EXPECT_TRUE(board.after("A a B b C c D d E e F f", R"(
      . . . . . .
      . . . . . .   24 24 draw:repetition)"));
}

TEST_P(OwareAndOuril, PlayersMayStopAndKeepTheirRows) {
  const Drawn board(GetParam(), R"(
      . . 1 . . .
      3 . . . 2 .   20 22 N)");
  EXPECT_EQ(board.play->stop().size(), 3U);
  EXPECT_TRUE(board.is(R"(
      . . . . . .
      . . . . . .   25 23 south:stopped)"));
}

TEST_P(OwareAndOuril, APositionNeedsItsFortyEightSeeds) {
  for (const char* text : {"4-4-4-4-4-4-4-4-4-4-4-3-0-0-S", "4-4-4-4-4-4-4-4-4-4-4-4-1-0-S"}) {
    EXPECT_THROW(static_cast<void>(find_game(GetParam())->start_from(parse_position(text))), std::invalid_argument);
  }
}

TEST(Oware, AGrandSlamIsPlayedAndTakesNothing) {
  const Drawn board("oware", R"(
      . . . . 1 2
      1 . . . . 2   21 21 S)");
  EXPECT_EQ(board.legal(), "A F");
  EXPECT_TRUE(board.after("F", R"(
      . . . . 2 3
      1 . . . . .   21 21 N)"));
  EXPECT_EQ(board.sowing("F").remarks, std::vector<std::string>{"slam_takes_nothing"});
}

TEST(Oware, EndsAfterFourThousandMoves) {
  Drawn board("oware", R"(
      . 1 1 . 1 2
      2 1 . 1 1 .   19 19 S)");
  board.dawdle(4000);
  EXPECT_EQ(board.play->outcome().value().reason, "move_limit");
}

TEST(Ouril, ASingleSeedWaitsWhileAPitHasMore) {
  const Drawn board("ouril", R"(
      . . . 1 . .
      1 . 2 . 1 .   21 22 S)");
  EXPECT_EQ(board.legal(), "C");
  EXPECT_EQ(board.refusal("A"), "single_waits");
  EXPECT_EQ(Drawn("ouril", R"(
      . . . 1 . .
      1 . 1 . 1 .   22 22 S)")
                .legal(),
            "A C E");
}

TEST(Ouril, FeedingComesBeforeTheSingleSeedRule) {
  EXPECT_EQ(Drawn("ouril", R"(
      . . . . . .
      . 4 . . . 1   21 22 S)")
                .legal(),
            "F");
  EXPECT_EQ(Drawn("ouril", R"(
      . . . . . .
      . 5 . . . 1   21 21 S)")
                .legal(),
            "B");
}

TEST(Ouril, AGrandSlamCapturesAndTheSamePlayerFeeds) {
  const Drawn board("ouril", R"(
      . . . . 1 2
      2 . . 3 . 2   18 20 S)");
  EXPECT_TRUE(board.after("F", R"(
      . . . . . .
      2 . . 3 . .   23 20 S)"));
  EXPECT_EQ(board.sowing("F").remarks, std::vector<std::string>{"slam"});
  EXPECT_TRUE(board.after("F D", R"(
      . . . . . 1
      2 . . . 1 1   23 20 N)"));
}

TEST(Ouril, AFeedingMoveMayBeAnotherGrandSlam) {
  const Drawn board("ouril", R"(
      . . . . .  .
      . . . . 1 17   10 20 S)");
  EXPECT_TRUE(board.after("F", R"(
      . . . . . .
      1 1 1 1 2 .   22 20 S)"));
}

TEST(Ouril, AGrandSlamNeedsNoFeedingAtTwentyFiveAndOtherwiseEndsIfItCannot) {
  EXPECT_TRUE(Drawn("ouril", R"(
      . . . . 1 2
      . . . 3 . 2   20 20 S)")
                  .after("F", R"(
      . . . . . .
      . . . . . .   28 20 south:majority)"));
  EXPECT_TRUE(Drawn("ouril", R"(
      . . . . 1 2
      2 . . . . 2   18 23 S)")
                  .after("F", R"(
      . . . . . .
      . . . . . .   25 23 south:cannot_feed)"));
  EXPECT_TRUE(Drawn("ouril", R"(
      . . . . 1 2
      . . . . . 2   19 24 S)")
                  .after("F", R"(
      . . . . . .
      . . . . . .   24 24 draw:no_move)"));
}

}  // namespace
}  // namespace pitstone::testing
