// The part of PostgresStore that connects, commits and listens.
#include "server/store/postgres/postgres_store.hpp"

#include <utility>

#include "server/store/postgres/batch_json.hpp"

namespace pitstone {

PostgresStore::PostgresStore(std::string url, postgres::IfMissing if_missing, Millis timeout)
    : url_(std::move(url)), if_missing_(if_missing), timeout_(timeout) {
  try {
    connect();
  } catch (const StoreError& error) {
    throw StoreError(std::string("Cannot use the database given by --database: ") + error.what());
  }
  // If the database is empty when we reconnect, it is the wrong one. A new store there would not accept anyone's token.
  if_missing_ = postgres::IfMissing::refuse;
}

void PostgresStore::connect() {
  if (std::chrono::steady_clock::now() < connect_after_) throw StoreError(connect_failure_);
  try {
    postgres::Connection database(url_, timeout_);
    postgres::open_schema(database, if_missing_);
    if (!token_key_.empty() && database.integer("SELECT token_key = $1 FROM server", token_key_) == 0) {
      throw StoreError("the database now holds another store than the one that this server started on");
    }
    postgres::define_functions(database);
    backend_pid_ = database.integer("SELECT pg_backend_pid()");
    // Make the database time out too. A statement that we have abandoned must not keep the lock, and a frozen node must
    // not make notifications pile up.
    const std::string timeout = std::to_string(timeout_.count());
    database.script("SET statement_timeout = " + timeout + "; SET idle_in_transaction_session_timeout = " + timeout +
                    "; SET tcp_user_timeout = " + timeout + "; LISTEN pitstone; LISTEN pitstone_" +
                    std::to_string(backend_pid_));
    db_.emplace(std::move(database));
  } catch (const StoreError& error) {
    connect_failure_ = error.what();
    connect_after_ = std::chrono::steady_clock::now() + limits::reconnect_pause;
    throw;
  }
  partial_message_.clear();
  inbox_ = {.missed_messages = true};
}

StartupState PostgresStore::resume(const std::string& fresh_token_key) {
  auto server = query("UPDATE server SET token_key = coalesce(token_key, $1) RETURNING token_key, play_ms, wall_ms",
                      fresh_token_key);
  server.next();
  StartupState state{server.text(0), {Millis(server.integer(1)), Millis(server.integer(2))}};
  token_key_ = state.token_key;
  for (auto row = query("SELECT code, deadline_ms FROM rooms WHERE clock_runs"); row.next();) {
    state.wake_times.emplace_back(row.text(0), row.integer(1));
  }
  return state;
}

std::vector<CommitStatus> PostgresStore::commit(const Batch& batch) { return send(batch, nullptr).statuses; }

CommitResult PostgresStore::commit_and_notify(const Batch& batch, const CommitExtras& extras) {
  CommitResult result = send(batch, &extras);
  result.earlier = std::exchange(inbox_, {});
  return result;
}

CommitResult PostgresStore::send(const Batch& batch, const CommitExtras* extras) {
  auto row = query("SELECT * FROM pg_temp.exchange($1)", postgres::batch_as_json(batch, extras));
  await_own_message();
  row.next();
  CommitResult result{.play = Millis(row.integer(1)), .standstill = Millis(row.integer(2))};
  constexpr std::string_view letters = "sctob";  // In the order of CommitStatus.
  for (const char letter : row.text(0)) result.statuses.push_back(static_cast<CommitStatus>(letters.find(letter)));
  return result;
}

// pg_temp.announce() splits a message into parts. They arrive together, because they are sent in one transaction.
bool PostgresStore::drain_notifications() {
  while (const auto part = db_->next_notification()) {
    const std::size_t mark = part->text.find_first_of("+.");
    if (mark == std::string::npos) continue;
    const bool own = part->sender == backend_pid_;
    if (!own) partial_message_.append(part->text, mark + 1);
    if (part->text[mark] == '+') continue;
    if (own) return true;
    inbox_.node_messages.push_back(std::exchange(partial_message_, {}));
  }
  return false;
}

void PostgresStore::await_own_message() {
  with_connection([&](postgres::Connection& database) {
    while (!drain_notifications()) database.await_more();
  });
}

Inbox PostgresStore::read_inbox() {
  if (db_) drain_notifications();
  // Report missed messages only with the next commit. The service reacts by reloading, and if that fails, messages are
  // missed again. Reporting at once would make that a busy loop.
  return inbox_.missed_messages ? Inbox{} : std::exchange(inbox_, {});
}

void PostgresStore::wait_for_inbox() {
  if (!waiter_.wait_for_input(db_ ? db_->socket() : -1)) return;
  try {
    db_->receive();
  } catch (const StoreError&) {
    db_.reset();  // The next commit reconnects, or reports why it cannot.
  }
}

void PostgresStore::read_snapshot(const std::function<void(postgres::Connection&)>& read) {
  with_connection([&](postgres::Connection& database) {
    if (in_snapshot_) return read(database);
    database.script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    in_snapshot_ = true;
    try {
      read(database);
    } catch (...) {
      in_snapshot_ = false;
      db_.reset();
      throw;
    }
    in_snapshot_ = false;
    database.script("COMMIT");
  });
}

}  // namespace pitstone
