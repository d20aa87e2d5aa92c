// Each finished game and each turn is announced exactly once, however it came about and however many nodes hear of it.
#include "tests/support/client.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class Announcements : public AtATable {
 protected:
  // Gives the turns and the finished games that all nodes together have announced, as in "2/1".
  std::string announced() {
    world.pass(2s);
    const auto total = [&](const std::string& metric) {
      int sum = 0;
      for (const Node& node : world.nodes) {
        const std::string text = node.service->metrics();
        sum += std::stoi(text.substr(text.find(' ', text.find("\npitstone_" + metric + " "))));
      }
      return std::to_string(sum);
    };
    return total("turns_total") + "/" + total("games_finished_total");
  }
};

ALSO_ON_THREE_NODES(Announcements);

TEST_F(Announcements, TheFirstTurnCountsAndAnExtraTurnDoesNot) {
  sit_down();
  EXPECT_EQ(announced(), "1/0");
  play("C");
  EXPECT_EQ(announced(), "1/0");
  play("Aa");
  EXPECT_EQ(announced(), "3/0");
}

TEST_F(Announcements, AGamePlayedToItsEnd) {
  sit_down();
  play_to_the_end();
  EXPECT_TRUE(announced().ends_with("/1"));
}

TEST_F(Announcements, AResignationAndThenARematch) {
  sit_down();
  play("Aa");
  south.ask("resign");
  EXPECT_EQ(announced(), "3/1");
  south.ask("offer", R"("what":"rematch")");
  north.ask("accept", R"("what":"rematch")");
  EXPECT_EQ(announced(), "4/1");
}

TEST_F(Announcements, AClockThatRunsOut) {
  sit_down(R"("clock":{"initial_ms":10000,"increment_ms":0})");
  play("Aa");
  world.pass(11s);
  EXPECT_EQ(announced(), "3/1");
}

TEST_F(Announcements, AMoveThatWasStoredByACommitThatSeemedToFail) {
  sit_down();
  play("Aa");
  world.store.commits = FaultyStore::Commits::fail_after_storing;
  EXPECT_EQ(south.tries("sow", R"("ply":2,"move":"D")"), "unavailable");
  world.store.commits = FaultyStore::Commits::succeed;
  world.pass(5s);
  EXPECT_EQ(announced(), "4/0");
}

TEST_F(Announcements, LoadingAFinishedGameAnnouncesNothing) {
  sit_down();
  play("Aa");
  south.ask("resign");
  world.restart();
  EXPECT_EQ(at(south.come_back(), "status"), "over");
  EXPECT_EQ(announced(), "0/0");
}

}  // namespace
}  // namespace pitstone::testing
