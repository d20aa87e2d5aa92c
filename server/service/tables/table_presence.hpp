// Tracks who is at each table. It adds and removes followers, and sends them a `presence` message when someone has come
// or gone, at most once in limits::presence_interval.
#pragma once

#include "server/service/tables/table_room.hpp"

namespace pitstone {

class TablePresence {
 public:
  explicit TablePresence(Runtime& runtime) : runtime_(runtime) {}

  void follow(Session& session, const TableRoomPtr& room);
  void unfollow(Session& session, const TableRoomPtr& room);
  // This is for a table that has been deleted.
  void remove_all_followers(TableRoom& room);
  // Call this after any other change to the table or to who is at it.
  void update(const TableRoomPtr& room);
  void tick();

  // This is called as a connection stops following a table.
  std::function<void(const PlayerId&, const TableRoom&)> on_leaving;

 private:
  Runtime& runtime_;
  std::vector<TableRoomPtr> changed_;
};

}  // namespace pitstone
