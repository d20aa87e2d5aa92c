// Tracks who is at each table. It subscribes and unsubscribes connections, and sends a table's followers a `presence`
// message when someone has come or gone, at most once in limits::presence_interval.
#pragma once

#include "server/service/tables/table_room.hpp"

namespace pitstone {

class TablePresence {
 public:
  explicit TablePresence(Runtime& runtime) : runtime_(runtime) {}

  void subscribe(Session& session, const TableRoomPtr& room);
  void unsubscribe(Session& session, const TableRoomPtr& room);
  // Unsubscribes everyone from a table that has been deleted.
  void unsubscribe_all(TableRoom& room);
  // Call this after any other change to the table or to who is at it.
  void update(const TableRoomPtr& room);
  void tick();

  // This is called as a connection unsubscribes.
  std::function<void(const PlayerId&, const TableRoom&)> on_leaving;

 private:
  Runtime& runtime_;
  std::vector<TableRoomPtr> changed_;
};

}  // namespace pitstone
