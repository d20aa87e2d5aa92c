// How one meeting is decided, whatever the format.
#include <vector>

#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

TEST(AWoodenBoard, ShownAsPlayingIsNotBrokenUp) {
  EventHarness harness({.boards = {1}}, 2);
  harness.host(request::host::StartRound{});
  harness.arrive();
  harness.pass(limits::board_call);
  EXPECT_EQ(harness.host(request::host::Pair{{1, 3}}), "guest_busy");
  harness.guest(1, request::guest::Rest{});
  for (const GuestNumber guest : {1, 2}) EXPECT_EQ(harness.guest(guest, request::guest::Report{1, Result::north}), "");
  EXPECT_EQ(harness.event.meeting(1).result, Result::north);
}

TEST(APairOfGames, IsDecidedOnStonesOrInAGameWithNoScoreOnWins) {
  const std::vector<GameScore> one_each{{Result::south, {25, 23}}, {Result::north, {18, 30}}};
  EXPECT_EQ(result_of(one_each, true), Result::north);
  EXPECT_EQ(result_of(one_each, false), Result::draw);
  const std::vector<GameScore> win_and_draw{{Result::south, {0, 0}}, {Result::draw, {0, 0}}};
  EXPECT_EQ(result_of(win_and_draw, false), Result::south);
}

void agree_a_draw_at(EventHarness& harness, PerSeat<int> stores) {
  harness.progress[harness.event.meeting(1).tables.back()] = {1, {true, true}, stores, Ending{Result::draw, "agreed"}};
  harness.refresh();
}

TEST(AnAgreedDraw, KeepsTheStonesThatWereOnTheBoard) {
  EventHarness harness({.format = Format::swiss}, 2);
  harness.host(request::host::StartRound{});
  agree_a_draw_at(harness, {8, 3});
  EXPECT_EQ(harness.event.meeting(1).result, Result::draw);
  EXPECT_EQ(harness.views().desk({}, 0).meetings.at(0).stones, (PerSeat<int>{8, 3}));
}

TEST(AnAgreedDraw, CountsLevelInAPairOfGames) {
  EventHarness harness({.format = Format::swiss, .games = 2}, 2);
  harness.host(request::host::StartRound{});
  agree_a_draw_at(harness, {20, 3});
  harness.finish(harness.event.meeting(1), Result::south);
  harness.refresh();
  EXPECT_EQ(harness.event.meeting(1).result, Result::north);
  EXPECT_EQ(harness.views().desk({}, 0).meetings.at(0).stones, (PerSeat<int>{18, 30}));
}

}  // namespace
}  // namespace pitstone::testing
