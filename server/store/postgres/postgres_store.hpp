// The store in PostgreSQL. One connection carries reads, commits and bulletins, so a node meets them in one order.
#pragma once

#include <chrono>

#include "server/store/postgres/schema.hpp"
#include "server/store/shared_store.hpp"
#include "server/system/system.hpp"

namespace pitstone {

class PostgresStore final : public SharedStore {
 public:
  // Connects at once, and again whenever it needs to.
  PostgresStore(std::string url, postgres::IfMissing absent, Millis patience = limits::database_wait);

  StartupState resume(const std::string& fresh_token_key) override;
  std::vector<CommitStatus> commit(const Batch& batch) override;
  std::optional<StoredTable> load_table(const TableCode& code) override;
  std::vector<PersonRow> find_people(const std::vector<PlayerId>& players) override;
  std::vector<KeyRow> find_keys(const std::vector<KeyId>& ids) override;
  std::vector<KeyRow> keys_of(const PlayerId& player) override;
  std::vector<PersonRow> name_copies_of(const PlayerId& player) override;
  std::vector<HeldRole> roles_of(const PlayerId& player) override;
  std::optional<Summary> summary_of(const TableCode& code) override;
  std::vector<message::TableItem> tables_of(const PlayerId& player) override;
  std::vector<TableCode> tables_in_play(const PlayerId& player) override;
  std::optional<Event> load_event(const EventCode& code) override;
  std::vector<message::EventItem> events_of(const PlayerId& player) override;
  ErasedRooms erase_unused_tables(Millis idle_before, int most_kept) override;
  std::vector<EventCode> erase_unused_events(Millis idle_before) override;
  ErasedRooms erase_expired(Millis idle_before) override;
  ErasedRooms erase(const std::string& code) override;

  CommitResult commit_and_notify(const Batch& batch, const CommitExtras& extras) override;
  std::vector<OverdueTable> overdue_tables(Millis before) override;
  std::vector<std::int64_t> seqs_of(const std::vector<TableCode>& tables) override;

  // What has come since the last exchange or the last call. It never throws.
  Inbox read_inbox();
  // Sleeps until more may have come, or until wake(), which any thread may call.
  void wait_for_inbox();
  void wake() const { waiter_.wake(); }

  // All that `read` reads, here or through this store, is from one moment.
  void read_snapshot(const std::function<void(postgres::Connection&)>& read);

 private:
  struct Doomed {
    std::string code;
    std::optional<std::int64_t> seq;  // It is spared if it has changed since.
    bool event = false;
  };

  // It may be a visitor's guess, and PostgreSQL refuses some bytes outright.
  static bool could_be_a_code(const std::string& code);

  void connect();
  // After any failure the connection is given up, since what it has missed is unknown.
  template <class Work>
  auto connected(const Work& work) {
    try {
      if (!db_) connect();
      return work(*db_);
    } catch (const StoreError&) {
      db_.reset();
      throw;
    }
  }
  template <class... Values>
  postgres::Rows query(const char* sql, const Values&... values) {
    return connected([&](postgres::Connection& database) { return database.query(sql, values...); });
  }

  CommitResult send(const Batch& batch, const CommitExtras* extras);
  // Moves the bulletins that have arrived into `mail_`, and stops after one of our own. Says whether it met one.
  bool sort_notifications();
  void await_own_bulletin();
  ErasedRooms erase_all(const std::vector<Doomed>& doomed);

  std::string url_;
  postgres::IfMissing absent_;
  Millis patience_;
  std::optional<postgres::Connection> db_;
  std::chrono::steady_clock::time_point connect_after_;
  std::string connect_failure_;
  std::string token_key_;  // That of the store which was resumed, by which another is told from it.
  std::int64_t own_process_ = 0;
  bool at_one_moment_ = false;
  std::string unfinished_bulletin_;
  Inbox mail_;
  os::SocketWaiter waiter_;
  std::int64_t expired_up_to_ = 0;  // The id of the last table that expire() looked at.
};

}  // namespace pitstone
