#include "server/service/runtime/commit_batcher.hpp"

#include <utility>

#include "server/service/runtime/runtime.hpp"

namespace pitstone {

CommitBatcher::CommitBatcher(Runtime& runtime) : runtime_(runtime), last_commit_began_(runtime.clock.steady()) {}

void CommitBatcher::add(Change change, OnStatus done) {
  ++changes_so_far_;
  changes_.push_back(std::move(change));
  callbacks_.push_back(std::move(done));
}

void CommitBatcher::flush() {
  if (held_ || committing_) return;
  if (!changes_.empty() || !after_commit_.empty() || runtime_.cluster->has_notices_to_send()) commit_batch();
}

void CommitBatcher::hold(bool held) {
  held_ = held;
  flush();
}

void CommitBatcher::tick(bool live_clocks_run, bool days_run) {
  const Millis idle = runtime_.clock.steady() - last_commit_began_;
  const bool due = (idle >= limits::housekeeping_interval && (live_clocks_run || !runtime_.store_queue.healthy())) ||
                   (idle >= limits::slow_housekeeping_interval && days_run);
  if (!committing_ && (due || runtime_.cluster->needs_heartbeat(idle))) commit_batch();
}

void CommitBatcher::commit_batch() {
  // An empty commit may fit on a full disk where a move would not. So after a failure it must prove that there is room
  // before the clocks run again.
  const auto batch = std::make_shared<const Batch>(Batch{.changes = std::exchange(changes_, {}),
                                                         .now = runtime_.now(),
                                                         .require_free_space = !runtime_.store_queue.healthy()});
  changes_.reserve(batch->changes.size());
  committing_ = true;
  last_commit_began_ = runtime_.clock.steady();
  // Nobody can move while a commit hangs, so their clocks are charged for only the start of it.
  runtime_.play_clock.stop_after(limits::longest_charged_stall);

  // On a single node, the function that the cluster gives is just a call of Store::commit().
  auto result = std::make_shared<CommitResult>();
  runtime_.store_queue.post(
      [result, batch, commit = runtime_.cluster->prepare_commit()](Store& store) { *result = commit(store, *batch); },
      // This callback keeps the batch alive, because freeing it is cheapest on the thread that made it.
      [this, result, batch, callbacks = std::exchange(callbacks_, {}),
       after_commit = std::exchange(after_commit_, {})](const std::string& failure) {
        committing_ = false;
        runtime_.metrics.commits.add(runtime_.clock.steady() - last_commit_began_);
        runtime_.store_queue.record_commit(failure.empty());
        runtime_.cluster->finish_commit(*result);
        for (std::size_t index = 0; index < callbacks.size(); ++index) {
          callbacks[index](failure.empty() ? std::optional(result->statuses.at(index)) : std::nullopt);
        }
        for (const auto& then : after_commit) then();
      });
}

}  // namespace pitstone
