// The lists of tables, and matching strangers who ask to play anyone.
#include "tests/support/client.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

using FindingATable = AtATable;

constexpr const char* kalah = R"("game":"kalah")";

ALSO_ON_THREE_NODES(FindingATable);

TEST_F(FindingATable, ATableIsUnlistedUntilItsCreatorListsIt) {
  sit_down();
  EXPECT_EQ(at(watcher.ask("list_tables"), "public"), "[]");
  EXPECT_EQ(north.tries("set_listed", R"("listed":true)"), "not_allowed/not_creator");
  south.ask("set_listed", R"("listed":true)");
  const Json lists = watcher.ask("list_tables");
  EXPECT_EQ(at(lists, "public/0/seats/north/name") + at(lists, "public/0/watching") + at(lists, "mine"), "Bo1[]");
  north.ask("resign");
  EXPECT_EQ(at(watcher.ask("list_tables"), "public"), "[]");
}

TEST_F(FindingATable, MyTablesPutsUnfinishedGamesFirst) {
  sit_down();
  play("A");
  const std::string unfinished = south.table;
  sit_down();
  south.ask("resign");
  world.restart();
  north.come_back();
  const Json lists = north.ask("list_tables");
  EXPECT_EQ(at(lists, "mine/0/table") + at(lists, "mine/0/you") + at(lists, "mine/0/turn"), unfinished + "northnorth");
  EXPECT_EQ(at(lists, "mine/1/result") + at(lists, "mine/1/seats/south/name"), "northAma");
}

TEST_F(FindingATable, TwoWhoAskForAnyoneAtOnceMeet) {
  const int first = south.post("play_anyone", kalah);
  const int second = north.post("play_anyone", kalah);
  const Json third = watcher.ask("play_anyone", kalah);
  EXPECT_EQ(at(north.answer_to(second), "table"), at(south.answer_to(first), "table"));
  EXPECT_EQ(at(north.answer_to(second), "status"), "playing");
  EXPECT_EQ(at(third, "status"), "waiting");
  EXPECT_EQ(at(watcher.ask("play_anyone", kalah), "table"), at(third, "table"));
}

TEST_F(FindingATable, AnOpenTableIsOfferedOnlyWhileItsCreatorIsThere) {
  ONLY_ON_ONE_NODE("It expects every node to know of a hang-up at once.");
  south.table = at(south.ask("play_anyone", kalah), "table");
  EXPECT_EQ(at(north.ask("list_tables"), "open/0/table"), south.table);
  EXPECT_NE(at(watcher.ask("play_anyone", R"("game":"kalah-standard")"), "table"), south.table);
  watcher.hang_up();
  south.hang_up();
  EXPECT_EQ(at(north.ask("list_tables"), "open"), "[]");
  EXPECT_EQ(at(north.ask("play_anyone", kalah), "status"), "waiting");
}

TEST_F(FindingATable, ASeekerWhoseSeatIsSnatchedOpensAnotherTable) {
  watcher.table = at(south.ask("play_anyone", kalah), "table");
  watcher.post("join");
  const Json table = north.ask("play_anyone", kalah);
  EXPECT_EQ(at(table, "status"), "waiting");
  EXPECT_NE(at(table, "you"), "null");
}

}  // namespace
}  // namespace pitstone::testing
