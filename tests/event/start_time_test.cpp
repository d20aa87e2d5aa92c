// An event that opens its doors and starts by itself.
#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

std::string try_joining(EventHarness& room) {
  MaybeRefusal refusal;
  room.step([&](EventEditor& editor) { refusal = decide_joining(editor, {}, {"early", "Early"}); });
  return refusal ? refusal->reason : "";
}

// The harness begins at a wall time of one hour.
TEST(StartTime, TheDoorsOpenAndThenPlayBegins) {
  EventHarness room({.starts = 3h, .doors_before = 30min});
  EXPECT_EQ(due_time(room.event, room.now), 3h);
  room.pass(90min - 1ms);
  EXPECT_EQ(try_joining(room), "doors_closed");
  room.pass(1ms);
  EXPECT_TRUE(room.views().about({}, "").doors_open);
  EXPECT_EQ(try_joining(room), "");
  room.pass(30min - 1ms);
  EXPECT_EQ(room.event.phase, Phase::gathering);
  room.pass(1ms);
  EXPECT_EQ(room.event.phase, Phase::running);
  EXPECT_EQ(due_time(room.event, room.now), std::nullopt);
}

TEST(StartTime, PuttingItOffClosesTheDoorsAndStartingEarlyOpensThem) {
  EventHarness room({.starts = 70min, .doors_before = 30min});
  EXPECT_TRUE(room.event.doors_are_open());
  room.host(request::host::Configure{{.starts = 9h}, {"starts_ms"}});
  EXPECT_EQ(try_joining(room), "doors_closed");
  room.host(request::host::StartRound{});
  EXPECT_EQ(try_joining(room), "");
}

TEST(StartTime, RoundsWaitForASecondGuest) {
  EventHarness room({.format = Format::swiss, .starts = 2h}, 1);
  room.pass(70min);
  EXPECT_EQ(room.event.round, 0);
  room.arrive();
  EXPECT_EQ(room.event.round, 1);
}

TEST(StartTime, OneThatIsLongPastIsLeftToTheHost) {
  EventHarness room({.format = Format::swiss, .starts = 2h}, 2);
  room.pass(1h + limits::late_start);
  EXPECT_EQ(room.event.phase, Phase::gathering);
  EXPECT_EQ(due_time(room.event, room.now), std::nullopt);
  room.host(request::host::Configure{{.starts = 4h}, {"starts_ms"}});
  room.pass(1h);
  EXPECT_EQ(room.event.round, 1);
}

}  // namespace
}  // namespace pitstone::testing
