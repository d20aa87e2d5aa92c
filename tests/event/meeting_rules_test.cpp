// How one meeting is decided, whatever the format.
#include <vector>

#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

TEST(AWoodenBoard, ShownAsPlayingIsNotBrokenUp) {
  Hall hall({.boards = {1}}, 2);
  hall.host(request::host::StartRound{});
  hall.arrive();
  hall.pass(limits::board_call);
  EXPECT_EQ(hall.host(request::host::Pair{{1, 3}}), "guest_busy");
  hall.guest(1, request::guest::Rest{});
  for (const GuestNumber guest : {1, 2}) EXPECT_EQ(hall.guest(guest, request::guest::Report{1, Result::north}), "");
  EXPECT_EQ(hall.event.meeting(1).result, Result::north);
}

TEST(APairOfGames, IsDecidedOnStonesOrInAGameWithNoScoreOnWins) {
  const std::vector<GameScore> one_each{{Result::south, {25, 23}}, {Result::north, {18, 30}}};
  EXPECT_EQ(result_of(one_each, true), Result::north);
  EXPECT_EQ(result_of(one_each, false), Result::draw);
  const std::vector<GameScore> win_and_draw{{Result::south, {0, 0}}, {Result::draw, {0, 0}}};
  EXPECT_EQ(result_of(win_and_draw, false), Result::south);
}

void agree_a_draw_at(Hall& hall, PerSeat<int> stores) {
  hall.news[hall.event.meeting(1).tables.back()] = {1, {true, true}, stores, Ending{Result::draw, "agreed"}};
  hall.look();
}

TEST(AnAgreedDraw, KeepsTheStonesThatWereOnTheBoard) {
  Hall hall({.format = Format::swiss}, 2);
  hall.host(request::host::StartRound{});
  agree_a_draw_at(hall, {8, 3});
  EXPECT_EQ(hall.event.meeting(1).result, Result::draw);
  EXPECT_EQ(hall.views().desk({}, 0).meetings.at(0).stones, (PerSeat<int>{8, 3}));
}

TEST(AnAgreedDraw, CountsLevelInAPairOfGames) {
  Hall hall({.format = Format::swiss, .games = 2}, 2);
  hall.host(request::host::StartRound{});
  agree_a_draw_at(hall, {20, 3});
  hall.finish(hall.event.meeting(1), Result::south);
  hall.look();
  EXPECT_EQ(hall.event.meeting(1).result, Result::north);
  EXPECT_EQ(hall.views().desk({}, 0).meetings.at(0).stones, (PerSeat<int>{18, 30}));
}

}  // namespace
}  // namespace pitstone::testing
