// Stands in for PostgreSQL in tests of several nodes, on top of the SQLite store and with no threads.
// tests/store/shared_store_test.cpp holds this and the real one to the same promises.
#pragma once

#include <list>

#include "server/service/runtime/environment.hpp"
#include "server/store/sqlite/database.hpp"
#include "tests/support/faulty_store.hpp"

namespace pitstone::testing {

class FakeSharedStore;

// What all the nodes share: the store, and the play time that it keeps.
struct FakeCluster {
  void keep_time(Millis shown, Millis standstill_wanted);

  const Clock& clock;
  FaultyStore& store;
  sqlite::Database& database;
  std::list<FakeSharedStore*> members;
  Millis play{};
  Millis standstill{};
  std::optional<Millis> heard_at;
};

// One node's connection to the store.
class FakeSharedStore final : public SharedStore {
 public:
  explicit FakeSharedStore(FakeCluster& cluster) : cluster_(cluster) { cluster_.members.push_back(this); }
  FakeSharedStore(const FakeSharedStore&) = delete;
  FakeSharedStore& operator=(const FakeSharedStore&) = delete;
  ~FakeSharedStore() override { cluster_.members.remove(this); }

  StartupState resume(const std::string& key) override { return cluster_.store.resume(key); }
  std::vector<CommitStatus> commit(const Batch& batch) override { return commit_and_notify(batch, {}).statuses; }
  std::optional<StoredTable> load_table(const TableCode& code) override { return call(&Store::load_table, code); }
  std::vector<PersonRow> find_people(const std::vector<PlayerId>& ids) override {
    return call(&Store::find_people, ids);
  }
  std::vector<KeyRow> find_keys(const std::vector<KeyId>& ids) override { return call(&Store::find_keys, ids); }
  std::vector<KeyRow> keys_of(const PlayerId& player) override { return call(&Store::keys_of, player); }
  std::vector<PersonRow> name_copies_of(const PlayerId& id) override { return call(&Store::name_copies_of, id); }
  std::vector<HeldRole> roles_of(const PlayerId& player) override { return call(&Store::roles_of, player); }
  std::optional<Summary> summary_of(const TableCode& code) override { return call(&Store::summary_of, code); }
  std::vector<message::TableItem> tables_of(const PlayerId& player) override { return call(&Store::tables_of, player); }
  std::vector<message::TableItem> invitations_of(const PlayerId& id, Millis since) override {
    return call(&Store::invitations_of, id, since);
  }
  message::Games games_of(const PlayerId& id, const TableCode& after) override {
    return call(&Store::games_of, id, after);
  }
  std::vector<message::PastOpponent> opponents_of(const PlayerId& id) override {
    return call(&Store::opponents_of, id);
  }
  std::vector<message::KeptTalk> talk_at(const TableCode& code) override { return call(&Store::talk_at, code); }
  std::vector<SubscriptionRow> subscriptions_of(const std::vector<PlayerId>& ids) override {
    return call(&Store::subscriptions_of, ids);
  }
  DueRooms due_rooms(Moment now) override {
    --reads;  // As in FaultyStore.
    return call(&Store::due_rooms, now);
  }
  std::vector<EveningVersion> evenings_of(const EventCode& club) override { return call(&Store::evenings_of, club); }
  std::vector<EventCode> clubs_of(const PlayerId& player) override { return call(&Store::clubs_of, player); }
  std::optional<EventOutline> outline_of(const EventCode& code) override { return call(&Store::outline_of, code); }
  std::optional<std::string> picture_of(const EventCode& code, const std::string& digest) override {
    return call(&Store::picture_of, code, digest);
  }
  std::size_t picture_bytes() override { return call(&Store::picture_bytes); }
  std::vector<TableCode> tables_in_play(const PlayerId& id) override { return call(&Store::tables_in_play, id); }
  Loading load_more_of(Event& event) override { return call(&Store::load_more_of, event); }
  std::vector<message::EventItem> events_of(const PlayerId& player) override { return call(&Store::events_of, player); }
  ErasedRooms erase_unused_tables(Millis idle_before, int most_kept) override {
    return notify_others(call(&Store::erase_unused_tables, idle_before, most_kept));
  }
  ErasedRooms erase_unused_events(Millis idle_before) override {
    return notify_others(call(&Store::erase_unused_events, idle_before));
  }
  ErasedRooms erase_expired(Millis idle_before) override {
    return notify_others(call(&Store::erase_expired, idle_before));
  }
  ErasedRooms erase(const std::string& code) override { return notify_others(call(&Store::erase, code)); }

  CommitResult commit_and_notify(const Batch& batch, const CommitExtras& cover) override;
  std::vector<OverdueTable> overdue_tables(Millis before) override;
  std::vector<std::int64_t> seqs_of(const std::vector<TableCode>& tables) override;

  Inbox inbox{.missed_messages = true};
  bool cut = false;  // While this is set, every call fails and no notices arrive.
  int reads = 0;

 private:
  void connect();

  template <class Result, class... Parameters, class... Values>
  Result call(Result (Store::*read)(Parameters...), Values&... values) {
    connect();
    ++reads;
    try {
      return (cluster_.store.*read)(values...);
    } catch (const StoreError&) {
      listening_ = false;
      throw;
    }
  }

  ErasedRooms notify_others(ErasedRooms erased);
  void notify_others(const std::string& node_message);

  FakeCluster& cluster_;
  bool listening_ = true;
};

}  // namespace pitstone::testing
