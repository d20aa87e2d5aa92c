// Kalah's rules. A board is drawn as "South's pits (store) / North's pits (store)", each row in its owner's sowing
// order.
#include <gtest/gtest.h>
#include <pitstone/game.hpp>

#include <sstream>

namespace pitstone {
namespace {

std::string drawing(const Position& position) {
  std::ostringstream out;
  for (int pit = 0; pit < 12; ++pit) {
    out << position.pits[pit] << ' ';
    if (pit == 5) out << '(' << position.stores.south << ") / ";
  }
  out << '(' << position.stores.north << ')';
  return out.str();
}

std::unique_ptr<Play> set_up(std::string board, Seat turn, std::string_view game = "kalah") {
  std::erase_if(board, [](char mark) { return mark == '(' || mark == ')' || mark == '/'; });
  std::istringstream in(board);
  Position position{.pits = std::vector<int>(12), .turn = turn};
  for (int pit = 0; pit < 12; ++pit) {
    in >> position.pits[pit];
    if (pit == 5) in >> position.stores.south;
  }
  in >> position.stores.north;
  return find_game(game)->start_from(position);
}

// The board after the move, and who moves next or has won.
std::string after(const std::string& board, const std::string& move, std::string_view game = "kalah") {
  const auto play = set_up(board, move < "a" ? Seat::south : Seat::north, game);
  const auto attempt = play->sow(move);
  if (const auto* illegal = std::get_if<IllegalMove>(&attempt)) return illegal->reason;
  const std::string drawn = drawing(play->position());
  if (const auto turn = play->turn()) return drawn + (turn == Seat::south ? " South moves" : " North moves");
  const Result result = play->outcome()->result;
  if (result == Result::draw) return drawn + " drawn";
  return drawn + (result == Result::south ? " South wins" : " North wins");
}

constexpr const char* opening = "4 4 4 4 4 4 (0) / 4 4 4 4 4 4 (0)";

TEST(Kalah, SouthStartsWithFourStonesInEachPit) {
  const Position start = games().front()->start()->position();
  EXPECT_EQ(games().front()->id(), "kalah");
  EXPECT_EQ(drawing(start), opening);
  EXPECT_EQ(start.turn, Seat::south);
}

TEST(Kalah, StonesDropOneByOneAndTheTurnPasses) {
  EXPECT_EQ(after(opening, "A"), "0 5 5 5 5 4 (0) / 4 4 4 4 4 4 (0) North moves");
  EXPECT_EQ(after(opening, "f"), "5 5 5 4 4 4 (0) / 4 4 4 4 4 0 (1) South moves");
}

TEST(Kalah, LastStoneInOwnStoreEarnsAnotherTurn) {
  EXPECT_EQ(after(opening, "C"), "4 4 0 5 5 5 (1) / 4 4 4 4 4 4 (0) South moves");
  EXPECT_EQ(after("2 0 0 0 0 1 (16) / 0 1 0 0 0 14 (14)", "f"), "3 1 1 1 1 2 (16) / 1 2 1 1 1 1 (16) North moves");
}

TEST(Kalah, LastStoneInOwnEmptyPitCapturesWhatLiesOpposite) {
  for (const char* game : {"kalah", "kalah-standard"}) {
    EXPECT_EQ(after("1 0 0 2 0 0 (19) / 2 0 0 0 3 1 (20)", "A", game),
              "0 0 0 2 0 0 (23) / 2 0 0 0 0 1 (20) North moves");
  }
}

TEST(Kalah, OnlyTheHouseGameCapturesFacingAnEmptyPit) {
  const std::string board = "1 0 0 2 0 0 (19) / 2 0 0 3 0 1 (20)";
  EXPECT_EQ(after(board, "A"), "0 0 0 2 0 0 (20) / 2 0 0 3 0 1 (20) North moves");
  EXPECT_EQ(after(board, "A", "kalah-standard"), "0 1 0 2 0 0 (19) / 2 0 0 3 0 1 (20) North moves");
}

TEST(Kalah, ALoneStoneIsReportedAsACapture) {
  const auto play = set_up("1 0 0 2 0 0 (19) / 2 0 0 3 0 1 (20)", Seat::south);
  const std::vector<Step> steps{
      {Step::Kind::lift, 0, Step::hand, 1}, {Step::Kind::drop, Step::hand, 1, 1}, {Step::Kind::capture, 1, 12, 1}};
  EXPECT_EQ(std::get<Sowing>(play->sow("A")).steps, steps);
}

TEST(Kalah, AnEmptyPitInTheOtherRowCapturesNothing) {
  EXPECT_EQ(after("1 0 0 0 0 2 (20) / 0 3 0 0 0 0 (22)", "F"), "1 0 0 0 0 0 (21) / 1 3 0 0 0 0 (22) North moves");
}

TEST(Kalah, AFullLapPassesTheOtherStoreAndCapturesInItsOwnPit) {
  EXPECT_EQ(after("13 0 2 0 1 0 (10) / 1 0 2 0 3 4 (12)", "A"), "0 1 3 1 2 1 (17) / 2 1 3 1 4 0 (12) North moves");
  EXPECT_EQ(after("1 0 2 0 3 4 (12) / 13 0 2 0 1 0 (10)", "a"), "2 1 3 1 4 0 (12) / 0 1 3 1 2 1 (17) South moves");
}

TEST(Kalah, TheSweepComesBeforeTheWinnerAndBeforeAnExtraTurn) {
  EXPECT_EQ(after("0 0 0 0 0 1 (22) / 3 0 0 2 0 0 (20)", "F"), "0 0 0 0 0 0 (23) / 0 0 0 0 0 0 (25) North wins");
  EXPECT_EQ(after("2 0 0 0 3 1 (18) / 0 0 0 0 1 0 (23)", "e"), "0 0 0 0 0 0 (22) / 0 0 0 0 0 0 (26) North wins");
}

TEST(Kalah, EmptyingTheOtherRowEndsTheGame) {
  EXPECT_EQ(after("1 0 0 2 0 0 (20) / 0 0 0 0 3 0 (22)", "A"), "0 0 0 0 0 0 (26) / 0 0 0 0 0 0 (22) South wins");
}

TEST(Kalah, TwentyFourEachIsADraw) {
  EXPECT_EQ(after("0 0 0 0 0 1 (23) / 2 0 0 0 0 0 (22)", "F"), "0 0 0 0 0 0 (24) / 0 0 0 0 0 0 (24) drawn");
}

TEST(Kalah, PlayGoesOnAfterAMajority) {
  EXPECT_EQ(games().front()->board().majority, 25);
  EXPECT_EQ(after("1 0 0 0 0 2 (24) / 1 0 0 0 0 0 (20)", "F"), "1 0 0 0 0 0 (25) / 2 0 0 0 0 0 (20) North moves");
}

TEST(Kalah, AnIllegalMoveSaysWhyAndChangesNothing) {
  const auto play = set_up("0 4 4 4 4 4 (4) / 4 4 4 4 4 4 (0)", Seat::south);
  const Position before = play->position();
  const auto reason = [&](const char* move) { return std::get<IllegalMove>(play->sow(move)).reason; };
  EXPECT_EQ(reason("A"), "empty_pit");
  EXPECT_EQ(reason("b"), "not_your_pit");
  for (const char* nonsense : {"", "G", "BC", "1"}) EXPECT_EQ(reason(nonsense), "no_such_pit");
  EXPECT_EQ(play->position(), before);
}

TEST(Kalah, CountsItsMoveSequences) {
  EXPECT_EQ(find_game("kalah")->perft(0), 1U);
  EXPECT_EQ(find_game("kalah")->perft(6), 23169U);
  EXPECT_EQ(find_game("kalah-standard")->perft(6), 23233U);
}

TEST(Kalah, ReadsAPositionAsTyped) {
  const Position position = parse_position(" 1-2-3-4-5-6-0-0-0-0-0-7-8-12-n\r\n");
  EXPECT_EQ(drawing(position), "1 2 3 4 5 6 (8) / 0 0 0 0 0 7 (12)");
  EXPECT_EQ(position.turn, Seat::north);
}

TEST(Kalah, APositionWithAnEmptyRowIsAlreadyOver) {
  const auto play = set_up("0 0 0 0 0 0 (20) / 1 0 0 0 0 3 (24)", Seat::north);
  EXPECT_EQ(drawing(play->position()), "0 0 0 0 0 0 (20) / 0 0 0 0 0 0 (28)");
  EXPECT_EQ(play->outcome()->result, Result::north);
}

TEST(Kalah, RefusesPositionsThatDoNotFit) {
  const auto open = [](const char* text) { return games().front()->start_from(parse_position(text)); };
  EXPECT_NO_THROW(open("255-0-0-0-0-0-0-0-0-0-0-0-0-0-S"));
  for (const char* text : {"", "S", "4-4-4-0-0-S", "4-4-4-4-4-4-4-4-4-4-4-4-0-0", "4-4-4-4-4-4-4-4-4-4-4-x-0-0-S",
                           "4--4-4-4-4-4-4-4-4-4-4-4-0-0-S", "255-0-0-0-0-0-1-0-0-0-0-0-0-0-S",
                           "99999999999-4-4-4-4-4-4-4-4-4-4-4-0-0-S"}) {
    EXPECT_THROW(open(text), std::invalid_argument) << text;
  }
}

}  // namespace
}  // namespace pitstone
