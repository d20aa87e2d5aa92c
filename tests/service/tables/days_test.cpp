// Games with days for each move, and the first move made before the friend sits down.
#include "tests/support/between_friends.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class ByDays : public BetweenFriends {
 protected:
  void start(int days, const std::string& more = "") {
    sit_down(R"("clock":{"days":)" + std::to_string(days) + "}" + more);
    pushed_to("Ama");
  }
  int hours_left(const std::string& seat) {
    return static_cast<int>(Millis(now()["clock"][seat + "_ms"].get<std::int64_t>() + 600'000) / 1h);
  }
};
ALSO_ON_THREE_NODES(ByDays);

TEST_F(ByDays, EachMoveHasTheWholeTimeAgain) {
  start(3);
  EXPECT_EQ(at(now(), "clock/days"), "3");
  EXPECT_EQ(at(now(), "clock/running"), "south");
  later(40h);
  EXPECT_EQ(hours_left("south"), 32);
  visit_and_sow('C');
  EXPECT_EQ(at(watcher.last("sown"), "clock/running"), "south");
  EXPECT_EQ(hours_left("south"), 72);
  visit_and_sow('A');
  later(1h);
  EXPECT_EQ(hours_left("south"), 72);
  EXPECT_EQ(hours_left("north"), 71);
}

TEST_F(ByDays, OneReminderComesADayBeforeTheEndAndThenTheGameIsLost) {
  start(3);
  play("Aa");
  pushed_to("Ama");
  pushed_to("Bo");
  later(47h);
  EXPECT_EQ(pushed_to("Ama"), Kinds{});
  later(1h + 2min);
  EXPECT_EQ(pushed_to("Ama"), Kinds{"time_low"});
  EXPECT_NEAR(latest_news["left_ms"].get<double>(), Millis(24h).count(), Millis(3min).count());
  world.restart();
  later(23h);
  EXPECT_EQ(pushed_to("Ama"), Kinds{});
  EXPECT_EQ(at(now(), "status"), "playing");

  watcher.hang_up();
  world.skip(1h + 2min);
  EXPECT_EQ(pushed_to("Ama"), Kinds{"lost"});
  EXPECT_EQ(pushed_to("Bo"), Kinds{"won"});
  EXPECT_EQ(at(watcher.come_back(), "reason"), "timeout");
}

TEST_F(ByDays, WithOneDayTheReminderComesAtHalfTimeAndEachMoveGetsItsOwn) {
  start(1);
  for (const char pit : {'A', 'a', 'B'}) {
    const std::string mover = pit < 'a' ? "Ama" : "Bo";
    pushed_to(mover);
    later(11h);
    EXPECT_EQ(pushed_to(mover), Kinds{});
    later(2h);
    EXPECT_EQ(pushed_to(mover), Kinds{"time_low"});
    visit_and_sow(pit);
  }
}

TEST_F(ByDays, AGameThatOnePlayerNeverMovedInIsCalledOff) {
  start(1);
  play("A");
  later(25h);
  EXPECT_EQ(at(now(), "reason"), "aborted");
  EXPECT_EQ(at(now(), "result"), "null");
}

TEST_F(ByDays, AWholeDayOfTicksRunsTheClockOutAndStoresTimeOnlyOnceAMinute) {
  ONLY_ON_ONE_NODE("A day of heartbeats would take minutes.");
  start(1);
  play("Aa");
  for (Client* client : {&south, &north, &watcher}) client->hang_up();
  const int batches_before = world.store.batches;
  for (Millis passed{}; passed < 24h + 1min; passed += limits::longest_charged_stall) {
    world.clock.elapsed += limits::longest_charged_stall;
    world.service().tick();
    world.settle();
  }
  EXPECT_NEAR(world.store.batches - batches_before, 24 * 60, 5);
  EXPECT_EQ(pushed_to("Ama"), (Kinds{"your_turn", "time_low", "lost"}));
}

TEST_F(ByDays, AnOutageCostsNobodyTime) {
  start(1);
  play("Aa");
  world.restart(30 * 24h);
  later(0h);
  EXPECT_EQ(hours_left("south"), 24);
}

TEST_F(ByDays, NothingIsClaimedCalledOffOrWithdrawnBecauseAPageHasClosed) {
  start(3, R"(,"opponent":"anyone")");
  north.hang_up();
  world.pass(limits::stranger_wait + 5s);
  EXPECT_EQ(outcome(sow('A')), "sown");
  world.pass(limits::claim_wait + 5s);
  EXPECT_EQ(at(now(), "presence/claim_in_ms"), "null");
  EXPECT_EQ(south.tries("claim"), "not_allowed/not_this_table");

  south.ask("resign");
  south.ask("offer", R"("what":"rematch")");
  south.hang_up();
  world.pass(limits::rematch_offer_wait + 5s);
  north.come_back();
  const Json next = watcher.go_to(at(north.ask("accept", R"("what":"rematch")"), "rematch"));
  EXPECT_EQ(at(next, "clock/days"), "3");
  EXPECT_EQ(at(next, "status"), "playing");
}

TEST_F(ByDays, AnEventCannotHaveThemAndTheirNumberIsLimited) {
  EXPECT_EQ(south.tries("create_event", R"("title":"T","clock":{"days":1})"), "bad_request");
  for (const char* days : {"0", "15", "1.5", "\"3\""}) {
    EXPECT_EQ(outcome(south.create(R"("clock":{"days":)" + std::string(days) + "}")), "bad_request") << days;
  }
}

TEST_F(ByDays, TheInviterMayTakeTheFirstTurnAndTheFriendsDaysBeginWhenTheySit) {
  south.create(R"("clock":{"days":1})");
  watcher.go_to(south.table);
  const std::string early = R"("before_start":true)";
  EXPECT_EQ(outcome(sow('C')), "not_started");
  const Json first = sow('C', early);
  EXPECT_EQ(at(first, "status"), "waiting");
  EXPECT_EQ(at(first, "clock/running"), "null");
  EXPECT_EQ(outcome(sow('A', early)), "sown");
  EXPECT_EQ(south.tries("sow", R"("ply":2,"move":"a",)" + early), "not_your_turn");

  later(5 * 24h);
  north.come_back();
  EXPECT_EQ(at(north.go_to(south.table, "join"), "ply"), "2");
  EXPECT_EQ(hours_left("north"), 24);
  EXPECT_EQ(pushed_to("Ama"), Kinds{"sat_down"});
  south.come_back();
  EXPECT_EQ(at(south.ask("sow", R"("ply":0,"move":"C")"), "status"), "waiting") << "A repeat gets the same answer.";
}

TEST_F(ByDays, NobodyMovesFirstAgainstALiveClockOrAStrangerOrToEndTheGame) {
  for (const char* fields : {R"("clock":{"initial_ms":60000,"increment_ms":0})", R"("opponent":"anyone")",
                             R"("position":"0-0-0-0-0-1-1-1-1-1-1-1-20-21-S")"}) {
    south.create(fields);
    EXPECT_EQ(south.tries("sow", R"("ply":0,"move":"F","before_start":true)"), "not_started") << fields;
  }
}

}  // namespace
}  // namespace pitstone::testing
