#include "server/store/sqlite/data_folder.hpp"

#include <system_error>

#include "server/store/sqlite/schema.hpp"

namespace pitstone {
namespace {

namespace fs = std::filesystem;
using Access = sqlite::Database::Access;

fs::path database_in(const fs::path& folder) { return folder / "pitstone.db"; }

fs::path lock_in(const fs::path& folder) { return folder / "pitstone.lock"; }

os::FileLock lock_folder(const fs::path& folder) {
  if (auto lock = lock_in_data_folder(lock_in(folder))) return std::move(*lock);
  throw StoreError("Another Pit & Stone server is already using the data folder " + folder.string() +
                   ". Stop it, or choose another folder with --data.");
}

template <class Open>
sqlite::Database open_or_explain(const fs::path& file, const Open& open) {
  try {
    return open();
  } catch (const sqlite::Error& error) {
    if (error.damage) {
      throw StoreError("Cannot open " + file.string() + ": it is damaged (" + error.what() +
                       "). It has been left as it is. Restore a backup: move everything out of that folder, and put "
                       "the backup there as pitstone.db.");
    }
    throw StoreError(
        "Cannot open " + file.string() + ": " + error.what() +
        ". Check that the disk has room and that you may write there, or choose another folder with --data.");
  } catch (const StoreError& error) {
    throw StoreError("Cannot open " + file.string() + ": " + error.what() + ".");
  }
}

// A full check would make start-up slower as the store grows. In a large file, only the ends of the main tables are
// read.
void look_for_damage(sqlite::Database& database) {
  constexpr std::int64_t most_pages_checked = 1024;
  if (database.integer("PRAGMA page_count") <= most_pages_checked) {
    auto status = database.query("PRAGMA quick_check(1)");
    if (status.next() && status.text(0) != "ok") throw sqlite::Error("its pages are inconsistent", true);
  }
  database.integer(
      "SELECT (SELECT count(*) FROM server), (SELECT max(player) FROM people), (SELECT max(id) FROM rooms), "
      "(SELECT max(code) FROM rooms), (SELECT max(room) FROM journal)");
}

sqlite::Database open_to_write(const fs::path& file) {
  // Check with a read-only connection first. A writable one would merge the log into the file when it closed, and a
  // file that we refuse must stay untouched.
  if (fs::exists(file)) {
    sqlite::Database reader(file.string(), Access::read_only);
    if (format_of(reader) > 0) look_for_damage(reader);
  }

  sqlite::Database database(file.string(), Access::read_write);
  database.script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; "
      "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16777216");
  // SQLite ignores a setting that it cannot honour.
  constexpr int full = 2;
  if (database.integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode") == 0 ||
      database.integer("PRAGMA synchronous") != full) {
    throw StoreError("its disk cannot keep a write-ahead log. Choose a folder on a local disk with --data");
  }
  if (database.integer("PRAGMA secure_delete") != 1) throw StoreError("this SQLite cannot overwrite what it erases");
  migrate(database);
  return database;
}

}  // namespace

std::optional<os::FileLock> lock_in_data_folder(const fs::path& file) {
  const fs::path folder = file.parent_path();
  os::keep_new_files_private();
  try {
    // Set the permissions explicitly, because a default access list on the parent folder overrides the umask.
    if (fs::create_directories(folder)) os::make_private(folder);
    auto lock = os::FileLock::take(file);
    // If root creates the lock file, the folder's owner must still be able to lock it later.
    os::give_to_owner_of_folder(file);
    return lock;
  } catch (const std::system_error& error) {
    throw StoreError("Cannot use the data folder " + folder.string() + ": " + error.code().message() +
                     ". Choose a folder that you may write to with --data.");
  }
}

DataFolder::DataFolder(const fs::path& folder)
    : lock_(lock_folder(folder)),
      path_(fs::canonical(folder)),
      database_(open_or_explain(database_in(folder), [&] { return open_to_write(database_in(folder)); })) {
  // The first server to use a store writes this row.
  is_new_ = database_.integer("SELECT count(*) FROM server") == 0;

  // Watch the files by the path as it was given, because a symbolic link in it may later be pointed elsewhere.
  const fs::path named = fs::absolute(folder);
  // SQLite keeps its other files beside the database's target, if that is a link.
  const fs::path target = fs::canonical(database_in(named));
  for (const fs::path& file :
       {database_in(named), lock_in(named), fs::path(target) += "-wal", fs::path(target) += "-shm"}) {
    files_.push_back({file, os::file_id(file)});
    // An earlier release or a restore may have left it readable by all. Only its owner can change that.
    os::make_private(file);
  }

  // Watch the header's page and the `server` table, which every commit changes. No other store has the same bytes in
  // both.
  database_.watch_pages({1, database_.integer("SELECT rootpage FROM sqlite_schema WHERE name = 'server'")});
  database_.guard_transactions([this] { check_in_place(); });
}

void DataFolder::check_in_place() {
  for (const OpenFile& file : files_) {
    const std::optional<os::FileId> id = os::file_id(file.path);
    if (id == file.id) continue;
    // Save the latest moves. They are only in the write-ahead log, which may now vanish when this process exits.
    database_.empty_log();
    throw StoreMissing(file.path.lexically_normal().string() +
                       (id ? " has been replaced" : " has been deleted or moved") +
                       " while the server runs. Move it back, or restart the server to use what is there now.");
  }
  if (database_.overwritten()) {
    throw StoreMissing(database_in(path_).string() +
                       " has been overwritten while the server runs. Stop the server, and restore a backup into an "
                       "empty folder.");
  }
}

bool is_served(const fs::path& folder) { return !lock_in_data_folder(lock_in(folder)); }

sqlite::Database open_to_read(const fs::path& folder) {
  os::keep_new_files_private();
  const fs::path file = database_in(folder);
  if (std::error_code ignored; !fs::exists(file, ignored)) {
    throw StoreError("There is no database at " + file.string() + ". Name the server's data folder with --data.");
  }
  return open_or_explain(file, [&] {
    sqlite::Database database(file.string(), Access::read_only);
    if (format_of(database) == 0) throw StoreError("it is empty");
    return database;
  });
}

}  // namespace pitstone
