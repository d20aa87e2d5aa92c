// A small wrapper around libpq, which adds ownership, exceptions and a timeout on every wait. Use it from one thread at
// a time.
#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <span>
#include <unordered_map>
#include <utility>

#include "server/store/store.hpp"

struct pg_conn;
struct pg_result;

namespace pitstone::postgres {

// Returns what is wrong with a database's URL, if anything. The text never quotes the URL, which may hold a password.
std::optional<std::string> fault_in_url(const std::string& url);

// Formats the texts as a `text[]` parameter.
std::string array_of(const std::vector<std::string>& texts);

class Rows {
 public:
  explicit Rows(pg_result* result) : result_(result) {}

  // Moves to the next row, if there is one.
  bool next();
  void rewind() { row_ = -1; }

  [[nodiscard]] bool is_null(int column) const;
  // 0 for null, and 1 for true.
  [[nodiscard]] std::int64_t integer(int column) const;
  // Empty for null.
  [[nodiscard]] std::string text(int column) const;

 private:
  struct Clear {
    void operator()(pg_result* result) const;
  };
  std::unique_ptr<pg_result, Clear> result_;
  int row_ = -1;
};

struct Notification {
  int sender{};  // The id of the sender's server process in PostgreSQL.
  std::string text;
};

// Every failure is a StoreError, after which the connection is of no more use.
class Connection {
 public:
  // `timeout` limits each wait for the database.
  Connection(const std::string& url, Millis timeout);

  // `sql` must be a literal: statements are prepared once and found again by its address.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    const std::array<std::string, sizeof...(Values)> texts{as_text(values)...};
    return execute(sql, texts);
  }

  // The first column of the first row, or 0 if there is none.
  template <class... Values>
  std::int64_t integer(const char* sql, const Values&... values) {
    Rows row = query(sql, values...);
    return row.next() ? row.integer(0) : 0;
  }

  // Any number of statements, with no parameters.
  void script(const std::string& sql);
  // Runs a COPY FROM STDIN. `next_line` gives an empty line after the last.
  void copy(const std::string& sql, const std::function<std::string()>& next_line);

  // Returns the previous timeout.
  Millis set_timeout(Millis timeout) { return std::exchange(timeout_, timeout); }

  [[nodiscard]] int socket() const;
  // Reads whatever has arrived on the socket, without waiting.
  void receive();
  void await_more();
  // Returns the next notification that has already been read from the socket.
  std::optional<Notification> next_notification();

 private:
  template <class T>
  static std::string as_text(const T& value) {
    if constexpr (std::integral<T>) {
      return std::to_string(value);
    } else if constexpr (std::same_as<T, Millis>) {
      return std::to_string(value.count());
    } else {
      return value;
    }
  }

  Rows execute(const char* sql, std::span<const std::string> values);
  void expect(bool succeeded) const;
  void flush();
  // Waits for all the results of what was sent, and returns the last.
  Rows read_result();

  struct Finish {
    void operator()(pg_conn* handle) const;
  };
  std::unique_ptr<pg_conn, Finish> handle_;
  Millis timeout_;
  std::unordered_map<const char*, std::string> prepared_;
};

}  // namespace pitstone::postgres
