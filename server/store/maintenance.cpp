#include "server/store/maintenance.hpp"

#include <fstream>
#include <system_error>
#include <utility>

#include "protocol/text.hpp"
#include "server/store/sqlite/schema.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "server/system/system.hpp"

namespace pitstone {
namespace {

namespace fs = std::filesystem;

// Returns the number of entries. Throws BrokenJournal or StoreError.
std::int64_t check_table(Store& store, const TableCode& code) {
  const auto stored = store.load_table(code);
  if (!stored) throw BrokenJournal("it cannot be found by its code");
  const Table table = applied({.code = code}, stored->entries);
  if (summarise(table) != store.summary_of(code)) throw BrokenJournal("its summary disagrees with its journal");
  for (const Seat seat : both_seats) {
    if (table.holder(seat) && !table.bot_in(seat) && !store.find_person(*table.holder(seat))) {
      throw BrokenJournal("the person in " + title(seat) + "'s seat is missing");
    }
  }
  return table.seq;
}

// The same for an event. Its tables may be ahead of it or behind it, but they must all exist.
std::int64_t check_event(Store& store, const EventCode& code, std::int64_t stored_tables) {
  const auto event = store.load_event(code);
  if (!event) throw BrokenJournal("it cannot be found by its code");
  std::int64_t tables = 0;
  for (const Meeting& meeting : event->meetings) {
    for (const TableCode& table : meeting.tables) {
      if (store.summary_of(table).value_or(Summary{}).event != code)
        throw BrokenJournal("its table " + table + " is missing");
      ++tables;
    }
  }
  if (stored_tables != tables) throw BrokenJournal("a table belongs to none of its meetings");
  return event->seq;
}

class ProblemLog {
 public:
  explicit ProblemLog(const Report& report) : report_(report) {}

  void add(const std::string& problem) {
    ++totals.problems;
    report_(clean_text(problem));
  }

  // Reports a `Damage` exception as a problem with this room. Any other, such as a lost connection, ends the whole
  // check.
  template <class Damage, class Check>
  void replay(const std::string& room, const Check& check_room) {
    try {
      totals.entries += check_room();
    } catch (const Damage& error) {
      add(room + ": " + error.what() + ".");
    }
  }

  CheckTotals totals;

 private:
  const Report& report_;
};

// SQLite and PostgreSQL have the same tables, so these queries work in both.
template <class Damage, class Database>
void check_rooms(Database& database, Store& store, ProblemLog& problems) {
  for (auto row =
           database.query("SELECT DISTINCT room FROM journal WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE id = room)");
       row.next();) {
    problems.add("Journal " + row.text(0) + " belongs to no table.");
  }
  // While this query is open, SQLite serves every read from one snapshot.
  for (auto row = database.query("SELECT code FROM rooms ORDER BY id"); row.next(); ++problems.totals.tables) {
    problems.replay<Damage>("Table " + row.text(0), [&] { return check_table(store, row.text(0)); });
  }
  for (auto row = database.query(
           "SELECT code, (SELECT count(*) FROM rooms WHERE event = events.code) FROM events ORDER BY id");
       row.next(); ++problems.totals.events) {
    problems.replay<Damage>("Event " + row.text(0), [&] { return check_event(store, row.text(0), row.integer(1)); });
  }
  for (auto row =
           database.query("SELECT code FROM rooms WHERE event NOT IN (SELECT code FROM events) AND event IS NOT NULL");
       row.next();) {
    problems.add("Table " + row.text(0) + " belongs to an event that is missing.");
  }
}

}  // namespace

void back_up(sqlite::Database& database, const fs::path& file) {
  std::error_code ignored;
  if (fs::exists(file, ignored)) throw StoreError(file.string() + " already exists. Choose a new name for the backup.");
  const fs::path partial = fs::absolute(file) += ".partial";
  try {
    fs::remove(partial);
    // The backup holds people's names, so make it private before writing to it. If it cannot be created, SQLite reports
    // why.
    if (std::ofstream(partial).is_open()) fs::permissions(partial, fs::perms::owner_read | fs::perms::owner_write);
    database.run("VACUUM INTO ?", partial.string());
    os::sync_file(partial);
    fs::rename(partial, file);
    os::sync_file(file);
  } catch (const std::runtime_error& error) {
    fs::remove(partial, ignored);
    throw StoreError("Cannot write the backup " + file.string() + ": " + error.what() + ".");
  }
}

CheckTotals check(sqlite::Database& database, const Report& report) {
  ProblemLog problems(report);
  try {
    for (auto row = database.query("PRAGMA integrity_check"); row.next();) {
      if (row.text(0) != "ok") problems.add("The file is damaged: " + row.text(0));
    }
    if (std::cmp_less(format_of(database), migrations().size())) {
      // Check an older format as a server would see it, by migrating a copy. The original must stay unchanged.
      sqlite::Database copy = database.temporary_copy();
      migrate(copy);
      return problems.totals.problems > 0 ? problems.totals : check(copy, report);
    }
    SqliteStore store(database);
    check_rooms<std::runtime_error>(database, store, problems);
  } catch (const StoreError& error) {
    problems.add(std::string("The file is damaged: ") + error.what() + ".");
  }
  return problems.totals;
}

CheckTotals check(PostgresStore& store, const Report& report) {
  ProblemLog problems(report);
  store.read_snapshot([&](postgres::Connection& database) { check_rooms<BrokenJournal>(database, store, problems); });
  return problems.totals;
}

}  // namespace pitstone
