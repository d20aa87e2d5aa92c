#include "server/store/postgres/connection.hpp"

#include <libpq-fe.h>

#include <algorithm>
#include <charconv>

#include "protocol/text.hpp"
#include "server/system/posix/socket_wait.hpp"

namespace pitstone::postgres {
namespace {

StoreError failure(const char* message) { return StoreError("PostgreSQL: " + clean_text(message)); }

StoreError timed_out(Millis timeout) {
  return StoreError("PostgreSQL has not answered for " + std::to_string(timeout / std::chrono::seconds(1)) + " s");
}

}  // namespace

std::optional<std::string> fault_in_url(const std::string& url) {
  std::string_view rest = url;
  if (!take_prefix(rest, "postgresql://") && !take_prefix(rest, "postgres://")) {
    return "expected a URL such as postgresql://user@host/database";
  }
  // An unescaped @ or / would make libpq take part of the password for a host or a database, and quote it in errors.
  const std::size_t at = rest.find('@');
  const bool misplaced = at != std::string_view::npos && (at != rest.rfind('@') || at > rest.find('/'));
  PQconninfoOption* options = misplaced ? nullptr : PQconninfoParse(url.c_str(), nullptr);
  if (options == nullptr) {
    return "that is not a URL that PostgreSQL reads. Check its parameters, and in a password write @ as %40, / as "
           "%2F and % as %25";
  }
  PQconninfoFree(options);
  return std::nullopt;
}

std::string array_of(const std::vector<std::string>& texts) {
  std::string array = "{";
  for (const std::string& text : texts) {
    array += array.size() > 1 ? ",\"" : "\"";
    for (const char letter : text) {
      if (letter == '"' || letter == '\\') array.push_back('\\');
      array.push_back(letter);
    }
    array.push_back('"');
  }
  return array + '}';
}

void Rows::Clear::operator()(pg_result* result) const { PQclear(result); }

bool Rows::next() { return ++row_ < PQntuples(result_.get()); }

bool Rows::is_null(int column) const { return PQgetisnull(result_.get(), row_, column) != 0; }

std::int64_t Rows::integer(int column) const {
  const std::string_view text = PQgetvalue(result_.get(), row_, column);
  std::int64_t number = text == "t" ? 1 : 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::string Rows::text(int column) const { return PQgetvalue(result_.get(), row_, column); }

void Connection::Finish::operator()(pg_conn* handle) const { PQfinish(handle); }

Connection::Connection(const std::string& url, Millis timeout) : timeout_(timeout) {
  const std::string seconds = std::to_string(limits::connect_wait / std::chrono::seconds(1));
  // The URL, in `dbname`, can override the settings before it but not those after it.
  const std::array<const char*, 6> keys{"connect_timeout", "application_name", "target_session_attrs",
                                        "dbname",          "client_encoding",  nullptr};
  const std::array<const char*, 6> values{seconds.c_str(), "pitstone", "read-write", url.c_str(), "UTF8", nullptr};
  handle_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  expect(PQstatus(handle_.get()) == CONNECTION_OK);
  expect(PQsetnonblocking(handle_.get(), 1) == 0);
  // Discard the server's notices, which libpq would print on stderr in the middle of our log.
  PQsetNoticeProcessor(
      handle_.get(), [](void* /*context*/, const char* /*message*/) {}, nullptr);
}

void Connection::expect(bool succeeded) const {
  if (!succeeded) throw failure(PQerrorMessage(handle_.get()));
}

int Connection::socket() const { return PQsocket(handle_.get()); }

void Connection::receive() { expect(PQconsumeInput(handle_.get()) == 1); }

void Connection::await_more() {
  if (!os::wait_for(socket(), os::Readiness::read, timeout_)) throw timed_out(timeout_);
  receive();
}

void Connection::flush() {
  for (int unsent = PQflush(handle_.get()); unsent != 0; unsent = PQflush(handle_.get())) {
    expect(unsent > 0);
    if (!os::wait_for(socket(), os::Readiness::read_or_write, timeout_)) throw timed_out(timeout_);
    receive();
  }
}

Rows Connection::read_result() {
  flush();
  for (Rows last(nullptr);;) {
    while (PQisBusy(handle_.get()) != 0) await_more();
    PGresult* result = PQgetResult(handle_.get());
    if (result == nullptr) return last;
    last = Rows(result);
    if (PQresultStatus(result) == PGRES_COPY_IN) return last;
    if (PQresultStatus(result) == PGRES_FATAL_ERROR) {
      // The details may quote a row, with names in it.
      const char* cause = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
      throw failure(cause != nullptr ? cause : PQresultErrorMessage(result));
    }
  }
}

Rows Connection::execute(const char* sql, std::span<const std::string> values) {
  const auto [statement, is_new] = prepared_.try_emplace(sql, std::to_string(prepared_.size()));
  const char* name = statement->second.c_str();
  if (is_new) {
    expect(PQsendPrepare(handle_.get(), name, sql, 0, nullptr) == 1);
    read_result();
  }
  std::vector<const char*> texts(values.size());
  std::ranges::transform(values, texts.begin(), &std::string::c_str);
  const int count = static_cast<int>(texts.size());
  expect(PQsendQueryPrepared(handle_.get(), name, count, texts.data(), nullptr, nullptr, 0) == 1);
  return read_result();
}

void Connection::script(const std::string& sql) {
  expect(PQsendQuery(handle_.get(), sql.c_str()) == 1);
  read_result();
}

void Connection::copy(const std::string& sql, const std::function<std::string()>& next_line) {
  constexpr std::size_t bytes_at_once = std::size_t{64} * 1024;
  script(sql);
  for (bool more = true; more;) {
    std::string lines;
    while (more && lines.size() < bytes_at_once) {
      const std::string line = next_line();
      more = !line.empty();
      lines += line;
    }
    expect(PQputCopyData(handle_.get(), lines.data(), static_cast<int>(lines.size())) == 1);
    flush();
  }
  expect(PQputCopyEnd(handle_.get(), nullptr) == 1);
  read_result();
}

std::optional<Notification> Connection::next_notification() {
  const std::unique_ptr<PGnotify, void (*)(void*)> notification(PQnotifies(handle_.get()), PQfreemem);
  if (!notification) return std::nullopt;
  return Notification{notification->be_pid, notification->extra};
}

}  // namespace pitstone::postgres
