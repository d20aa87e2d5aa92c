// Moves that are stored in `recent`, but not yet copied to their table's journal.
#include "server/store/maintenance.hpp"
#include "tests/support/client.hpp"

namespace pitstone::testing {
namespace {

class MovesOutsideTheJournal : public AtATable {
 protected:
  MovesOutsideTheJournal() {
    sit_down(R"("clock":{"initial_ms":3600000,"increment_ms":0})");
    play("AaFf");
  }

  std::int64_t filed() { return world.database.integer("SELECT count(*) FROM journal WHERE fact LIKE '%moved%'"); }

  std::string problems() {
    std::string found;
    check(world.database, [&](const std::string& problem) { found += problem; });
    return found;
  }

  void restart() {
    world.restart();
    for (Client* client : {&south, &north, &watcher}) client->come_back();
  }
};

TEST_F(MovesOutsideTheJournal, TheyAreInListsDeadlinesAndTheTableAfterARestart) {
  world.pass(3s);
  play("C");
  ASSERT_EQ(filed(), 2);
  const Json before = now();
  const Millis deadline = world.real_store.summary_of(south.table).value().wake_time.value();
  EXPECT_GT(deadline, Millis(world.database.integer("SELECT deadline_ms FROM rooms")));
  EXPECT_EQ(world.real_store.resume("").wake_times.at(0).second, deadline);
  EXPECT_EQ(world.real_store.tables_of(south.player).at(0).ply, 5);
  restart();
  EXPECT_EQ(now()["history"], before["history"]);
  EXPECT_EQ(problems(), "");
}

TEST_F(MovesOutsideTheJournal, AnyOtherEntryFilesThemFirstAndARestartDoesNotCountThemTwice) {
  north.ask("offer", R"("what":"draw")");
  EXPECT_EQ(filed(), 4);
  play("C");
  restart();
  EXPECT_EQ(history(), "AaFfC");
  EXPECT_EQ(problems(), "");
}

TEST_F(MovesOutsideTheJournal, TheyAreFiledInTime) {
  world.pass(RecentMoves::longest_wait + 2 * limits::housekeeping_interval);
  EXPECT_EQ(filed(), 4);
  EXPECT_EQ(problems(), "");
}

TEST_F(MovesOutsideTheJournal, TheyAreFiledWhenManyOthersFollowAndThenDeleted) {
  world.database.run("INSERT INTO recent SELECT ?, room, 1, 0, 0, fact, 0, turn, 0, 0, 0 FROM recent LIMIT 1",
                     RecentMoves::most_rows + 10);
  restart();
  world.pass(2 * limits::housekeeping_interval);
  EXPECT_EQ(filed(), 4);
  EXPECT_EQ(world.database.integer("SELECT count(*) FROM recent WHERE id < 10"), 0);
  EXPECT_EQ(problems(), "");
}

TEST_F(MovesOutsideTheJournal, ACommitThatIsRolledBackLeavesThemAsTheyWere) {
  for (const bool files_them : {false, true}) {
    world.database.script("CREATE TEMP TRIGGER jam AFTER UPDATE ON server BEGIN SELECT raise(ABORT, 'jammed'); END");
    EXPECT_EQ(outcome(files_them ? south.ask("resign") : sow('C')), "unavailable");
    world.database.script("DROP TRIGGER jam");
    world.pass(2 * limits::housekeeping_interval);
    EXPECT_EQ(history(), "AaFf");
  }
  play_to_the_end();
  EXPECT_EQ(filed(), now()["ply"]);
  EXPECT_EQ(problems(), "");
}

TEST_F(MovesOutsideTheJournal, OneThatIsMissingIsNoticed) {
  world.database.script("DELETE FROM recent WHERE seq = 6");
  EXPECT_EQ(problems(), "Table " + south.table + ": entry 6 is missing.");
}

}  // namespace
}  // namespace pitstone::testing
