// Matches of several games.
#include "tests/support/at_an_event.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class Matches : public AtAnEvent {
 protected:
  void start(const std::string& settings) {
    open(R"("format":"swiss",)" + settings, 2);
    ASSERT_EQ(host_tries("start_round"), "event");
  }
  void draw() {
    sit(1);
    guest(1).ask("offer", R"("what":"draw")");
    ASSERT_EQ(at(guest(2).ask("accept", R"("what":"draw")"), "result"), "draw");
  }
};
ALSO_ON_THREE_NODES(Matches);

TEST_F(Matches, SeatsAlternateAndResigningLosesOneGame) {
  start(R"("best_of":5)");
  std::string seats;
  for (const int winner : {2, 1, 1}) {
    win(winner);
    seats += at(guest(1).last("table"), "you").front();
  }
  EXPECT_TRUE(seats == "sns" || seats == "nsn") << seats;
  sit(1);
  const Json table = guest(1).ask("watch");
  EXPECT_EQ(at(table, "event/game") + " of " + at(table, "event/games"), "4 of 5");
  EXPECT_EQ(at(table, "event/wins/" + at(table, "you")), "2");

  win(1);
  EXPECT_EQ(at(you(1), "points"), "1");
  EXPECT_EQ(you(1)["history"][0]["tables"].size(), 4U) << "A fifth game could not change the result.";
  EXPECT_EQ(at(you(1), "history/0/stones"), "null");
}

TEST_F(Matches, DrawsCanDecideOneEarlyOrLeaveItLevel) {
  start(R"("best_of":4)");
  win(1);
  draw();
  draw();
  EXPECT_EQ(at(you(1), "meeting/game"), "4");
  win(2);
  EXPECT_EQ(at(you(1), "history/0/result"), "draw");
}

TEST_F(Matches, APairOfGamesStillEndsWithAResignation) {
  start(R"("games":2)");
  win(1);
  EXPECT_EQ(at(you(1), "history/0/how"), "conceded");
  EXPECT_EQ(host_tries("configure", R"("best_of":3)"), "not_allowed/started");
}

}  // namespace
}  // namespace pitstone::testing
