// A host who pauses a game, adds time or takes a move back.
#include "tests/support/at_an_event.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class Arbiter : public AtAnEvent {
 protected:
  // Both players have moved, so South's clock is running.
  void start(const std::string& more = "") {
    open(R"("format":"swiss","clock":{"initial_ms":60000,"increment_ms":0})" + more, 2);
    host_does("start_round");
    sit(1);
    const bool first_is_south = at(game(), "you") == "south";
    south = &guest(first_is_south ? 1 : 2);
    north = &guest(first_is_south ? 2 : 1);
    ASSERT_EQ(south->tries("sow", R"("ply":0,"move":"A")"), "sown");
    ASSERT_EQ(north->tries("sow", R"("ply":1,"move":"a")"), "sown");
  }
  std::string rule(const std::string& action, const std::string& fields = "") {
    std::string answer = host_tries(action, R"("table":")" + guest(1).table + "\"" + fields);
    world.pass(limits::tick);
    return answer;
  }
  Json game() { return guest(1).ask("watch"); }
  int seconds_left(const std::string& seat) { return (game()["clock"][seat + "_ms"].get<int>() + 500) / 1000; }
  std::string notes() {
    std::string kinds;
    const Json table = game();
    for (const Json& note : table["notes"]) kinds += at(note, "kind") + " ";
    return kinds;
  }

  Client* south = nullptr;
  Client* north = nullptr;
};
ALSO_ON_THREE_NODES(Arbiter);

TEST_F(Arbiter, APauseStopsMovesAndEveryClockThroughARestart) {
  start(R"(,"time_limit_ms":60000)");
  world.pass(10s);
  EXPECT_EQ(rule("pause_game"), "event");
  EXPECT_EQ(rule("pause_game"), "event");
  EXPECT_EQ(south->tries("sow", R"("ply":2,"move":"B")"), "not_allowed/paused");
  world.restart();
  come_back(host);
  for (Client& each : guests) each.come_back();
  world.pass(90s);
  EXPECT_EQ(at(game(), "paused") + at(game(), "legal"), "true[]");

  EXPECT_EQ(rule("resume_game"), "event");
  EXPECT_EQ(seconds_left("south"), 50);
  EXPECT_EQ(notes(), "paused resumed ");
  EXPECT_EQ(south->tries("sow", R"("ply":2,"move":"B")"), "sown");
  world.pass(45s);
  EXPECT_EQ(at(game(), "status"), "playing");
  world.pass(6s);
  EXPECT_EQ(at(desk(), "meetings/0/how"), "time_up");
}

TEST_F(Arbiter, TimeIsAddedOnceAndOutlastsATakeback) {
  start();
  south->ask("sow", R"("ply":2,"move":"B")");
  for (int tap = 0; tap < 2; ++tap) EXPECT_EQ(rule("add_time", R"(,"seat":"south","ms":30000,"once":"a")"), "event");
  EXPECT_EQ(seconds_left("south"), 90);
  EXPECT_EQ(at(game(), "notes/0/ms"), "30000");

  EXPECT_EQ(rule("take_back", R"(,"ply":1)"), "stale_ply");
  for (int tap = 0; tap < 2; ++tap) EXPECT_EQ(rule("take_back", R"(,"ply":2,"once":"b")"), "event");
  EXPECT_EQ(at(game(), "ply"), "2");
  EXPECT_EQ(seconds_left("south"), 90);
  EXPECT_EQ(notes(), "time_added arbiter_takeback ");
  EXPECT_EQ(south->tries("sow", R"("ply":2,"move":"B")"), "stale_ply") << "A resent move must not undo the ruling.";
}

TEST_F(Arbiter, ARulingDoesNotReachTheNextGameOfAMatch) {
  start(R"(,"best_of":3)");
  rule("pause_game");
  EXPECT_EQ(north->tries("resign"), "table");
  EXPECT_EQ(rule("resume_game"), "not_allowed/not_this_meeting");
  sit(1);
  EXPECT_EQ(notes(), "");
  EXPECT_EQ(at(you(1), "meeting/paused"), "false");
}

TEST_F(Arbiter, ABotWaitsDuringAPauseAndThenPlaysOn) {
  open(R"("format":"swiss")", 1);
  host_does("add_bots", R"("count":1,"level":1)");
  host_does("pair", R"("south":2,"north":1)");
  host_does("start_round");
  guest(1).table = at(you(1), "table");
  EXPECT_EQ(rule("add_time", R"(,"seat":"south","ms":1000)"), "not_allowed/no_clock");
  rule("pause_game");
  guest(1).ask("join");
  world.pass(5s);
  EXPECT_EQ(at(game(), "ply"), "0");
  rule("resume_game");
  world.pass(5s);
  EXPECT_NE(at(game(), "ply"), "0");
}

}  // namespace
}  // namespace pitstone::testing
