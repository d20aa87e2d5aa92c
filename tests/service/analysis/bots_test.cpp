// Playing against a bot: its moves, its clock, and how it answers offers.
#include "server/store/maintenance.hpp"
#include "tests/support/client.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

constexpr Millis any_pause = 6s;

class AgainstABot : public AtATable {
 protected:
  void face(int level, const std::string& fields = "") {
    const std::string bot = R"("opponent":"bot","level":)" + std::to_string(level);
    ASSERT_EQ(at(south.create(bot + (fields.empty() ? "" : "," + fields)), "status"), "playing");
    watcher.go_to(south.table);
  }

  // Ama plays her first legal move, if it is her turn. Says whether the game goes on.
  bool take_a_turn() {
    const Json table = south.ask("watch");
    if (outcome(table) != "table") return true;
    if (at(table, "position/turn") == at(table, "you")) {
      south.ask("sow", R"("ply":)" + at(table, "ply") + R"(,"think_ms":0,"move":")" + at(table, "legal/0") + "\"");
    }
    return at(table, "status") == "playing";
  }
};

ALSO_ON_THREE_NODES(AgainstABot);

TEST_F(AgainstABot, ItIsNamedAndPresentAndAnswersAfterAHumanPause) {
  face(3);
  EXPECT_EQ(at(now(), "seats/north/name") + at(now(), "seats/north/level"), "Bot, level 33");
  EXPECT_FALSE(now()["seats"]["south"].contains("level"));
  play("A");
  world.pass(400ms);
  EXPECT_EQ(history(), "A");
  world.pass(any_pause);
  EXPECT_EQ(at(south.last("sown"), "by"), "north");
  EXPECT_EQ(at(watcher.last("presence"), "north"), "true");
}

TEST_F(AgainstABot, ItAnswersEvenALongSowingWithinThreeSeconds) {
  face(1, R"("position":"30-1-1-1-1-1-1-1-1-1-1-1-0-0-S")");
  play("A");
  world.pass(2900ms);
  EXPECT_EQ(at(south.last("sown"), "by"), "north");
}

TEST_F(AgainstABot, ItOpensTheGameWhenItSitsSouth) {
  face(1, R"("seat":"north")");
  world.pass(any_pause);
  EXPECT_EQ(at(now(), "history/0/by"), "south");
}

TEST_F(AgainstABot, SomeoneLeftWaitingMayInviteOne) {
  south.create(R"("opponent":"anyone")");
  watcher.go_to(south.table);
  EXPECT_EQ(watcher.tries("invite_bot"), "not_seated");
  EXPECT_EQ(south.tries("invite_bot", R"("level":6)"), "bad_request");
  EXPECT_EQ(at(south.ask("invite_bot"), "seats/north/level"), "2");
  EXPECT_EQ(south.tries("invite_bot"), "not_allowed/too_late");
  EXPECT_EQ(at(north.ask("list_tables"), "open"), "[]");
  EXPECT_EQ(at(north.go_to(south.table, "join"), "you"), "null");
  EXPECT_EQ(at(south.ask("list_tables"), "mine/0/seats/north/name"), "Bot, level 2");
}

TEST_F(AgainstABot, NobodyTakesItsSeatOrClaimsAWinFromIt) {
  face(1, R"("clock":{"initial_ms":3600000,"increment_ms":0})");
  play("A");
  world.pass(3min);
  EXPECT_EQ(at(south.ask("claim"), "code"), "not_allowed");
  face(1);
  world.pass(3min);
  EXPECT_EQ(at(south.ask("invite_back"), "code"), "not_allowed");
}

TEST_F(AgainstABot, ItResumesAfterARestartWithNobodyThere) {
  face(2);
  world.search_stalled = true;
  play("A");
  world.pass(any_pause);
  ASSERT_EQ(history(), "A");
  world.restart(1h);
  world.search_stalled = false;
  world.pass(1min);
  EXPECT_EQ(at(watcher.come_back(), "position/turn"), "south");
}

TEST_F(AgainstABot, ItGrantsATakebackAndDropsTheMoveThatItHadInMind) {
  face(2);
  play("A");
  world.pass(2 * limits::tick);
  EXPECT_EQ(at(south.ask("offer", R"("what":"takeback")"), "history"), "[]");
  world.pass(any_pause);
  EXPECT_EQ(history(), "");
  play("B");
  world.pass(any_pause);
  EXPECT_GT(history().size(), 1U);
}

TEST_F(AgainstABot, ItPlaysOnAndThenGrantsARematchWithTheSeatsSwapped) {
  face(1);
  EXPECT_EQ(south.tries("offer", R"("what":"draw")"), "not_allowed/bot_plays_on");
  south.ask("resign");
  const std::string rematch = at(south.ask("offer", R"("what":"rematch")"), "rematch");
  world.pass(any_pause);
  const Json table = south.go_to(rematch);
  EXPECT_EQ(at(table, "you") + at(table, "seats/south/level") + at(table, "history/0/by"), "north1south");
}

TEST_F(AgainstABot, ItAgreesToStopAndCountUnlessThatBeatsIt) {
  for (const auto& [stores, answer] :
       {std::pair("22-20", "not_allowed/bot_plays_on"), std::pair("21-21", "table"), std::pair("20-22", "table")}) {
    south.table.clear();
    const Json table = south.ask("create", R"("game":"oware","opponent":"bot","position":"1-1-1-0-0-0-1-1-1-0-0-0-)" +
                                               std::string(stores) + "-S\"");
    south.table = at(table, "table");
    EXPECT_EQ(south.tries("offer", R"("what":"stop")"), answer) << stores;
  }
}

TEST_F(AgainstABot, ItHurriesToKeepItsClock) {
  face(2, R"("clock":{"initial_ms":3000,"increment_ms":0})");
  while (take_a_turn()) world.pass(limits::tick);
  EXPECT_NE(at(now(), "reason"), "timeout");
}

TEST_F(AgainstABot, TheTopLevelWinsAWonPosition) {
  face(top_level, R"("seat":"north","position":"0-0-3-1-2-1-1-2-0-2-1-1-17-17-S")");
  while (take_a_turn()) world.pass(any_pause);
  EXPECT_EQ(at(now(), "result"), "south");
}

TEST_F(AgainstABot, AGameEndsWholeThroughFailingCommitsAndRestarts) {
  ONLY_ON_ONE_NODE("It counts or fails the commits of one node.");
  std::mt19937 chance(8);
  for (int game = 0; game < 2; ++game) {
    face(1);
    for (int step = 0; take_a_turn(); ++step) {
      ASSERT_LT(step, 2000) << "The game hangs.";
      world.store.commits = static_cast<FaultyStore::Commits>(chance() % 3 == 0 ? chance() % 3 : 0);
      world.search_stalled = chance() % 4 == 0;
      world.pass(Millis(chance() % 3000));
      world.store.commits = FaultyStore::Commits::succeed;
      if (chance() % 6 > 0) continue;
      world.restart();
      south.come_back();
      watcher.come_back();
    }
    world.pass(3 * limits::housekeeping_interval);
  }
  EXPECT_EQ(check(world.database, [](const std::string& problem) { ADD_FAILURE() << problem; }).problems, 0);
}

}  // namespace
}  // namespace pitstone::testing
