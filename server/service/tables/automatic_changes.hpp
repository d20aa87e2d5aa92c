// Stores the changes that happen to a table with no request: a clock runs out, a player leaves for good, or the table's
// event ends the game or gives a guest a new phone. A table is woken for each, and checks again before a command.
#pragma once

#include "server/service/tables/table_committer.hpp"

namespace pitstone {

class AutomaticChanges {
 public:
  AutomaticChanges(Runtime& runtime, TableRegistry& tables, TableCommitter& committer)
      : runtime_(runtime), tables_(tables), committer_(committer) {}

  // Call this from one of the table's tasks. If a change is due, it starts the commit and returns true. `then` runs as
  // the table's next task, or gets a refusal if the store fails.
  bool commit_if_due(
      const TableRoomPtr& room, const TableRoom::Task& then = [](const std::optional<Refusal>& /*refusal*/) {});
  // Queues a task to do so, if a change is due.
  void enqueue_if_due(const TableRoomPtr& room);
  // Loads each table whose wake time has come, stores what is due there, and passes the table to `on_woken`.
  void tick(const std::function<void(const TableRoomPtr&)>& on_woken);

  // Whether our copy of the table's event may be out of date. The table must not be made to match such a copy, because
  // that could undo what another node has stored at the table.
  [[nodiscard]] bool is_event_stale(const TableRoom& room) const;

 private:
  std::vector<Entry> due_entries(const TableRoom& room);

  Runtime& runtime_;
  TableRegistry& tables_;
  TableCommitter& committer_;
};

}  // namespace pitstone
