// Bao's rules. The rows are b, a, A and B. South numbers pits from the left, and North from the right.
#include <algorithm>

#include "tests/engine/drawn.hpp"

namespace pitstone::testing {
namespace {

constexpr const char* kiswahili = "bao-kiswahili";
constexpr const char* kujifunza = "bao-kujifunza";

TEST(Bao, SetsUpEachForm) {
  EXPECT_TRUE(Drawn(kiswahili).is(R"(
      . . .  .   .  . . .
      . 2 2 [6]  .  . . .
      . . .  .  [6] 2 2 .
      . . .  .   .  . . .   22 22 S)"));
  EXPECT_TRUE(Drawn(kujifunza).is(R"(
      2 2 2 2 2 2 2 2
      2 2 2 2 2 2 2 2
      2 2 2 2 2 2 2 2
      2 2 2 2 2 2 2 2   0 0 S)"));
}

TEST(Namua, CapturingIsCompulsoryAndOnlyTheMiddlePitsChooseAKichwa) {
  const Drawn board(kiswahili, R"(
      . . . . . . . .
      . 1 . 2 . . 3 .
      . 1 . 1 1 . 1 .
      2 . . . . . . .   5 5 S)");
  EXPECT_EQ(board.legal(), "A2L A4L A4R A7R");
  EXPECT_EQ(board.refusal("A5L"), "must_capture");
  EXPECT_EQ(board.refusal("A2R"), "wrong_kichwa");
  EXPECT_EQ(board.refusal("B1R"), "front_row_first");
  EXPECT_EQ(board.refusal("A4"), "unfinished_move");
  EXPECT_EQ(board.refusal("A4L>"), "no_safari");
  EXPECT_EQ(board.choices("A4"), "kichwa A1 A4L, kichwa A8 A4R");
  EXPECT_EQ(board.choices("A7"), "A7R");
}

TEST(Namua, CapturedSeedsEnterAtTheKichwaAndCaptureAndRelayAgain) {
  const Drawn board(kiswahili, R"(
      . . . . . . . .
      . 1 . 2 . . 3 .
      . 1 . 1 1 . 1 .
      . . . . . . . .   5 5 S)");
  EXPECT_TRUE(board.after("A4L", R"(
      . . . . . . . .
      . . . . . . 3 .
      . 3 1 2 1 . 1 .
      . . . . . . . .   4 5 N)"));
}

TEST(Namua, AWorkingHouseWaitsAndStopsATakasa) {
  const Drawn board(kiswahili, R"(
      . . . .  .  . . .
      2 . . .  .  . . .
      . . 1 . [6] . . .
      . . . .  .  . . .   5 5 S)");
  EXPECT_EQ(board.legal(), "A3L A3R");
  EXPECT_EQ(board.refusal("A5L"), "house_waits");
  EXPECT_EQ(board.choices("A3"), "direction A2 A3L, direction A4 A3R");
  EXPECT_TRUE(board.after("A3R", R"(
      . . . .  .  . . .
      2 . . .  .  . . .
      . . . 1 [7] . . .
      . . . .  .  . . .   4 5 N)"));
}

TEST(Namua, AWorkingHouseThatStandsAloneIsTaxed) {
  const Drawn board(kiswahili, R"(
      . . . .  .  . . .
      2 . . .  .  . . .
      . . . . [6] . . .
      . . . .  .  . . .   5 5 S)");
  EXPECT_TRUE(board.after("A5R", R"(
      . . . .  .  . . .
      2 . . .  .  . . .
      . . . . [5] 1 1 .
      . . . .  .  . . .   4 5 N)"));
  EXPECT_EQ(board.sowing("A5R").remarks, std::vector<std::string>{"tax"});
}

TEST(Namua, AHouseOfFiveLetsAnyPitStartAndIsLiftedWholeOrWorksAgain) {
  const Drawn board(kiswahili, R"(
      . . . .  .  . . .
      2 . . .  .  . . .
      . . 1 . [5] . 2 .
      . . . .  .  . . .   5 5 S)");
  EXPECT_EQ(board.legal(), "A3L A3R A5L A5R A7L A7R");
  EXPECT_TRUE(board.after("A5L", R"(
      . . . . . . . .
      2 . . . . . . .
      1 1 2 1 . . 2 .
      1 1 . . . . . .   4 5 N)"));
  EXPECT_TRUE(board.after("A3R", R"(
      . . . .  .  . . .
      2 . . .  .  . . .
      . . . 1 [6] . 2 .
      . . . .  .  . . .   4 5 N)"));
}

TEST(Namua, WithTheHouseLostASingleSeedWaits) {
  const Drawn board(kiswahili, R"(
      . . . . . . . .
      2 . . . . . . .
      . . 1 . . . 2 .
      . . . . . . . .   5 5 S)");
  EXPECT_EQ(board.legal(), "A7L A7R");
  EXPECT_EQ(board.refusal("A3L"), "single_waits");
  EXPECT_EQ(Drawn(kiswahili, R"(
      . . . . . . . .
      2 . . . . . . .
      . . 1 . . . 1 .
      . . . . . . . .   5 5 S)")
                .legal(),
            "A3L A3R A7L A7R");
}

TEST(Namua, ACapturedHouseIsLost) {
  const Drawn board(kiswahili, R"(
      . . .  .  . . . .
      2 . . [6] . . . .
      . . .  1  . . . .
      . . .  .  . . . .   5 5 S)");
  EXPECT_TRUE(board.after("A4L", R"(
      . . . . . . . .
      2 . . . . . . .
      1 1 1 3 1 1 . .
      . . . . . . . .   4 5 N)"));
}

TEST(Namua, ACaptureThatEndsInTheHouseStopsOrGoesOnSafariEvenWithTheLastSeed) {
  const Drawn board(kiswahili, R"(
      . . . .  .  . . .
      2 . . .  .  . 4 .
      . . . . [6] . 1 .
      . . . .  .  . . .   1 1 S)");
  EXPECT_EQ(board.legal(), "A7R A7R>");
  EXPECT_EQ(board.choices("A7"), "stop A5 A7R, safari A4 A7R>");
  EXPECT_TRUE(board.after("A7R", R"(
      . . . .  .  . . .
      2 . . .  .  . . .
      . . . . [7] 1 3 1
      . . . .  .  . . .   0 1 N)"));
  EXPECT_TRUE(board.after("A7R>", R"(
      . . . . . . . .
      2 . . . . . . .
      1 1 1 1 . 1 3 1
      1 1 1 . . . . .   0 1 N)"));
}

TEST(Namua, AKichwaMayLeadToTheChoiceOfSafari) {
  const Drawn board(kiswahili, R"(
      . . . .  .  . . .
      2 . 4 .  .  . . .
      . . 1 . [6] . . .
      . . . .  .  . . .   5 5 S)");
  EXPECT_EQ(board.choices("A3"), "kichwa A1 A3L, kichwa A8 A3R…");
  EXPECT_EQ(board.choices("A3R"), "stop A5 A3R, safari A4 A3R>");
}

TEST(Namua, ACaptureComesBeforeTheHouse) {
  const Drawn board(kiswahili, R"(
      . . . .  .  . . .
      2 . . .  1  . 4 .
      . . . . [6] . 1 1
      . . . .  .  . . .   5 5 S)");
  EXPECT_TRUE(board.after("A7R", R"(
      . . . .  .  . . .
      2 . . .  .  . . .
      . . . . [8] 2 4 .
      . . . .  .  . . .   4 5 N)"));
}

TEST(Mtaji, ACaptureMayStartInEitherRowAndNeverFromASingleSeed) {
  const Drawn board(kujifunza, R"(
      . . . . . . . .
      2 . 3 . . . . .
      . . 1 . 2 . . 1
      . . . 6 . . . .   0 0 S)");
  EXPECT_EQ(board.legal(), "A5L B4L");
  EXPECT_EQ(board.refusal("A8L"), "single_seed");
  EXPECT_EQ(board.refusal("A5R"), "must_capture");
  EXPECT_TRUE(board.after("A5L", R"(
      . . . . . . . .
      2 . . . . . . .
      . . 2 1 . 1 1 2
      . . . 6 . . . .   0 0 N)"));
}

TEST(Mtaji, SixteenOrMoreCannotCaptureAndSkipNoPit) {
  EXPECT_EQ(Drawn(kujifunza, R"(
      . . .  . . . . .
      . . 2  . . . . .
      . . 1 15 . . . .
      . . .  . . . . .   0 0 S)")
                .legal(),
            "A4R");
  const Drawn board(kujifunza, R"(
      . . .  . . . . .
      . . 2  . . . . .
      . . 1 17 . . . .
      . . .  . . . . .   0 0 S)");
  EXPECT_EQ(board.legal(), "A4L A4R");
  EXPECT_EQ(board.sowing("A4L").steps.at(16), (Step{Step::Kind::drop, Step::hand, 3, 1}));
}

TEST(Mtaji, ATakasaNeverCaptures) {
  const Drawn board(kujifunza, R"(
      . . . . . . . .
      . . . . . . 2 .
      . 2 . 2 . . 1 .
      . . . . . . . .   0 0 S)");
  EXPECT_TRUE(board.after("A2R", R"(
      . . . . . . . .
      . . . . . . 2 .
      . . 1 . 1 1 . 1
      . . . . . . . 1   0 0 N)"));
}

TEST(Mtaji, TheBackRowWaitsForTheFront) {
  const Drawn board(kujifunza, R"(
      . . . . . . . .
      2 . . . . . . .
      . . . 2 . . . .
      . . . 2 . . . .   0 0 S)");
  EXPECT_EQ(board.legal(), "A4L A4R");
  EXPECT_EQ(board.refusal("B4L"), "front_row_first");
  const Drawn singles(kujifunza, R"(
      . . . . . . . .
      2 . . . . . . .
      . . . 1 . . . .
      . . . 2 . . . .   0 0 S)");
  EXPECT_EQ(singles.choices("B4"), "direction B3 B4L, direction B5 B4R");
  EXPECT_TRUE(singles.after("B4L a8L", R"(
      . . . . . . . .
      . 1 1 . . . . .
      . . . 1 . . . .
      . 1 1 . . . . .   0 0 north:no_move)"));
}

TEST(Mtaji, TheHouseIsLiftedLikeAnyPit) {
  const Drawn board(kiswahili, R"(
      . . . .  .  . . .
      2 . . .  .  . . .
      . . 2 . [6] . . .
      . . . .  .  . . .   0 0 S)");
  EXPECT_EQ(board.legal(), "A3L A3R A5L A5R");
  EXPECT_TRUE(board.after("A3R", R"(
      . . . . . . . .
      2 . . . . . . .
      . . . 1 . 1 1 1
      . . . . 1 1 1 1   0 0 N)"));
}

TEST(Bao, ACaptureAtAKimbiTurnsTheSowingRound) {
  const Drawn board(kujifunza, R"(
      . . . . . . . .
      2 . . . . . 2 .
      . . . . 2 . 1 .
      . . . . . . . .   0 0 S)");
  EXPECT_TRUE(board.after("A5R", R"(
      . . . . . . . .
      2 . . . . . . .
      . . . 1 1 2 . 1
      . . . . . . . .   0 0 N)"));
}

TEST(Bao, ALoneKichwaIsSownAlongTheFrontRow) {
  const Drawn mtaji(kujifunza, R"(
      . . . . . . . .
      . . . 2 . . . .
      2 . . . . . . .
      . . . . . . . .   0 0 S)");
  EXPECT_EQ(mtaji.legal(), "A1R");
  EXPECT_EQ(mtaji.refusal("A1L"), "lone_kichwa");
  EXPECT_EQ(Drawn(kiswahili, R"(
      . . . . . . . .
      . . . 2 . . . .
      . . . . . . . 1
      . . . . . . . .   5 5 S)")
                .legal(),
            "A8L");
}

TEST(Bao, AnEndlessMoveIsIllegalAndBringsNothingBack) {
  const Drawn board(kujifunza, R"(
      . . . . . . . .
      2 . . . . . . .
      . 1 3 1 . 1 . 1
      1 . 1 2 1 2 1 2   0 0 S)");
  EXPECT_EQ(board.play->outcome().value().reason, "no_move") << "Both ways from A3 are endless.";
  const Drawn choosy(kujifunza, R"(
      1 3 3 . 3 . 2 .
      . . . 1 . . . .
      . 4 9 7 8 3 4 .
      1 2 1 4 1 4 1 2   0 0 S)");
  EXPECT_EQ(choosy.refusal("A3R"), "endless");
  EXPECT_EQ(choosy.choices("A3"), "A3L");
}

TEST(Takasia, ATakasaBlocksTheOnePitThatItThreatens) {
  const Drawn board(kiswahili, R"(
      . . . . . . . .
      2 2 . . . 3 . .
      . . . . . 1 . .
      . . . . . . 2 2   0 0 S)");
  EXPECT_TRUE(board.after("B7R", R"(
      . . . . .  .  . .
      2 2 . . . <3> . .
      . . . . .  1  . 1
      . . . . .  .  . 3   0 0 N)"));
  EXPECT_EQ(board.sowing("B7R").remarks, std::vector<std::string>{"takasia"});
  board.play->sow("B7R");
  EXPECT_EQ(board.legal(), "a7L a7R a8L a8R");
  EXPECT_EQ(board.refusal("a3L"), "pit_blocked");
}

bool blocks(const std::string& drawing, const char* game = kiswahili) {
  const Drawn board(game, drawing);
  EXPECT_TRUE(std::holds_alternative<Sowing>(board.play->sow("B7R")));
  return std::ranges::count(board.play->position().marks, Mark::Kind::blocked, &Mark::kind) > 0;
}

TEST(Takasia, NotInKujifunzaNorWhileAReserveRemains) {
  EXPECT_FALSE(blocks(R"(
      . . . . . . . .
      2 2 . . . 3 . .
      . . . . . 1 . .
      . . . . . . 2 2   0 0 S)",
                      kujifunza));
  EXPECT_FALSE(blocks(R"(
      . . . . . . . .
      2 2 . . . 3 . .
      . . . . . 1 . .
      . . . . . . 2 2   0 1 S)"));
}

TEST(Takasia, NotIfTheOpponentCanCapture) {
  EXPECT_FALSE(blocks(R"(
      . . . . . . . .
      2 . . 2 . 3 . .
      . . . . . 1 . .
      . . . . . . 2 2   0 0 S)"));
}

TEST(Takasia, NotIfTwoPitsAreThreatenedOrNone) {
  EXPECT_FALSE(blocks(R"(
      . . . . . . . .
      2 2 . . . 3 . 1
      . . . . . 1 . .
      . . . . . 3 2 2   0 0 S)"));
  EXPECT_FALSE(blocks(R"(
      . . . . . . . .
      2 2 . . . 3 . .
      . . . . . 1 . .
      . . . . . . 2 1   0 0 S)"));
}

TEST(Takasia, NotAWorkingHouse) {
  EXPECT_FALSE(blocks(R"(
      . . .  .  . . . .
      2 . . [6] . . . .
      . . .  1  . . . .
      . . .  .  . . 2 4   0 0 S)"));
  EXPECT_TRUE(blocks(R"(
      . . .  .  . . . .
      2 . . [5] . . . .
      . . .  1  . . . .
      . . .  .  . . 2 4   0 0 S)"));
}

TEST(Takasia, NotTheOnlyOccupiedFrontPit) {
  EXPECT_FALSE(blocks(R"(
      . . . 2 . . . .
      . . . . . 1 . .
      . . . . . 1 . .
      . . . . . . 2 2   0 0 S)"));
  EXPECT_TRUE(blocks(R"(
      . . . 2 . . . .
      1 . . . . 1 . .
      . . . . . 1 . .
      . . . . . . 2 2   0 0 S)"));
}

TEST(Takasia, NotTheOnlyFrontPitWithTwoOrMore) {
  EXPECT_FALSE(blocks(R"(
      . . . . . . . .
      1 . . . . 3 . .
      . . . . . 1 . .
      . . . . . . 2 2   0 0 S)"));
}

TEST(Takasia, ALapEndsInTheBlockedPitOrDropsASeedInPassingAndTheBlockIsGone) {
  EXPECT_TRUE(Drawn(kiswahili, R"(
      . .  .  . . . . .
      . .  .  . . . . 2
      2 . <1> . . . . .
      . .  .  . . . . .   0 0 S)")
                  .after("A1R", R"(
      . . . . . . . .
      . . . . . . . 2
      . 1 2 . . . . .
      . . . . . . . .   0 0 N)"));
  EXPECT_TRUE(Drawn(kiswahili, R"(
      . .  .  . . . . .
      . .  .  . . . . 2
      3 . <1> . . . . .
      . .  .  . . . . .   0 0 S)")
                  .after("A1R", R"(
      . . . . . . . .
      . . . . . . . 2
      . 1 2 1 . . . .
      . . . . . . . .   0 0 N)"));
}

TEST(Bao, EmptyingTheFrontRowEndsTheMoveAndWinsWhateverTheReserve) {
  EXPECT_TRUE(Drawn(kujifunza, R"(
      2 2 . . . . . .
      . . . . . . 2 .
      . . . . 2 . 1 .
      . . . . . . . .   0 0 S)")
                  .after("A5R", R"(
      2 2 . . . . . .
      . . . . . . . .
      . . . . . 1 3 1
      . . . . . . . .   0 0 south:front_row_empty)"));
  EXPECT_TRUE(Drawn(kiswahili, R"(
      . . . . . . . .
      . . . . . . 2 .
      . . . . . . 1 .
      . . . . . . . .   9 9 S)")
                  .after("A7R", R"(
      . . . . . . . .
      . . . . . . . .
      . . . . . . 3 1
      . . . . . . . .   8 9 south:front_row_empty)"));
}

TEST(Bao, OnlyThePlayerToMoveLosesForWantOfAMove) {
  const Drawn board(kujifunza, R"(
      . . . . . . . .
      . . . 3 . . . .
      2 . . . . . . .
      . . . . . . . .   0 0 S)");
  EXPECT_TRUE(board.after("A1R", R"(
      . . . . . . . .
      . . . 3 . . . .
      . 1 1 . . . . .
      . . . . . . . .   0 0 N)"));
  EXPECT_TRUE(board.after("A1R a5L", R"(
      . . . . . . . .
      . . . . 1 1 1 .
      . 1 1 . . . . .
      . . . . . . . .   0 0 north:no_move)"));
}

TEST(Bao, AThirdOccurrenceIsADraw) {
  const Drawn board(kujifunza, R"(
      1 . . 1 . 1 . 1
      . 1 2 . 1 . 1 .
      . 1 . 1 . 2 1 .
      1 . 1 . 1 . . 1   0 0 S)");
  const std::string circuit = "A6R a6R A7R a7R A8R a8R B6L b6L ";
  EXPECT_TRUE(board.after(circuit + circuit, R"(
      1 . . 1 . 1 . 1
      . 1 2 . 1 . 1 .
      . 1 . 1 . 2 1 .
      1 . 1 . 1 . . 1   0 0 draw:repetition)"));
}

TEST(Bao, AThousandMovesAreADraw) {
  Drawn board(kujifunza, R"(
      2 2 2 2 2 2 2 2
      2 2 2 2 2 2 2 2
      2 2 2 2 2 2 2 2
      2 2 2 2 2 2 2 2   0 0 S)");
  board.dawdle(1000);
  EXPECT_EQ(board.play->outcome().value().result, Result::draw);
  EXPECT_EQ(board.play->outcome().value().reason, "move_limit");
}

TEST(Bao, RefusesMarksThatPlayCouldNotLeave) {
  const Game& game = *find_game(kiswahili);
  const std::string opening = position_text(game.start()->position());
  for (const char* mark : {"-h5", "-h99", "-b5", "-b21", "-c1.0", "-x"}) {
    EXPECT_THROW(static_cast<void>(game.start_from(parse_position(opening + mark))), std::invalid_argument) << mark;
  }
  EXPECT_THROW(static_cast<void>(find_game(kujifunza)->start_from(parse_position(opening))), std::invalid_argument);
}

}  // namespace
}  // namespace pitstone::testing
