// The rules of Fuva and Baia. The rows are b, a, A and B. South numbers holes from the left, and North from the right.
#include "tests/engine/drawn.hpp"

namespace pitstone::testing {
namespace {

constexpr const char* fuva = "tsoro-fuva";
constexpr const char* baia = "tsoro-baia";

TEST(Fuva, StartsWithTwoInEachOuterHoleAndSowsAnticlockwise) {
  EXPECT_TRUE(Drawn(fuva).is(R"(
      2 2 2 2 2 2 2 2
      . . . . . . . .
      . . . . . . . .
      2 2 2 2 2 2 2 2   0 0 S)"));
  EXPECT_TRUE(Drawn(fuva).after("B7 b7", R"(
      3 . 2 2 2 2 2 2
      1 . . . . . . .
      . . . . . . . 1
      2 2 2 2 2 2 . 3   0 0 S)"));
}

TEST(Tsoro, ALapSkipsNoHole) {
  const Drawn board(fuva, R"(
      2 . .  . . . . .
      . . .  . . . . .
      . . . 16 . . . .
      . . .  . . . . .   0 0 S)");
  EXPECT_TRUE(board.after("A4", R"(
      2 . . . . . . .
      . . . . . . . .
      1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1   0 0 N)"));
}

TEST(Tsoro, ALapThatEndsInAnOccupiedHoleGoesOnWithoutCapturing) {
  const Drawn board(fuva, R"(
      . . . . . . . .
      . . . 2 . . . .
      . . . 1 . 2 . .
      . . . . . . . .   0 0 S)");
  EXPECT_TRUE(board.after("A6", R"(
      . . . . . . . .
      . . . 2 . . . .
      . 1 1 . 1 . . .
      . . . . . . . .   0 0 N)"));
}

TEST(Tsoro, CapturesTheFacingHoleAndTheOneBehindAndPassesTheTurn) {
  const Drawn board(fuva, R"(
      2 3 . . 2 . . .
      . 1 . . . . . .
      . . . 2 . . 2 .
      2 . . . . . . .   0 0 S)");
  EXPECT_TRUE(board.after("A4", R"(
      2 . . . 2 . . .
      . . . . . . . .
      . 1 1 . . . 2 .
      2 . . . . . . .   4 0 N)"));
  EXPECT_EQ(board.sowing("A7").steps.back().kind, Step::Kind::drop) << "Nothing is taken from behind an empty hole.";
  EXPECT_EQ(board.sowing("B1").steps.back().kind, Step::Kind::drop) << "Nor from the outer row.";
}

TEST(Fuva, ASingleStoneWaitsWhileAHoleHasMore) {
  const Drawn board(fuva, R"(
      2 . . . . . . .
      . . . . . . . .
      . . . 1 . . . .
      . . 2 . . . . .   0 0 S)");
  EXPECT_EQ(board.legal(), "B3");
  EXPECT_EQ(board.refusal("A4"), "single_waits");
}

TEST(Fuva, ASingleStoneStepsIntoAnEmptyHoleAndMayCapture) {
  const Drawn board(fuva, R"(
      2 . . . . . . .
      . . . 1 . . . .
      1 . . . 1 1 . .
      1 . . . . . . .   0 0 S)");
  EXPECT_EQ(board.legal(), "A5 B1");
  EXPECT_EQ(board.refusal("A1"), "next_pit_occupied");
  EXPECT_TRUE(board.after("A5", R"(
      2 . . . . . . .
      . . . . . . . .
      1 . . 1 . 1 . .
      1 . . . . . . .   1 0 N)"));
}

TEST(Fuva, AnEndlessMoveIsIllegalAndFreesNoSingleStone) {
  EXPECT_TRUE(Drawn(fuva, R"(
      . . . . . . . 2
      . . . . . . . .
      . 1 . 1 3 1 . 1
      1 . 1 . 1 . 1 .   0 0 N)")
                  .after("b1", R"(
      . . . . . 1 1 .
      . . . . . . . .
      . 1 . 1 3 1 . 1
      1 . 1 . 1 . 1 .   0 0 north:no_move)"));
  const Drawn choosy(fuva, R"(
      1 1 1 1 4 1 . .
      . . . 1 1 . . .
      1 . 2 1 2 . 1 .
      . 1 4 1 . 1 . 1   0 0 S)");
  EXPECT_EQ(choosy.legal(), "A5 B3");
  EXPECT_EQ(choosy.refusal("A3"), "endless");
}

TEST(Tsoro, LeavingTheOpponentNoStonesWins) {
  const Drawn board(fuva, R"(
      . 3 . . . . . .
      . 1 . . . . . .
      . . . 2 . . . .
      . . . . . . . .   12 14 S)");
  EXPECT_TRUE(board.after("A4", R"(
      . . . . . . . .
      . . . . . . . .
      . 1 1 . . . . .
      . . . . . . . .   16 14 south:no_stones)"));
}

TEST(Tsoro, AHundredMovesWithoutACaptureGoToWhoeverHasMoreStones) {
  Drawn level(fuva, R"(
      2 2 2 2 2 2 2 .
      . . . . . . . .
      . . . . . . . .
      . 2 2 2 2 2 2 2   3 0 S)");
  level.dawdle(100);
  EXPECT_EQ(level.play->outcome().value().result, Result::draw);
  Drawn ahead(fuva, R"(
      2 2 2 2 2 2 2 1
      . . . . . . . .
      . . . . . . . .
      . 2 2 2 2 2 2 2   3 0 S)");
  ahead.dawdle(100);
  EXPECT_EQ(ahead.play->outcome().value().result, Result::north);
  EXPECT_EQ(ahead.play->outcome().value().reason, "no_captures");
}

TEST(Baia, EachOpensFromTheThirdHoleAndTakesFiveMore) {
  const Drawn board(baia);
  EXPECT_TRUE(board.is(R"(
      2 2 2 2 2 2 2 2 2 2 2 2 .
      2 2 2 2 2 2 2 2 2 2 2 1 .
      . 1 2 2 2 2 2 2 2 2 2 2 2
      . 2 2 2 2 2 2 2 2 2 2 2 2   0 0 S)"));
  EXPECT_EQ(board.legal(), "A3");
  EXPECT_EQ(board.refusal("B2"), "fixed_opening");
  EXPECT_EQ(board.refusal("A3xa4xa5xa6xa7"), "unfinished_move");
  EXPECT_EQ(board.refusal("A3xa4xa5xa6xa7xa8xa9"), "bad_take");
  EXPECT_TRUE(board.after("A3xa4xa5xa6xa7xb2 a3xA4xB2xB3xB4xB5", R"(
      . 2 2 2 2 2 2 2 2 2 2 . .
      . 2 2 2 2 2 . . . . . 2 1
      1 2 . . 2 2 2 2 2 2 2 2 .
      . . . . . 2 2 2 2 2 2 2 .   14 14 S)"));
}

TEST(Baia, TakesAreOccupiedHolesOfTheOpponentsInAnyOrderAndSpareTheirOpening) {
  const Drawn board(baia);
  for (const char* take : {"a3", "a1", "a13", "b13", "A5", "a4"}) {
    EXPECT_EQ(board.refusal(std::string("A3xa4xa5xa6xa7x") + take), "bad_take") << take;
  }
  EXPECT_EQ(board.refusal("A3xa4xa5xa6xa7xa14"), "no_such_pit");
  EXPECT_EQ(board.sowing("A3xb2xa7xb9xa2xb5").move, "A3xa2xa7xb9xb5xb2");
}

TEST(Baia, ASecondCaptureTakesThreeMoreAndLaterOnesTwo) {
  const std::string drawing = R"(
      . . . . . 1 . . 1 . . . .
      . 1 . . . . . . . 1 2 . .
      . . . 2 . . . . . . . . .
      . . . . . . . . . . . . .   20 20 S)";
  const Drawn second(baia, drawing, {{1, 1}});
  EXPECT_EQ(second.refusal("A4xa3xa4"), "unfinished_move");
  EXPECT_TRUE(second.after("A4xa3xa4xb5", R"(
      . . . . . 1 . . . . . . .
      . . . . . . . . . . . . .
      . 1 1 . . . . . . . . . .
      . . . . . . . . . . . . .   25 20 N)"));
  second.play->sow("A4xa3xa4xb5");
  EXPECT_EQ(second.play->position().captures, (PerSeat<int>{2, 1}));

  const Drawn third(baia, drawing, {{2, 1}});
  EXPECT_EQ(third.choices("A4"), "take a3 A4xa3…, take a4 A4xa4…, take b8 A4xb8…, take b5 A4xb5…");
  EXPECT_EQ(third.choices("A4xb8"), "take a3 A4xb8xa3, take a4 A4xb8xa4, take b5 A4xb8xb5");
  EXPECT_EQ(third.refusal("A4xa3xa4xb5"), "bad_take");
}

TEST(Baia, TakesAllThatRemainIfThereAreFewer) {
  const Drawn board(baia, R"(
      . . . . . 1 . . . . . . .
      . 1 . . . . . . . . . . .
      . . . 2 . . . . . . . . .
      . . . . . . . . . . . . .   45 45 S)");
  EXPECT_EQ(board.choices("A4"), "A4xb8");
  EXPECT_TRUE(board.after("A4xb8", R"(
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . 1 1 . . . . . . . . . .
      . . . . . . . . . . . . .   47 45 south:no_stones)"));
}

TEST(Baia, AMoveStartsOnlyAfterAnEmptyHole) {
  const Drawn board(baia, R"(
      2 . . . . . . . . . . . .
      . . . . . . . . . . . . .
      1 . . 3 1 . . . . . . . .
      2 . . . . . . . . . . . .   20 20 S)");
  EXPECT_EQ(board.legal(), "A1 A5");
  EXPECT_EQ(board.refusal("A4"), "previous_pit_occupied");
  EXPECT_EQ(board.refusal("B1"), "previous_pit_occupied");
}

TEST(Baia, WithNoEmptyHoleAnyMayStart) {
  const Drawn board(baia, R"(
      2 . . . . . . . . . . . .
      . . . . . . . . . . . . .
      1 1 1 1 1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1 1 1 1 1   20 20 S)");
  EXPECT_EQ(board.play->legal_moves().size(), 26U);
}

TEST(Baia, ASingleStepDoesNotCaptureButTheLapsAfterItDo) {
  const Drawn board(baia, R"(
      . . . . . . . . . . 1 1 1
      1 . . . 1 . . . . . . . .
      . 1 . . . . 1 1 . . . . .
      . . . . . . . . . . . . .   20 20 S)");
  EXPECT_EQ(board.sowing("A2").steps.back().kind, Step::Kind::drop);
  EXPECT_EQ(board.refusal("A2xb1xb2"), "bad_take");
  EXPECT_TRUE(board.after("A8xb1xb2", R"(
      . . . . . . . . . . 1 . .
      1 . . . . . . . . . . . .
      . 1 . . 1 1 . . . . . . .
      . . . . . . . . . . . . .   23 20 N)"));
}

TEST(Baia, HasNoMoveCounts) { EXPECT_THROW(static_cast<void>(find_game(baia)->perft(1)), std::invalid_argument); }

}  // namespace
}  // namespace pitstone::testing
