// The tables in memory. It loads and evicts them, runs each table's queued tasks one at a time, and keeps the indexes
// that depend on a table's state.
#pragma once

#include <unordered_set>

#include "server/service/events/event_registry.hpp"
#include "server/service/people/tokens.hpp"
#include "server/service/tables/table_publisher.hpp"
#include "server/service/tables/wake_times.hpp"

namespace pitstone {

struct LoadedTable : StoredTable {
  Table table;  // The entries have been applied to it.
};

class TableRegistry final : public RoomCache<TableRoom, LoadedTable> {
 public:
  TableRegistry(Runtime& runtime, PeopleCache& people, EventRegistry& events, TablePresence& presence,
                TablePublisher& publisher, const Tokens& tokens);

  // Runs the task when the table is not busy. If the task starts a commit, the next one waits until that has ended.
  void enqueue(const TableRoomPtr& room, TableRoom::Task task);
  // Call this when a commit of the table has ended.
  void run_queue(const TableRoomPtr& room);

  // Puts a stored state of a table into memory, and updates the indexes. It tells nobody.
  TableRoomPtr put(Table table);
  // A quicker put() for a move that changed nothing but the board and the clocks, which most changes are.
  void put_after_ordinary_move(const TableRoomPtr& room, Table table);
  // Applies and publishes entries that are in the store already, as the node that stored them did.
  void replay(const TableRoomPtr& room, std::span<const Entry> entries, bool stored_here);
  void reload(const TableRoomPtr& room);

  // These two are for tables that have been erased from the store. Only close() tells the followers.
  void close(const TableCode& code);
  void remove_tables_of(const EventRoom& deleted);

  // Those for which TableRoom::is_public() is true.
  [[nodiscard]] const std::unordered_set<TableRoomPtr>& public_tables() const { return public_tables_; }
  WakeTimes& wake_times() { return wake_times_; }

  void tick();

 private:
  void accept(LoadedTable loaded, const OnFound& done) override;
  void on_unreadable(const std::string& code, bool /*damaged*/) override { remove(code); }
  [[nodiscard]] bool is_in_use(const TableRoomPtr& room) const override;
  void on_evicted(const TableRoomPtr& room) override;

  TableRoomPtr put_loaded(LoadedTable loaded);
  void report_to_event(const TableRoomPtr& room);
  void wake_if_player_has_left(const TableRoom& room);
  void start_reload(const TableRoomPtr& room);
  void remove(const TableCode& code);

  PeopleCache& people_;
  EventRegistry& events_;
  TablePresence& presence_;
  TablePublisher& publisher_;
  const Tokens& tokens_;
  std::unordered_set<TableRoomPtr> public_tables_;
  WakeTimes wake_times_;
  bool clocks_paused_ = false;
  Millis checked_at_ = runtime().clock.steady();
};

}  // namespace pitstone
