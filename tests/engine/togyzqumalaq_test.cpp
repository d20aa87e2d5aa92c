// The rules of Togyzqumalaq and Bestemshe, and Togyzqumalaq's search.
#include "games/togyzqumalaq/sides.hpp"
#include "tests/engine/drawn.hpp"

namespace pitstone::testing {
namespace {

constexpr const char* togyz = "togyzqumalaq";

using Remarks = std::vector<std::string>;

TEST(Togyzqumalaq, AnyOfOnesOwnPitsWithStonesMayBeLifted) {
  EXPECT_TRUE(Drawn(togyz).is("9 9 9 9 9 9 9 9 9   9 9 9 9 9 9 9 9 9   0 0 S"));
  const Drawn board(togyz, ". . . . . . . . 1   2 . X . . . . . 1   0 3 S");
  EXPECT_EQ(board.legal(), "A I");
  EXPECT_EQ(board.refusal("B"), "empty_pit");
  EXPECT_EQ(board.refusal("C"), "empty_pit");
  EXPECT_EQ(board.refusal("a"), "not_your_pit");
  EXPECT_EQ(board.refusal("J"), "no_such_pit");
}

TEST(Togyzqumalaq, TheFirstStoneGoesBackButASingleStoneMovesOn) {
  const Drawn board(togyz, ". . . . . . . . 1   3 . . 1 . . . . .   0 0 S");
  EXPECT_TRUE(board.after("A", ". . . . . . . . 1   1 1 1 1 . . . . .   0 0 N"));
  EXPECT_TRUE(board.after("D", ". . . . . . . . 1   3 . . . 1 . . . .   0 0 N"));
  EXPECT_EQ(board.sowing("A").steps.at(1), (Step{Step::Kind::drop, Step::hand, 0, 1}));
  EXPECT_EQ(board.sowing("D").sheet, "45");
}

TEST(Togyzqumalaq, ALapSkipsNoPitAndNeverEntersAStore) {
  const Drawn board(togyz, ". . . . . . . . .   20 . . . . . . . .   0 0 S");
  EXPECT_TRUE(board.after("A", "1 1 1 1 1 1 1 1 1   2 2 1 1 1 1 1 1 1   0 0 N"));
}

TEST(Togyzqumalaq, AStoneInATuzdyqGoesToItsOwnerWhoeverSowedIt) {
  const Drawn board(togyz, "1 . . . . . . X 1   . 3 X . . . . 4 4   3 3 S");
  EXPECT_TRUE(board.after("I", "1 . . . . . 1 X 2   . 3 X . . . . 4 1   4 3 N"));
  EXPECT_TRUE(board.after("B", "1 . . . . . . X 1   . 1 X 1 . . . 4 4   3 4 N"));
  EXPECT_EQ(board.sowing("B").steps.back(), (Step{Step::Kind::collect, 2, 19, 1}));
  EXPECT_TRUE(board.after("H", "1 . . . . . . X 2   . 3 X . . . . 1 5   4 3 N")) << "The last stone does no more.";
  EXPECT_EQ(board.sowing("H").sheet, "82");
}

TEST(Togyzqumalaq, AnEvenCountInTheOtherRowCapturesThatOnePit) {
  EXPECT_TRUE(Drawn(togyz).after("G", "9 9 9 . 10 10 10 10 10   9 9 9 9 9 9 1 10 10   10 0 N"));
  EXPECT_EQ(Drawn(togyz).sowing("G").sheet, "76(10)");
  const Drawn board(togyz, ". . . . . . . 4 1   1 1 . . . . . . 3   0 0 S");
  EXPECT_TRUE(board.after("I", ". . . . . . . 5 2   1 1 . . . . . . 1   0 0 N")) << "An odd count stays.";
  EXPECT_TRUE(board.after("A", ". . . . . . . 4 1   . 2 . . . . . . 3   0 0 N")) << "So does one in one's own row.";
}

TEST(Togyzqumalaq, ExactlyThreeInTheOtherRowWinsATuzdyq) {
  const Drawn board(togyz, "5 . . . . . 2 . .   . . . . . . . 1 4   75 75 S");
  EXPECT_TRUE(board.after("I", "5 . . . . . X 1 1   . . . . . . . 1 1   78 75 N"));
  EXPECT_EQ(board.sowing("I").sheet, "93X");
  EXPECT_EQ(board.sowing("I").remarks, Remarks{"tuzdyq"});
  board.play->sow("I");
  EXPECT_EQ(position_text(board.play->position()), "0-0-0-0-0-0-0-1-1-1-1-0-0-0-0-0-0-5-78-75-N-t11");
}

TEST(Togyzqumalaq, ThreeStayIfTheyWouldBeASecondTuzdyqTheNinthPitOrTheOpponentsNumber) {
  const Drawn second(togyz, "5 X . . . . 2 . .   . . . . . . . . 4   3 0 S");
  EXPECT_TRUE(second.after("I", "5 X . . . . 3 1 1   . . . . . . . . 1   3 0 N"));
  EXPECT_EQ(second.sowing("I").remarks, Remarks{"tuzdyq_only_one"});
  const Drawn ninth(togyz, "2 . . . . . . . .   . . . . . . . . 10   0 0 S");
  EXPECT_TRUE(ninth.after("I", "3 1 1 1 1 1 1 1 1   . . . . . . . . 1   0 0 N"));
  EXPECT_EQ(ninth.sowing("I").remarks, Remarks{"tuzdyq_not_ninth"});
  const Drawn same(togyz, "5 . . . . . 2 . .   . . X . . . . . 4   0 3 S");
  EXPECT_TRUE(same.after("I", "5 . . . . . 3 1 1   . . X . . . . . 1   0 3 N"));
  EXPECT_EQ(same.sowing("I").remarks, Remarks{"tuzdyq_same_number"});
}

TEST(Togyzqumalaq, WhenThePlayerToMoveHasNoStonesTheOtherKeepsTheirRow) {
  const Drawn board(togyz, ". . . . . . . . 1   3 . . . . . . . 1   77 80 S");
  EXPECT_TRUE(board.after("I", ". . . . . . . . .   . . . . . . . . .   82 80 south:no_move"));
  EXPECT_EQ(board.sowing("I").sheet, "91(79)") << "The sheet has the store before the sweep.";
}

TEST(Togyzqumalaq, EmptyingOnesOwnRowEndsNothingIfTheReplyRefillsIt) {
  const Drawn board(togyz, "1 . . . . . . . .   . . . . . . . . 1   80 80 S");
  EXPECT_TRUE(board.after("I i", ". . . . . . . . 1   1 . . . . . . . .   80 80 S"));
  EXPECT_TRUE(board.after("I a", ". . . . . . . . .   . . . . . . . . .   80 82 north:no_move"));
}

TEST(Togyzqumalaq, EightyTwoWinsAtOnceAndTheStonesStayOnTheBoard) {
  const Drawn board(togyz, "9 . . . . . . . 1   . . . . . . . 1 1   80 70 S");
  EXPECT_TRUE(board.after("I", "9 . . . . . . . .   . . . . . . . 1 .   82 70 south:majority"));
  const Drawn one_short(togyz, "9 . . . . . . . 1   . . . . . . . 1 1   79 71 S");
  EXPECT_TRUE(one_short.after("I", "9 . . . . . . . .   . . . . . . . 1 .   81 71 N"));
  const Drawn gift(togyz, "9 . . . . . . . .   3 X . . . . . . .   69 81 S");
  EXPECT_TRUE(gift.after("A", "9 . . . . . . . .   1 X 1 . . . . . .   69 82 north:majority"));
}

TEST(Togyzqumalaq, TheFirstRepeatEndsTheGameAndEachKeepsTheirRow) {
  const Drawn board(togyz, ". . . . . . . . 1   1 . . . . . . . .   80 80 S");
  EXPECT_TRUE(board.after("A a B b C c D d E e F f G g H h I i",
                          ". . . . . . . . .   . . . . . . . . .   81 81 draw:repetition"));
}

TEST(Togyzqumalaq, EndsAtItsFourThousandthMove) {
  Drawn board(togyz, ". . 1 . . 1 . . 1   1 . . 1 . . 1 . .   78 78 S");
  board.dawdle(4000);
  EXPECT_EQ(board.play->outcome().value().reason, "move_limit");
  EXPECT_EQ(board.play->position().pits, std::vector<int>(18));
}

TEST(Togyzqumalaq, RefusesATuzdyqThatTheRulesCouldNotGive) {
  const auto open = [](const char* game, const std::string& text) {
    return find_game(game)->start_from(parse_position(text));
  };
  const std::string empty = "1-0-0-0-0-0-0-0-0-1-0-0-0-0-0-0-0-0-9-9-S";
  EXPECT_EQ(position_text(open(togyz, empty + "-T12-t1")->position()), empty + "-t1-t12");
  for (const char* marks : {"-t0", "-t8", "-t17", "-t18", "-t1-t2", "-t1-t1", "-t1-t10", "-h4"}) {
    EXPECT_THROW(open(togyz, empty + marks), std::invalid_argument) << marks;
  }
  EXPECT_THROW(open("bestemshe", "1-0-0-0-0-1-0-0-0-0-9-9-S-t1"), std::invalid_argument);
  EXPECT_THROW(open("bao-kiswahili", position_text(Drawn("bao-kiswahili").play->position()) + "-t1"),
               std::invalid_argument);
}

TEST(Bestemshe, HasFivePitsOfFiveAndCapturesEvenCounts) {
  EXPECT_TRUE(Drawn("bestemshe").after("C", "5 5 5 . 6   5 5 1 6 6   6 0 N"));
  EXPECT_EQ(Drawn("bestemshe").sowing("C").sheet, "32(6)");
}

TEST(Bestemshe, HasNoTuzdyq) {
  const Drawn board("bestemshe", ". . . . 2   1 . . . 1   0 0 S");
  EXPECT_TRUE(board.after("E", ". . . . 3   1 . . . .   0 0 N"));
  EXPECT_TRUE(board.sowing("E").remarks.empty());
}

TEST(Bestemshe, EndsAtTwentySixOrWithNoMoveOrAtARepeat) {
  EXPECT_TRUE(
      Drawn("bestemshe", "3 . . . 1   1 . . . 1   24 20 S").after("E", "3 . . . .   1 . . . .   26 20 south:majority"));
  EXPECT_TRUE(
      Drawn("bestemshe", ". . . . 1   3 . . . 1   20 25 S").after("E", ". . . . .   . . . . .   25 25 draw:no_move"));
  EXPECT_TRUE(Drawn("bestemshe", ". . . . 1   1 . . . .   23 25 S")
                  .after("A a B b C c D d E e", ". . . . .   . . . . .   24 26 north:repetition"));
}

TEST(TogyzqumalaqSearch, SowsAsTheRulesDo) {
  using namespace togyzqumalaq;
  using Bytes = std::array<std::uint8_t, sizeof(Sides)>;
  std::mt19937 chance(9);
  for (int game = 0; game < 40; ++game) {
    for (FullState state; !state.has_no_move() && chance() % 500 != 0;) {
      const int pit = static_cast<int>(chance() % pits_in_a_row);
      const Sides before = sides_of(state);
      if (before.own[pit] == 0) continue;
      state.sow(full_shape.first_pit(state.mover) + pit);
      const Sides sown = before.after(pit);
      ASSERT_EQ(std::bit_cast<Bytes>(sown), std::bit_cast<Bytes>(sides_of(state)));
      ASSERT_EQ(std::pair(sown.has_no_move(), sown.decided()), std::pair(state.has_no_move(), state.decided()));
      ASSERT_EQ(sown.stones(),
                full_shape.in_row(state.holes, Seat::south) + full_shape.in_row(state.holes, Seat::north));
    }
  }
}

TEST(TogyzqumalaqSearch, PrefersAnEarlyTuzdyqToALargerCapture) {
  const Drawn board(togyz, "9 9 9 9 9 2 9 9 5   9 9 9 9 9 9 9 3 5   10 11 S");
  EXPECT_EQ(board.sowing("H").sheet, "81(16)");
  EXPECT_EQ(board.sowing("I").sheet, "94X");
  const Analysis analysis = board.play->search({.nodes = 5000});
  const auto rank_of = [&](const char* move) { return std::ranges::find(analysis.moves, move, &ValuedMove::move); };
  EXPECT_TRUE(rank_of("I") < rank_of("H"));
}

TEST(TogyzqumalaqSearch, KnowsThatARepeatOfAnEarlierPositionEndsTheGame) {
  const Drawn board(togyz, ". . . . . . . . 1   1 . . . . . . . .   79 81 S");
  for (const char move : std::string_view("AaBbCcDdEeFfGgHhI")) board.play->sow(std::string(1, move));
  const auto value_of_i = [](const Play& play) {
    const Analysis analysis = play.search({.depth = 1});
    return std::ranges::find(analysis.moves, "i", &ValuedMove::move)->value;
  };
  EXPECT_GT(value_of_i(*board.play), surely_won);
  EXPECT_LT(value_of_i(*board.game.start_from(board.play->position())), surely_won);
}

}  // namespace
}  // namespace pitstone::testing
