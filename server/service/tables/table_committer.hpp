// The middle step of every change to a table. It runs each table's queued tasks one at a time, and stores the entries
// that a task has decided. Only when the store has them does it change the table in memory and call TablePublisher.
#pragma once

#include "server/service/tables/table_registry.hpp"

namespace pitstone {

// Entries to store for an existing table, for a new one, or for both, as with a rematch.
struct TableCommit {
  TableRoomPtr room;  // It must not be busy, so commit from one of its queued tasks.
  std::vector<Entry> entries;
  TableCode new_code;
  std::vector<Entry> new_entries;
  Change also_store;                // Anything else to store in the same step, such as a new person.
  std::optional<TableReply> reply;  // It is answered only if the commit is stored.
};

class TableCommitter {
 public:
  TableCommitter(Runtime& runtime, TableRegistry& tables, TablePublisher& publisher)
      : runtime_(runtime), tables_(tables), publisher_(publisher) {}

  // Runs the task when the table is not busy. If the task starts a commit, the next one waits until that has ended.
  void enqueue(const TableRoomPtr& room, TableRoom::Task task);
  // Reads the table from the store again, as soon as it is not busy.
  void reload(const TableRoomPtr& room);

  // `done` runs before the change is published and before the table's next task. Unless the status is `stored`, it must
  // answer or retry any request.
  void commit(
      TableCommit commit, CommitBatcher::OnStatus done = [](std::optional<CommitStatus> /*status*/) {});

 private:
  struct Pending;

  void run_queue(const TableRoomPtr& room);
  void start_reload(const TableRoomPtr& room);
  void finish(Pending& pending, std::optional<CommitStatus> status);

  Runtime& runtime_;
  TableRegistry& tables_;
  TablePublisher& publisher_;
};

}  // namespace pitstone
