// Commits changes to the store in batches. All the changes that arrive during one commit share the next, so a busy
// server syncs the disk once for many moves.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "server/service/runtime/environment.hpp"

namespace pitstone {

struct Runtime;

class CommitBatcher {
 public:
  // The status is empty if the commit failed. The change may then have been stored or not, and only a read can tell.
  using OnStatus = std::function<void(std::optional<CommitStatus>)>;

  explicit CommitBatcher(Runtime& runtime);

  // The change waits for flush(), which Service calls after each message, tick and answer from the store.
  void add(Change change, OnStatus done);
  // Makes sure that there is another commit, even an empty one, and calls `then` when it has succeeded or failed.
  void after_next_commit(std::function<void()> then) { after_commit_.push_back(std::move(then)); }
  // Commits what waits, unless commits are held or one is under way.
  void flush();
  void hold(bool held);
  // Makes an empty commit now and then. This stores play time while clocks run, and tries a failed store again.
  void tick(bool live_clocks_run, bool days_run);

  [[nodiscard]] bool is_committing() const { return committing_; }
  [[nodiscard]] std::size_t waiting_changes() const { return changes_.size(); }
  [[nodiscard]] std::size_t changes_so_far() const { return changes_so_far_; }

 private:
  void commit_batch();

  Runtime& runtime_;
  std::vector<Change> changes_;
  std::vector<OnStatus> callbacks_;  // There is one for each change.
  std::vector<std::function<void()>> after_commit_;
  std::size_t changes_so_far_ = 0;
  Millis last_commit_began_;
  bool held_ = false;
  bool committing_ = false;
};

}  // namespace pitstone
