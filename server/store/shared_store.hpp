// A store that several nodes use at once. Its commits have one order, and every node hears of them in that order.
#pragma once

#include "server/store/store.hpp"

namespace pitstone {

// What other nodes have stored and said, oldest first: see bulletin.hpp.
struct Inbox {
  std::vector<std::string> node_messages;
  bool missed_messages = false;  // Some that came before these were missed, and so may some of our own have been.

  [[nodiscard]] bool empty() const { return node_messages.empty() && !missed_messages; }
};

// What goes with a batch.
struct CommitExtras {
  std::string transient_notices;  // Notices that are passed on and not stored.
  Millis standstill{};            // Asks that play time stand still for this long.
};

struct CommitResult {
  std::vector<CommitStatus> statuses;
  Inbox earlier;  // All that came before this commit, and nothing after it.
  Millis play{};
  Millis standstill{};
};

struct OverdueTable {
  TableCode code;
  std::optional<EventCode> event;
};

class SharedStore : public Store {
 public:
  // Commits, and tells the other nodes in the same step. A change that was decided too long ago by the store's play
  // time is a conflict, so that a node which has been frozen cannot charge the wait to anyone's clock.
  virtual CommitResult commit_and_notify(const Batch& batch, const CommitExtras& extras) = 0;

  // Those that have needed attention since before that play time.
  virtual std::vector<OverdueTable> overdue_tables(Millis before) = 0;
  // 0 for one that is not stored.
  virtual std::vector<std::int64_t> seqs_of(const std::vector<TableCode>& tables) = 0;
};

// The play time of its last entry, if it has any.
inline std::optional<Millis> decided_at(const Change& change) {
  if (change.event) return change.event->entries.back().at.play;
  if (change.appends.empty()) return std::nullopt;
  return change.appends.back().entries.back().at.play;
}

}  // namespace pitstone
