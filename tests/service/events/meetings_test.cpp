// A meeting from its call to its result: reserved seats, pairs of games, time limits and wooden boards.
#include "tests/support/at_an_event.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class Meetings : public AtAnEvent {
 protected:
  // Guest 1 is South and guest 2 North in meeting 1.
  void start(const std::string& settings = "", int guest_count = 2) {
    open(R"("format":"swiss")" + (settings.empty() ? "" : "," + settings), guest_count);
    ASSERT_EQ(host_tries("pair", R"("south":1,"north":2)"), "event");
    ASSERT_EQ(host_tries("start_round"), "event");
  }

  std::string result() { return at(you(1), "history/0/result") + "/" + at(you(1), "history/0/how"); }
  std::string report(int number, const std::string& winner) {
    return guest_tries(number, "report", R"("meeting":1,"result":")" + winner + "\"");
  }
};

ALSO_ON_THREE_NODES(Meetings);

TEST_F(Meetings, SeatsAreReservedAndNoClockRunsUntilBothAreSeated) {
  start(R"("clock":{"initial_ms":2000,"increment_ms":0})", 4);
  const std::string table = at(you(1), "table");
  EXPECT_EQ(at(guest(3).go_to(table, "join"), "you"), "null");
  EXPECT_EQ(at(guest(2).go_to(table, "watch"), "event/reserved"), "north");
  EXPECT_EQ(at(guest(1).go_to(table, "join"), "status"), "waiting");
  EXPECT_EQ(guest(1).tries("sow", R"("ply":0,"move":"A")"), "not_started");
  world.pass(1min);
  EXPECT_EQ(at(on_wall(), "meetings/0/seated"), R"({"north":false,"south":true})");

  const Json seated = guest(2).ask("join");
  EXPECT_EQ(at(seated, "status"), "playing");
  EXPECT_EQ(at(seated, "clock/south_ms"), "2000");
  EXPECT_EQ(state_of(1), "playing/2");
}

TEST_F(Meetings, PlayersCannotCallOffListOrHandOnAnEventsTable) {
  start();
  sit(1);
  for (const char* type : {"abort", "carry_seat", "invite_back"}) {
    EXPECT_EQ(guest(1).tries(type), "not_allowed/not_this_table") << type;
  }
  EXPECT_EQ(guest(1).tries("set_listed", R"("listed":true)"), "not_allowed/not_this_table");
  guest(1).ask("resign");
  EXPECT_EQ(guest(1).tries("offer", R"("what":"rematch")"), "not_allowed/not_this_table");
  const Json lists = guest(1).ask("list_tables");
  EXPECT_EQ(at(lists, "mine"), "[]");
  EXPECT_EQ(at(lists, "events/0/event"), code);
}

TEST_F(Meetings, APairOfGamesSwapsSeatsAndIsDecidedOnTotalStones) {
  start(R"("games":2)");
  const Json first = play_out(1)["position"]["stores"];
  ASSERT_NE(first[0], first[1]);
  EXPECT_EQ(state_of(1), "called/2");
  EXPECT_EQ(at(you(1), "meeting/stones/south"), first[0].dump());
  EXPECT_EQ(at(guest(1).go_to(at(you(1), "table")), "event/reserved"), "north");
  play_out(1);
  EXPECT_EQ(result(), "draw/played") << "Each played the same moves from each seat.";
  EXPECT_EQ(at(you(1), "history/0/stones"), R"({"north":48,"south":48})");
}

TEST_F(Meetings, ResigningEitherGameLosesTheWholePair) {
  start(R"("games":2)");
  const Json first = play_out(1);
  const int leader = at(first, "result") == "south" ? 1 : 2;
  win(3 - leader);
  EXPECT_EQ(result(), leader == 1 ? "north/conceded" : "south/conceded");

  host_does("start_round");
  win(1);
  EXPECT_EQ(you(1)["history"][1]["tables"].size(), 1U);
}

TEST_F(Meetings, RunningOutOfTimeLosesTheWholePair) {
  start(R"("games":2,"clock":{"initial_ms":5000,"increment_ms":0})");
  ASSERT_EQ(at(play_out(1, 2), "position/turn"), "south");
  world.pass(7s);
  EXPECT_EQ(result(), "north/conceded");
}

TEST_F(Meetings, AtTheTimeLimitStonesDecideAndAPauseStopsIt) {
  start(R"("time_limit_ms":60000)", 4);
  const Json stores = play_out(1, 5)["position"]["stores"];
  ASSERT_NE(stores[0], stores[1]);
  guest(4).go_to(at(you(4), "table"), "join");
  world.pass(30s);
  const Json left = host_does("pause")["desk"]["time_left_ms"];
  world.pass(5min);
  EXPECT_EQ(host_does("resume")["desk"]["time_left_ms"], left);
  world.pass(Millis(left.get<int>()) - 2s);
  EXPECT_EQ(state_of(1), "playing/2");
  world.pass(3s);
  EXPECT_EQ(result(), stores[0] > stores[1] ? "south/time_up" : "north/time_up");
  EXPECT_EQ(at(guest(2).last("table"), "reason"), "settled");
  EXPECT_EQ(at(you(4), "history/0/how"), "forfeit");
  EXPECT_EQ(at(you(4), "points"), "1");
}

TEST_F(Meetings, ARestartCostsTheTimeLimitNothing) {
  start(R"("time_limit_ms":600000,"boards":[1])");
  world.pass(4min);
  world.restart(1h);
  come_back(wall);
  EXPECT_NEAR(wall.last("event")["wall"]["time_left_ms"].get<double>(), 360'000, 1500);
}

TEST_F(Meetings, AGuestWhoNeverComesForfeitsAndIsNotPairedAgain) {
  start("", 4);
  guest(1).go_to(at(you(1), "table"), "join");
  guest(1).hang_up();
  guest(2).hang_up();
  win(3);
  world.pass(limits::gone_after + 1s);
  come_back(guest(1));
  EXPECT_EQ(result(), "south/forfeit") << "A locked phone costs someone who is seated nothing.";
  EXPECT_EQ(at(host_does("start_round"), "desk/guests/1/status"), "resting");
}

TEST_F(Meetings, LeavingForfeits) {
  start();
  play_out(1, 3);
  guest_tries(1, "leave");
  EXPECT_EQ(result(), "north/forfeit");
  EXPECT_EQ(at(guest(2).last("table"), "result"), "north");
  EXPECT_EQ(host_tries("start_round"), "not_allowed/too_few");
}

TEST_F(Meetings, TheNextRoundCanStartByItself) {
  start(R"("break_ms":30000,"rounds":2)");
  EXPECT_EQ(host_tries("start_round"), "not_allowed/round_in_play");
  EXPECT_EQ(host_tries("start_round", R"("round":1)"), "event");
  win(1);
  EXPECT_EQ(state_of(1), "waiting/next_round");
  EXPECT_NEAR(guest(1).last("event")["next_round_in_ms"].get<double>(), 30'000, 500);
  world.pass(31s);
  win(1);
  EXPECT_EQ(state_of(1), "done");
  EXPECT_EQ(host_tries("resume"), "not_allowed/no_rounds_left");
  host_does("configure", R"("rounds":3)");
  EXPECT_EQ(at(host_does("resume"), "phase"), "running");
}

TEST_F(Meetings, AtABoardOneReportsAndTheOtherConfirms) {
  start(R"("boards":[1])", 4);
  EXPECT_EQ(at(you(1), "table"), "null");
  EXPECT_NE(at(you(3), "table"), "null");
  EXPECT_EQ(report(3, "south"), "not_allowed/not_this_meeting");
  EXPECT_EQ(guest_tries(3, "report", R"("meeting":2,"result":"south")"), "not_allowed/not_this_meeting");
  report(1, "south");
  EXPECT_EQ(at(you(2), "meeting/reports/south"), "south");
  EXPECT_EQ(at(on_wall(), "meetings/0/reports/south"), "null");
  report(2, "south");
  EXPECT_EQ(result(), "south/reported");
  EXPECT_EQ(report(2, "south"), "event");
  EXPECT_EQ(report(2, "north"), "not_allowed/too_late");
}

TEST_F(Meetings, ADisputeWaitsForTheHostAndALoneReportDoesNot) {
  start(R"("boards":[1])");
  report(1, "south");
  report(2, "north");
  guest_tries(2, "leave");
  world.pass(limits::report_wait + 1s);
  EXPECT_EQ(at(desk(), "meetings/0/status"), "disputed");
  host_does("settle", R"("meeting":1,"result":"draw")");
  EXPECT_EQ(result(), "draw/host");

  host_does("bring_in", R"("guest":2)");
  host_does("start_round");
  guest_tries(1, "report", R"("meeting":2,"result":"draw")");
  world.pass(limits::report_wait + 1s);
  EXPECT_EQ(at(you(1), "points"), "1");
}

TEST_F(Meetings, APocketedPhoneAtABoardHasNotLeft) {
  start(R"("boards":[1],"time_limit_ms":60000)");
  guest(1).hang_up();
  guest(2).hang_up();
  world.pass(limits::gone_after + 1min);
  EXPECT_EQ(at(desk(), "guests/0/status"), "playing");
  EXPECT_EQ(at(desk(), "guests/0/gone"), "false");
  EXPECT_EQ(at(desk(), "meetings/0/time_left_ms"), at(desk(), "time_left_ms"));
  host_does("settle", R"("meeting":1,"result":"south")");
  EXPECT_EQ(at(desk(), "guests/0/gone"), "false");
  EXPECT_EQ(at(host_does("start_round"), "desk/guests/0/status"), "called");
}

TEST_F(Meetings, AGuestWithNoPhoneGetsTheBoardAndIsScoredByTheHost) {
  open(R"("format":"swiss","tables":3,"boards":[2])", 3);
  host_does("add_guest", R"("name":"Nana")");
  host_does("pair", R"("south":4,"north":1)");
  host_does("start_round");
  EXPECT_EQ(at(you(1), "meeting/number"), "2");
  EXPECT_EQ(at(you(1), "meeting/board"), "true");
  EXPECT_EQ(at(you(2), "meeting/board"), "false");
  guest_tries(1, "seated", R"("meeting":1)");
  EXPECT_EQ(state_of(1), "playing/4");
  host_does("settle", R"("meeting":1,"result":"south")");
  EXPECT_EQ(at(on_wall(), "standings/0/name"), "Nana");
}

TEST_F(Meetings, EachTableHasOneOfTheHostsPrompts) {
  start(R"("prompts":["Who taught you?","What brought you here?"])", 4);
  EXPECT_EQ(at(you(2), "meeting/prompt"), "Who taught you?");
  EXPECT_EQ(at(you(3), "meeting/prompt"), "What brought you here?");
}

}  // namespace
}  // namespace pitstone::testing
