// A small wrapper around SQLite's C interface, which adds ownership and exceptions. Use it from one thread at a time.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "server/store/store.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace pitstone::sqlite {

struct Error : StoreError {
  Error(const std::string& message, bool is_damage) : StoreError(message), damage(is_damage) {}

  bool damage;  // The file is corrupt, as opposed to unreachable or on a full disk.
};

// One execution of a prepared statement. The destructor resets the statement.
class Query {
 public:
  // Text parameters may be borrowed only if they outlive the query.
  enum class Texts : std::uint8_t { copied, borrowed };

  template <class... Values>
  Query(sqlite3_stmt* statement, Texts texts, const Values&... values) : statement_(statement), texts_(texts) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }

  // Moves to the next row, if there is one.
  bool next();

  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  // Empty for null.
  [[nodiscard]] std::string text(int column) const;

 private:
  template <class T>
  void bind(int index, const T& value) {
    if constexpr (std::integral<T>) {
      bind_integer(index, value);
    } else if constexpr (std::same_as<T, Millis>) {
      bind_integer(index, value.count());
    } else if constexpr (std::is_enum_v<T>) {
      bind_text(index, spell(value));
    } else {
      bind_text(index, value);
    }
  }

  template <class T>
  void bind(int index, const std::optional<T>& value) {
    if (value) return bind(index, *value);
    bind_null(index);
  }

  void bind_null(int index);
  void bind_integer(int index, std::int64_t value);
  void bind_text(int index, std::string_view value);

  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };
  std::unique_ptr<sqlite3_stmt, Reset> statement_;
  Texts texts_;
};

class Database {
 public:
  enum class Access : std::uint8_t { read_only, read_write };

  Database(const std::string& path, Access access);

  // `sql` must be a literal: statements are prepared once and found again by its address.
  template <class... Values>
  Query query(const char* sql, const Values&... values) {
    return Query(prepared(sql), Query::Texts::copied, values...);
  }

  template <class... Values>
  void run(const char* sql, const Values&... values) {
    Query(prepared(sql), Query::Texts::borrowed, values...).next();
  }

  // The first column of the first row, or 0 if there is none.
  template <class... Values>
  std::int64_t integer(const char* sql, const Values&... values) {
    Query row = query(sql, values...);
    return row.next() ? row.integer(0) : 0;
  }

  // Any number of statements, with no parameters.
  void script(const std::string& sql);

  // Commits what `work` does, or rolls it back and rethrows.
  template <class Work>
  void transaction(const Work& work) {
    if (guard_) guard_();
    run("BEGIN IMMEDIATE");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
    if (guard_) guard_();
  }

  // Sets a function to call before each transaction and after its commit. It throws to make the transaction fail.
  void guard_transactions(std::function<void()> guard) { guard_ = std::move(guard); }

  // Keeps a copy of these pages of the file, for overwritten(). The database must be in WAL mode, and must not be moved
  // afterwards.
  void watch_pages(std::vector<std::int64_t> pages);
  // Whether something other than this connection has changed those pages.
  [[nodiscard]] bool overwritten() const { return read_watched_pages() != watched_bytes_; }

  // Returns a copy in a temporary file, which is deleted when the copy is destroyed.
  Database temporary_copy();

  // Moves the write-ahead log into the main file, and empties the log. Returns false if a reader prevents that.
  bool empty_log();

 private:
  sqlite3_stmt* prepared(const char* sql);
  void roll_back();
  bool checkpoint(int mode);
  [[nodiscard]] std::string read_watched_pages() const;

  struct Close {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };
  std::unique_ptr<sqlite3, Close> handle_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
  std::function<void()> guard_;
  int page_bytes_ = 0;
  std::vector<std::int64_t> watched_pages_;
  std::string watched_bytes_;
};

}  // namespace pitstone::sqlite
