// The SQLite store: its formats, a full disk and checking.
#include <fstream>

#include "server/service/people/tokens.hpp"
#include "server/store/journal/event_codec.hpp"
#include "server/store/maintenance.hpp"
#include "server/store/sqlite/schema.hpp"
#include "tests/support/client.hpp"

namespace pitstone::testing {
namespace {

sqlite::Database kept_database(std::size_t format) {
  std::ifstream file(std::string(PITSTONE_SOURCE_DIR) + "/tests/store/format-" + std::to_string(format) + ".sql");
  sqlite::Database database(":memory:", sqlite::Database::Access::read_write);
  database.script({std::istreambuf_iterator<char>(file), {}});
  return database;
}

std::string problems_in(sqlite::Database& database) {
  std::string problems;
  check(database, [&](const std::string& problem) { problems += problem; });
  return problems;
}

TEST(Formats, ADatabaseKeptFromEachOpensWhole) {
  for (std::size_t format = 1; format <= migrations().size(); ++format) {
    sqlite::Database database = kept_database(format);
    ASSERT_EQ(format_of(database), format) << "Keep a database of each format in tests/store/.";
    EXPECT_EQ(problems_in(database), "");
    ASSERT_EQ(format_of(database), format) << "Checking changes nothing.";
    migrate(database);

    SqliteStore store(database);
    const auto room = store.load_table("2F9L7K9");
    const Table table = applied({}, room.value().entries);
    EXPECT_EQ(room->people.at(0).name, "Ama 🐺");
    EXPECT_EQ(table.play->position().stores, (PerSeat<int>{1, 0}));
    EXPECT_EQ(table.history.back().left, (PerSeat<Millis>{62s, 60s}));
    SeededRandom random(1);
    const Tokens tokens(random, store.resume("").token_key);
    EXPECT_EQ(tokens.read("xWKJQQpIq8DbPMyAfy48gQWSjm7wOTR8oExnXR_VQ6Bw").value().device, *table.holder(Seat::south));
    EXPECT_EQ(table.ending, (Ending{Result::south, "resigned"}));
    EXPECT_EQ(table.notes.size(), 3U);
    EXPECT_EQ(applied({}, store.load_table(table.rematch.value())->entries).score().wins.north, 1);
  }
}

TEST(Formats, AKeptEventOpensWhole) {
  sqlite::Database database = kept_database(migrations().size());
  SqliteStore store(database);
  std::set<std::size_t> kinds;
  for (auto row = database.query("SELECT fact FROM event_journal"); row.next();)
    kinds.insert(decode_event_fact(row.text(0)).index());
  EXPECT_EQ(kinds.size(), std::variant_size_v<EventFact>) << "Keep an entry of every kind.";

  const Event event = store.load_event("F2RX2LL5").value();
  EXPECT_EQ(event.settings.title, "Thursday at the café");
  EXPECT_EQ(event.settings.clock, (TimeControl{5min, 2s}));
  EXPECT_EQ(event.settings.boards, std::vector{2});
  EXPECT_EQ(event.settings.prompts, std::vector<std::string>{"Who taught you?"});
  EXPECT_EQ(event.secret_hash, hash_of("PjONokJmvU-Tjav5lcnFOg"));
  EXPECT_EQ(event.phase, Phase::ended);
  EXPECT_EQ(event.guest(1).name, "Zoë 🐺");
  std::string outcomes;
  for (const Meeting& meeting : event.meetings)
    outcomes.append(spell(*meeting.how))
        .append(meeting.result ? ":" : " ")
        .append(meeting.result ? std::string(spell(*meeting.result)) + " " : "");
  EXPECT_EQ(outcomes, "conceded:south host:draw called_off ");
}

TEST(Formats, KeptMovesThatWereNotYetFiledAreThere) {
  sqlite::Database database = kept_database(3);
  migrate(database);
  SqliteStore store(database);
  const Table table = applied({}, store.load_table("2F77L66").value().entries);
  std::string moves;
  for (const MoveRecord& record : table.history) moves += record.move;
  EXPECT_EQ(moves, "AbDdFf");
  const auto deadlines = store.resume("").wake_times;
  EXPECT_EQ(std::map(deadlines.begin(), deadlines.end()).at("2F77L66"), 603137ms);
}

TEST(Formats, AMigrationHappensWholeOrNotAtAll) {
  sqlite::Database database = kept_database(1);
  const std::int64_t people = database.integer("SELECT count(*) FROM people");
  std::vector steps(migrations().begin(), migrations().end());
  steps.insert(steps.end(), {"ALTER TABLE people ADD COLUMN motto TEXT", "THIS STEP FAILS"});
  EXPECT_THROW(migrate(database, steps), StoreError);
  EXPECT_EQ(format_of(database), 1);

  steps.pop_back();
  migrate(database, steps);
  EXPECT_EQ(format_of(database, steps), steps.size());
  EXPECT_EQ(database.integer("SELECT count(*) FROM people WHERE motto IS NULL"), people);
  EXPECT_THROW(format_of(database), StoreError) << "It is now newer than this version.";
}

TEST(Checking, NamesTheTableAndTheFault) {
  const std::vector<std::pair<const char*, const char*>> faults{
      {"DELETE FROM journal WHERE room = 1 AND seq = 4", "Table 2F9L7K9: entry 4 is missing."},
      {"UPDATE journal SET fact = replace(fact, '\"a\"', '\"B\"')", "is an illegal move."},
      {"UPDATE journal SET fact = '{' WHERE room = 1 AND seq = 2", "Table 2F9L7K9: an entry is not a JSON object."},
      {"UPDATE journal SET play_ms = -1 WHERE room = 1", "Table 2F9L7K9: an entry has an impossible time."},
      {"UPDATE rooms SET result = 'north' WHERE id = 1", "Table 2F9L7K9: its summary disagrees with its journal."},
      {"UPDATE rooms SET seq = 2 WHERE id = 1", "Table 2F9L7K9: it has more entries than its summary says."},
      {"DELETE FROM people WHERE name = 'Bo'", "Table 2F9L7K9: the person in North's seat is missing."},
      {"DELETE FROM rooms WHERE id = 1", "Journal 1 belongs to no table."},
  };
  for (const auto& [damage, report] : faults) {
    sqlite::Database database = kept_database(1);
    database.script(damage);
    EXPECT_NE(problems_in(database).find(report), std::string::npos) << problems_in(database);
  }
}

using Storing = AtATable;

TEST_F(Storing, AGameWithAMoveInItIsNeverSwept) {
  south.create(R"("opponent":"local")");
  watcher.go_to(south.table);
  play("C");
  sit_down();
  EXPECT_TRUE(world.real_store.erase_unused_tables(Millis::max(), 0).tables.empty());
}

TEST_F(Storing, ASmallWriteThatStillFitsAFullDiskDoesNotRestartTheClocks) {
  sit_down(R"("clock":{"initial_ms":5000,"increment_ms":0})");
  play("Aa");
  world.database.script("PRAGMA max_page_count = 1");
  std::string filling;
  for (int count = 0; count < 100 && filling != "unavailable"; ++count) filling = outcome(Client(world, "").create());
  ASSERT_EQ(filling, "unavailable");
  world.pass(60s);
  EXPECT_EQ(outcome(sow('B')), "unavailable");

  world.database.script("PRAGMA max_page_count = 100000");
  EXPECT_EQ(at(sow('B'), "clock/south_ms"), "5000");
  EXPECT_EQ(problems_in(world.database), "");
}

}  // namespace
}  // namespace pitstone::testing
