// Bots as guests at an event, and the evaluation that the wall may show.
#include "tests/support/at_an_event.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class BotsAtAnEvent : public AtAnEvent {
 protected:
  void add_bots(int count) {
    ASSERT_EQ(host_tries("add_bots", R"("level":1,"count":)" + std::to_string(count)), "event");
  }

  int facing(int bot, int people) {
    for (int number = 1; number <= people; ++number) {
      if (!you(number)["meeting"].is_null() && opponent_of(number) == bot) return number;
    }
    return 0;
  }
};

ALSO_ON_THREE_NODES(BotsAtAnEvent);

TEST_F(BotsAtAnEvent, ALoneBotFillsTheOddSeatAndGivesNoHelp) {
  open(R"("format":"swiss")", 3);
  add_bots(1);
  EXPECT_EQ(at(desk(), "guests/3/level") + at(desk(), "guests/0/level"), "1null");
  host_does("start_round");
  const int number = facing(4, 3);
  ASSERT_NE(number, 0);
  Client& client = guest(number);
  EXPECT_EQ(at(client.go_to(at(you(number), "table"), "join"), "status"), "playing");
  EXPECT_EQ(client.tries("analyse"), "not_allowed/live_game");
  world.pass(20s);
  const Json table = client.ask("watch");
  ASSERT_EQ(client.tries("sow", R"("ply":)" + at(table, "ply") + R"(,"move":")" + at(table, "legal/0") + "\""), "sown");
  EXPECT_EQ(client.tries("offer", R"("what":"takeback")"), "not_allowed/bot_plays_on");
}

TEST_F(BotsAtAnEvent, ALoneBotSitsOutOfAnEvenField) {
  open(R"("format":"swiss")", 2);
  add_bots(1);
  host_does("start_round");
  EXPECT_EQ(state_of(1), "called/2");
  EXPECT_EQ(at(host_does("history", R"("guest":3)"), "meetings"), "[]") << "Nor does it get a bye.";
}

TEST_F(BotsAtAnEvent, ALoneBotStaysOutOfAKnockout) {
  open(R"("format":"knockout")", 3);
  add_bots(1);
  host_does("start_round");
  EXPECT_EQ(at(desk(), "counts/playing"), "2");
  EXPECT_EQ(facing(4, 3), 0);
}

TEST_F(BotsAtAnEvent, AMixerSeatsPeopleTogetherFirst) {
  open("", 3);
  add_bots(1);
  host_does("start_round");
  EXPECT_EQ(state_of(1), "called/2");
  EXPECT_EQ(state_of(3), "waiting/nobody_free");
  world.pass(20s);
  EXPECT_EQ(state_of(3), "called/4");
}

TEST_F(BotsAtAnEvent, ARoomOfThemPlaysAnEveningThroughARestart) {
  open(R"("format":"knockout")", 0);
  add_bots(3);
  host_does("start_round");
  world.pass(10s);
  world.restart();
  come_back(host);
  for (int minutes = 0; minutes < 20 && at(host.last("event"), "phase") != "ended"; ++minutes) {
    world.pass(1min);
    host_does("start_round");
  }
  EXPECT_EQ(at(host.last("event"), "phase"), "ended");
  EXPECT_EQ(at(desk(), "meetings/0/how"), "played");
}

TEST_F(BotsAtAnEvent, ADrawBetweenBotsDoesNotHoldUpAKnockout) {
  open(R"("format":"knockout")", 0);
  add_bots(2);
  host_does("start_round");
  host_does("settle", R"("meeting":1,"result":"draw")");
  EXPECT_EQ(desk()["meetings"].size(), 1U);
  EXPECT_EQ(at(host.last("event"), "phase"), "ended");
}

TEST_F(BotsAtAnEvent, AGuestWhoWalksOffFreesTheStandInWhichTakesNoPlace) {
  open(R"("format":"swiss")", 1);
  add_bots(1);
  host_does("start_round");
  guest(1).go_to(at(you(1), "table"), "join");
  guest(1).hang_up();
  world.pass(limits::gone_after - 10s);
  EXPECT_EQ(at(desk(), "meetings/0/how"), "null");
  world.pass(20s);
  EXPECT_EQ(at(desk(), "meetings/0/how"), "forfeit");
  EXPECT_EQ(on_wall()["standings"].size(), 1U);
  EXPECT_EQ(at(on_wall(), "standings/0/guest"), "1");
}

TEST_F(BotsAtAnEvent, ABotThatIsBroughtBackCountsTowardsTheLimit) {
  open("", 0);
  add_bots(1);
  host_does("remove_bots");
  add_bots(limits::event_bots);
  EXPECT_EQ(host_tries("bring_in", R"("guest":1)"), "too_many/bots");
}

TEST_F(BotsAtAnEvent, TheHostCanSendThemAllAway) {
  open("", 1);
  add_bots(3);
  EXPECT_EQ(host_tries("add_bots", R"("count":198)"), "too_many/bots");
  EXPECT_EQ(host_tries("let_back_in", R"("guest":2)"), "not_allowed/bot");
  host_does("start_round");
  world.pass(20s);
  ASSERT_EQ(at(you(1), "status"), "called");
  host_does("remove_bots");
  const Json listed = desk()["guests"];
  for (const Json& each : listed) EXPECT_EQ(at(each, "status") == "removed", !each["level"].is_null()) << each;
  EXPECT_EQ(at(you(1), "meeting"), "null");
}

TEST_F(BotsAtAnEvent, OnlyTheWallIsToldWhoLeadsAndOnlyIfTheHostSaysSo) {
  open(R"("game":"kalah")", 2);
  host_does("start_round");
  sit(1);
  wall.go_to(guest(1).table);
  EXPECT_EQ(wall.tries("analyse", R"("brief":true)"), "not_allowed/live_game");
  host_does("configure", R"("wall_evaluation":true)");
  EXPECT_EQ(wall.tries("analyse"), "study");
  EXPECT_EQ(at(wall.last("analysis"), "value") + at(wall.last("analysis"), "moves"), "10[]");
  EXPECT_EQ(wall.tries("review"), "not_allowed/live_game");

  Client bystander(world, "Cy");
  bystander.go_to(wall.table);
  EXPECT_EQ(bystander.tries("analyse"), "not_allowed/live_game");
  guest(1).ask("watch_event", named());
  EXPECT_EQ(guest(1).tries("analyse"), "not_allowed/live_game") << "A player gains nothing by opening the wall.";
}

}  // namespace
}  // namespace pitstone::testing
