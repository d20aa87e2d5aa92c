// The tables in memory. It loads them on demand, evicts idle ones, and keeps two indexes of them: those that the lobby
// may show, and when each must next be woken.
#pragma once

#include <unordered_set>

#include "server/service/events/event_registry.hpp"
#include "server/service/people/tokens.hpp"
#include "server/service/runtime/wake_schedule.hpp"
#include "server/service/tables/table_publisher.hpp"

namespace pitstone {

struct LoadedTable : StoredTable {
  Table table;  // The entries have been applied to it.
};

class TableRegistry final : public RoomCache<TableRoom, LoadedTable> {
 public:
  TableRegistry(Runtime& runtime, PeopleCache& people, EventRegistry& events, TablePresence& presence,
                TablePublisher& publisher, const Tokens& tokens);

  // Puts a stored state of a table into memory, and updates the indexes. It tells nobody.
  TableRoomPtr put(Table table);
  // The part of put() that every change needs. It leaves out the checks for a new room, the lobby and departures.
  void update_room(const TableRoomPtr& room, Table table);
  // Applies and publishes entries that are in the store already, as the node that stored them did.
  void replay(const TableRoomPtr& room, std::span<const Entry> entries);

  // These two are for tables that have been erased from the store. Only close() tells the followers.
  void close(const TableCode& code);
  void remove_tables_of(const EventRoom& deleted);

  // Those for which TableRoom::is_public() is true.
  [[nodiscard]] const std::unordered_set<TableRoomPtr>& public_tables() const { return public_tables_; }
  // It holds each table's wake time, in play time. The table need not be in memory.
  WakeSchedule& wake_schedule() { return wake_schedule_; }

  // Passes each table that needs a reload to `reload`.
  void tick(const std::function<void(const TableRoomPtr&)>& reload);

 private:
  void accept(LoadedTable loaded, const OnFound& done) override;
  void on_unreadable(const std::string& code, bool /*damaged*/) override { remove(code); }
  [[nodiscard]] bool is_in_use(const TableRoomPtr& room) const override;
  [[nodiscard]] Millis idle_limit(const TableRoomPtr& room) const override;
  void on_evicted(const TableRoomPtr& room) override;

  TableRoomPtr put_loaded(LoadedTable loaded);
  void report_to_event(const TableRoomPtr& room);
  void wake_if_player_has_left(const TableRoom& room);
  void remove(const TableCode& code);

  PeopleCache& people_;
  EventRegistry& events_;
  TablePresence& presence_;
  TablePublisher& publisher_;
  const Tokens& tokens_;
  std::unordered_set<TableRoomPtr> public_tables_;
  WakeSchedule wake_schedule_;
  bool clocks_paused_ = false;
  Millis checked_at_ = runtime().clock.steady();
};

}  // namespace pitstone
