// The interface to a store that several nodes use at once. All commits have one order, and every node hears of them in
// that order.
#pragma once

#include "server/store/store.hpp"

namespace pitstone {

// The messages that have arrived from other nodes, oldest first. node_messages.hpp describes them.
struct Inbox {
  std::vector<std::string> node_messages;
  // Messages before these were lost, and so may some of ours have been. Whatever is cached may be stale.
  bool missed_messages = false;

  [[nodiscard]] bool empty() const { return node_messages.empty() && !missed_messages; }
};

// What a node sends along with a batch.
struct CommitExtras {
  std::string transient_notices;  // Notices to pass to the other nodes, which are not stored.
  Millis standstill{};            // Asks for play time to stand still for this long.
};

struct CommitResult {
  std::vector<CommitStatus> statuses;
  Inbox earlier;  // Every message that was sent before this commit, and none sent after it.
  // The play time that all nodes share, and how much longer it will stand still.
  Millis play{};
  Millis standstill{};
};

struct OverdueTable {
  TableCode code;
  std::optional<EventCode> event;
};

class SharedStore : public Store {
 public:
  // Commits the batch, and tells the other nodes in the same transaction. A change that was decided too long ago, by
  // the store's play time, is a conflict. That stops a node that was frozen from charging the delay to a player's
  // clock.
  virtual CommitResult commit_and_notify(const Batch& batch, const CommitExtras& extras) = 0;

  // Returns tables whose deadline was before that play time, and which no node has dealt with.
  virtual std::vector<OverdueTable> overdue_tables(Millis before) = 0;
  // Returns the number of entries in each table's journal, or 0 for a table that is not stored.
  virtual std::vector<std::int64_t> seqs_of(const std::vector<TableCode>& tables) = 0;
};

// A shared store that a thread can wait on for other nodes' messages, between its commits.
class ListeningStore : public SharedStore {
 public:
  // Returns the messages that have arrived since the last commit_and_notify() or the last call. It never throws.
  virtual Inbox read_inbox() = 0;
  // Sleeps until more messages may have arrived, or until any thread calls wake().
  virtual void wait_for_inbox() = 0;
  virtual void wake() const = 0;
};

// Returns the play time of the change's last entry, if it has any.
inline std::optional<Millis> decided_at(const Change& change) {
  if (!change.events.empty()) return change.events.front().entries.back().at.play;
  if (change.appends.empty()) return std::nullopt;
  return change.appends.back().entries.back().at.play;
}

}  // namespace pitstone
