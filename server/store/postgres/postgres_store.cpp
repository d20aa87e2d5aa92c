// The part of PostgresStore that connects, commits and listens.
#include "server/store/postgres/postgres_store.hpp"

#include <utility>

#include "server/store/postgres/batch_json.hpp"

namespace pitstone {

PostgresStore::PostgresStore(std::string url, postgres::IfMissing absent, Millis patience)
    : url_(std::move(url)), absent_(absent), patience_(patience) {
  try {
    connect();
  } catch (const StoreError& error) {
    throw StoreError(std::string("Cannot use the database given by --database: ") + error.what());
  }
  // One that turns up empty later is the wrong one, and has another key for tokens.
  absent_ = postgres::IfMissing::refuse;
}

void PostgresStore::connect() {
  if (std::chrono::steady_clock::now() < connect_after_) throw StoreError(connect_failure_);
  try {
    postgres::Connection database(url_, patience_);
    postgres::open_schema(database, absent_);
    if (!token_key_.empty() && database.integer("SELECT token_key = $1 FROM server", token_key_) == 0) {
      throw StoreError("the database now holds another store than the one that this server started on");
    }
    postgres::define_functions(database);
    own_process_ = database.integer("SELECT pg_backend_pid()");
    // What we have given up on must not go on holding the lock, nor a frozen node keep bulletins piling up.
    const std::string patience = std::to_string(patience_.count());
    database.script("SET statement_timeout = " + patience + "; SET idle_in_transaction_session_timeout = " + patience +
                    "; SET tcp_user_timeout = " + patience + "; LISTEN pitstone; LISTEN pitstone_" +
                    std::to_string(own_process_));
    db_.emplace(std::move(database));
  } catch (const StoreError& error) {
    connect_failure_ = error.what();
    connect_after_ = std::chrono::steady_clock::now() + limits::reconnect_pause;
    throw;
  }
  unfinished_bulletin_.clear();
  mail_ = {.missed_messages = true};
}

StartupState PostgresStore::resume(const std::string& fresh_token_key) {
  auto server = query("UPDATE server SET token_key = coalesce(token_key, $1) RETURNING token_key, play_ms, wall_ms",
                      fresh_token_key);
  server.next();
  StartupState resumption{server.text(0), {Millis(server.integer(1)), Millis(server.integer(2))}};
  token_key_ = resumption.token_key;
  for (auto row = query("SELECT code, deadline_ms FROM rooms WHERE clock_runs"); row.next();) {
    resumption.deadlines.emplace_back(row.text(0), row.integer(1));
  }
  return resumption;
}

std::vector<CommitStatus> PostgresStore::commit(const Batch& batch) { return send(batch, nullptr).statuses; }

CommitResult PostgresStore::commit_and_notify(const Batch& batch, const CommitExtras& extras) {
  CommitResult receipt = send(batch, &extras);
  receipt.earlier = std::exchange(mail_, {});
  return receipt;
}

CommitResult PostgresStore::send(const Batch& batch, const CommitExtras* extras) {
  auto row = query("SELECT * FROM pg_temp.exchange($1)", postgres::batch_as_json(batch, extras));
  await_own_bulletin();
  row.next();
  CommitResult receipt{.play = Millis(row.integer(1)), .standstill = Millis(row.integer(2))};
  constexpr std::string_view letters = "scto";  // In the order of Verdict.
  for (const char letter : row.text(0)) receipt.statuses.push_back(static_cast<CommitStatus>(letters.find(letter)));
  return receipt;
}

// The parts of one bulletin come together, since they are from one transaction.
bool PostgresStore::sort_notifications() {
  while (const auto part = db_->next_notification()) {
    const std::size_t mark = part->text.find_first_of("+.");
    if (mark == std::string::npos) continue;
    const bool own = part->sender == own_process_;
    if (!own) unfinished_bulletin_.append(part->text, mark + 1);
    if (part->text[mark] == '+') continue;
    if (own) return true;
    mail_.node_messages.push_back(std::exchange(unfinished_bulletin_, {}));
  }
  return false;
}

void PostgresStore::await_own_bulletin() {
  connected([&](postgres::Connection& database) {
    while (!sort_notifications()) database.await_more();
  });
}

Inbox PostgresStore::read_inbox() {
  if (db_) sort_notifications();
  // A gap calls for reads, whose failure leaves another. Telling of it with the next commit sets a pace.
  return mail_.missed_messages ? Inbox{} : std::exchange(mail_, {});
}

void PostgresStore::wait_for_inbox() {
  if (!waiter_.wait_for_input(db_ ? db_->socket() : -1)) return;
  try {
    db_->receive();
  } catch (const StoreError&) {
    db_.reset();  // The next beat connects again, or says why it cannot.
  }
}

void PostgresStore::read_snapshot(const std::function<void(postgres::Connection&)>& read) {
  connected([&](postgres::Connection& database) {
    if (at_one_moment_) return read(database);
    database.script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    at_one_moment_ = true;
    try {
      read(database);
    } catch (...) {
      at_one_moment_ = false;
      db_.reset();
      throw;
    }
    at_one_moment_ = false;
    database.script("COMMIT");
  });
}

}  // namespace pitstone
