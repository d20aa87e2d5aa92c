#include "server/store/maintenance.hpp"

#include <system_error>
#include <utility>

#include "protocol/text.hpp"
#include "server/store/schema.hpp"
#include "server/store/sqlite_store.hpp"
#include "server/system/system.hpp"

namespace pitstone {
namespace {

namespace fs = std::filesystem;

// Returns the number of entries. Throws BrokenJournal or StoreError.
std::int64_t check_table(SqliteStore& store, const TableCode& code) {
  const auto stored = store.load_room(code);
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

// The same for an event. Its tables may be ahead of it, or behind, but must all be there.
std::int64_t check_event(sqlite::Database& database, SqliteStore& store, const EventCode& code) {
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
  if (database.integer("SELECT count(*) FROM rooms WHERE event = ?", code) != tables) {
    throw BrokenJournal("a table belongs to none of its meetings");
  }
  return event->seq;
}

}  // namespace

void back_up(sqlite::Database& database, const fs::path& file) {
  std::error_code ignored;
  if (fs::exists(file, ignored)) throw StoreError(file.string() + " already exists. Choose a new name for the backup.");
  const fs::path partial = fs::absolute(file) += ".partial";
  try {
    fs::remove(partial);
    database.run("VACUUM INTO ?", partial.string());
    fs::permissions(partial, fs::perms::owner_read | fs::perms::owner_write);
    os::sync_file(partial);
    fs::rename(partial, file);
    os::sync_file(file);
  } catch (const std::runtime_error& error) {
    fs::remove(partial, ignored);
    throw StoreError("Cannot write the backup " + file.string() + ": " + error.what() + ".");
  }
}

CheckTotals check(sqlite::Database& database, const std::function<void(const std::string&)>& report) {
  CheckTotals totals;
  const auto found = [&](const std::string& problem) {
    ++totals.problems;
    report(clean_text(problem));
  };
  try {
    for (auto row = database.query("PRAGMA integrity_check"); row.next();) {
      if (row.text(0) != "ok") found("The file is damaged: " + row.text(0));
    }
    if (std::cmp_less(format_of(database), migrations().size())) {
      // A backup from an earlier version is checked as a server would open it, and is left as it is.
      sqlite::Database copy = database.temporary_copy();
      migrate(copy);
      return totals.problems > 0 ? totals : check(copy, report);
    }
    for (auto row = database.query("SELECT DISTINCT room FROM journal WHERE room NOT IN (SELECT id FROM rooms)");
         row.next();) {
      found("Journal " + row.text(0) + " belongs to no table.");
    }
    // While this query is open, everything read is from one moment.
    SqliteStore store(database);
    for (auto row = database.query("SELECT code FROM rooms ORDER BY id"); row.next(); ++totals.tables) {
      try {
        totals.entries += check_table(store, row.text(0));
      } catch (const std::runtime_error& error) {
        found("Table " + row.text(0) + ": " + error.what() + ".");
      }
    }
    for (auto row = database.query("SELECT code FROM events ORDER BY id"); row.next(); ++totals.events) {
      try {
        totals.entries += check_event(database, store, row.text(0));
      } catch (const std::runtime_error& error) {
        found("Event " + row.text(0) + ": " + error.what() + ".");
      }
    }
    for (auto row = database.query(
             "SELECT code FROM rooms WHERE event NOT IN (SELECT code FROM events) AND event IS NOT NULL");
         row.next();) {
      found("Table " + row.text(0) + " belongs to an event that is missing.");
    }
  } catch (const StoreError& error) {
    found(std::string("The file is damaged: ") + error.what() + ".");
  }
  return totals;
}

}  // namespace pitstone
