#include "server/store/sqlite/database.hpp"

#include <sqlite3.h>

#include <system_error>

namespace pitstone::sqlite {
namespace {

constexpr int busy_wait_ms = 2000;
// This is SQLite's own default.
constexpr int log_pages_per_checkpoint = 1000;

void check(sqlite3* handle, int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  std::string message = sqlite3_errmsg(handle);
  if ((status == SQLITE_IOERR || status == SQLITE_CANTOPEN) && sqlite3_system_errno(handle) != 0) {
    message += " (" + std::system_category().message(sqlite3_system_errno(handle)) + ")";
  }
  throw Error(message, status == SQLITE_CORRUPT || status == SQLITE_NOTADB);
}

void check(sqlite3_stmt* statement, int status) {
  if (status != SQLITE_OK) check(sqlite3_db_handle(statement), status);
}

}  // namespace

bool Query::next() {
  const int status = sqlite3_step(statement_.get());
  check(statement_.get(), status);
  return status == SQLITE_ROW;
}

bool Query::is_null(int column) const { return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL; }

std::int64_t Query::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string Query::text(int column) const {
  const auto* characters = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  if (characters == nullptr) return {};
  return {characters, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Query::bind_null(int index) { check(statement_.get(), sqlite3_bind_null(statement_.get(), index)); }

void Query::bind_integer(int index, std::int64_t value) {
  check(statement_.get(), sqlite3_bind_int64(statement_.get(), index, value));
}

void Query::bind_text(int index, std::string_view value) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constants
  const sqlite3_destructor_type keeping = texts_ == Texts::copied ? SQLITE_TRANSIENT : SQLITE_STATIC;
  check(statement_.get(), sqlite3_bind_text64(statement_.get(), index, value.empty() ? "" : value.data(), value.size(),
                                              keeping, SQLITE_UTF8));
}

void Query::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

Database::Database(const std::string& path, Access access) {
  // Turn off SQLite's memory statistics, which take a lock for every allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  const int mode = access == Access::read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(path.c_str(), &handle, mode | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  check(handle, status);
  // SQLite silently opens a file read-only if it may not write to it.
  if (access == Access::read_write && sqlite3_db_readonly(handle, "main") == 1) throw Error("it is read-only", false);
  sqlite3_busy_timeout(handle, busy_wait_ms);
}

void Database::script(const std::string& sql) {
  check(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Database Database::temporary_copy() {
  Database copy("", Access::read_write);
  sqlite3_backup* backup = sqlite3_backup_init(copy.handle_.get(), "main", handle_.get(), "main");
  if (backup == nullptr) check(copy.handle_.get(), sqlite3_errcode(copy.handle_.get()));
  const int copied = sqlite3_backup_step(backup, -1);
  check(copy.handle_.get(), sqlite3_backup_finish(backup));
  check(copy.handle_.get(), copied);
  return copy;
}

bool Database::empty_log() {
  // Waiting for a backup to finish reading would hold up every move.
  sqlite3_busy_timeout(handle_.get(), 0);
  const bool emptied = checkpoint(SQLITE_CHECKPOINT_TRUNCATE);
  sqlite3_busy_timeout(handle_.get(), busy_wait_ms);
  return emptied;
}

void Database::watch_pages(std::vector<std::int64_t> pages) {
  page_bytes_ = static_cast<int>(integer("PRAGMA page_size"));
  watched_pages_ = std::move(pages);
  watched_bytes_ = read_watched_pages();
  // Only a checkpoint writes to the main file. This hook replaces SQLite's automatic checkpoints, so that we can read
  // the watched pages again after each.
  const auto after_commit = [](void* self, sqlite3* /*handle*/, const char* /*schema*/, int log_pages) {
    try {
      if (log_pages >= log_pages_per_checkpoint) static_cast<Database*>(self)->checkpoint(SQLITE_CHECKPOINT_PASSIVE);
      return SQLITE_OK;
    } catch (const std::bad_alloc&) {
      return SQLITE_NOMEM;
    }
  };
  sqlite3_wal_hook(handle_.get(), after_commit, this);
}

bool Database::checkpoint(int mode) {
  // If the file has been overwritten, a checkpoint would corrupt its new contents.
  if (overwritten()) return false;
  const int status = sqlite3_wal_checkpoint_v2(handle_.get(), nullptr, mode, nullptr, nullptr);
  watched_bytes_ = read_watched_pages();
  return status == SQLITE_OK;
}

// Reads through SQLite's own file descriptor, because closing a second one for the same file would release SQLite's
// locks.
std::string Database::read_watched_pages() const {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  std::string bytes(watched_pages_.size() * page_bytes_, '\0');
  char* into = bytes.data();
  for (const std::int64_t page : watched_pages_) {
    // A page beyond the end of the file reads as zeros.
    file->pMethods->xRead(file, into, page_bytes_, (page - 1) * page_bytes_);
    into += page_bytes_;
  }
  return bytes;
}

sqlite3_stmt* Database::prepared(const char* sql) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* fresh = nullptr;
    check(handle_.get(), sqlite3_prepare_v3(handle_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &fresh, nullptr));
    statement.reset(fresh);
  }
  return statement.get();
}

void Database::roll_back() {
  // A full disk may have rolled it back already.
  if (sqlite3_get_autocommit(handle_.get()) == 0) sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::Close::operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

}  // namespace pitstone::sqlite
