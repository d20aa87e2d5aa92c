// The store in PostgreSQL, which several nodes can share. One connection carries a node's reads, its commits and the
// other nodes' messages, so the node sees them all in one order. The methods are in postgres_store.cpp (connecting,
// committing and listening), reading.cpp, people.cpp, contacts.cpp and erasing.cpp.
#pragma once

#include <chrono>

#include "server/store/maintenance.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/shared_store.hpp"
#include "server/system/posix/socket_wait.hpp"

namespace pitstone {

class PostgresStore final : public ListeningStore {
 public:
  // Connects at once. After a failure, the next call reconnects.
  PostgresStore(std::string url, postgres::IfMissing if_missing, Millis timeout = limits::database_wait);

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
  std::vector<message::TableItem> invitations_of(const PlayerId& player, Millis since) override;
  message::Games games_of(const PlayerId& player, const TableCode& after) override;
  std::vector<message::PastOpponent> opponents_of(const PlayerId& player) override;
  std::vector<message::KeptTalk> talk_at(const TableCode& code) override;
  std::vector<SubscriptionRow> subscriptions_of(const std::vector<PlayerId>& players) override;
  DueRooms due_rooms(Moment now) override;
  std::vector<TableCode> tables_in_play(const PlayerId& player) override;
  Loading load_more_of(Event& event) override;
  std::vector<message::EventItem> events_of(const PlayerId& player) override;
  std::vector<EveningVersion> evenings_of(const EventCode& club) override;
  std::vector<EventCode> clubs_of(const PlayerId& player) override;
  std::optional<EventOutline> outline_of(const EventCode& code) override;
  std::optional<std::string> picture_of(const EventCode& code, const std::string& digest) override;
  std::size_t picture_bytes() override;
  ErasedRooms erase_unused_tables(Millis idle_before, int most_kept) override;
  ErasedRooms erase_unused_events(Millis idle_before) override;
  ErasedRooms erase_expired(Millis idle_before) override;
  ErasedRooms erase(const std::string& code) override;

  CommitResult commit_and_notify(const Batch& batch, const CommitExtras& extras) override;
  std::vector<OverdueTable> overdue_tables(Millis before) override;
  std::vector<std::int64_t> seqs_of(const std::vector<TableCode>& tables) override;

  Inbox read_inbox() override;
  void wait_for_inbox() override;
  void wake() const override { waiter_.wake(); }

  // Runs `read` in one read-only transaction. Calls that it makes on this store see the same snapshot.
  void read_snapshot(const std::function<void(postgres::Connection&)>& read);

 private:
  struct Candidate {
    std::string code;
    std::optional<std::int64_t> seq;  // If set, the room is kept if its journal has grown since.
    bool event = false;
  };

  // A code may be anything that a visitor typed, and PostgreSQL fails a query whose text has certain bytes.
  static bool could_be_a_code(const std::string& code);

  void connect();
  // Runs `work` with the connection, and connects first if need be. Any failure closes the connection, because we
  // cannot tell which messages it has missed.
  template <class Work>
  auto with_connection(const Work& work) {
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
    return with_connection([&](postgres::Connection& database) { return database.query(sql, values...); });
  }

  CommitResult send(const Batch& batch, const CommitExtras* extras);
  // Moves the messages that have arrived into `inbox_`. It stops after one that we sent, and returns whether it met
  // one.
  bool drain_notifications();
  // Every write sends a message. Once ours has come back, all messages from earlier commits are in `inbox_`.
  void await_own_message();
  bool has_partly_erased_events();
  ErasedRooms erase_all(const std::vector<Candidate>& candidates);

  std::string url_;
  postgres::IfMissing if_missing_;
  Millis timeout_;
  std::optional<postgres::Connection> db_;
  std::chrono::steady_clock::time_point connect_after_;
  std::string connect_failure_;
  // Identifies the store that we started on, so that reconnecting to another is noticed.
  std::string token_key_;
  std::int64_t backend_pid_ = 0;
  bool in_snapshot_ = false;
  std::string partial_message_;
  Inbox inbox_;
  os::SocketWaiter waiter_;
  std::int64_t expired_up_to_ = 0;  // The id of the last table that erase_expired() looked at.
};

// Replays every journal and compares it with its summary.
CheckTotals check(PostgresStore& store, const Report& report);

}  // namespace pitstone
