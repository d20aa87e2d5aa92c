#include "server/store/maintenance.hpp"

#include <fstream>
#include <system_error>
#include <utility>

#include "server/store/room_checks.hpp"
#include "server/store/sqlite/schema.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "server/system/system.hpp"

namespace pitstone {

namespace fs = std::filesystem;

void back_up(sqlite::Database& database, const fs::path& file) {
  std::error_code ignored;
  if (fs::exists(file, ignored)) throw StoreError(file.string() + " already exists. Choose a new name for the backup.");
  const fs::path partial = fs::absolute(file) += ".partial";
  try {
    fs::remove(partial);
    // The backup holds people's names, so make it private before writing to it. If it cannot be created, SQLite reports
    // why.
    if (std::ofstream(partial).is_open()) os::make_private(partial);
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

}  // namespace pitstone
