// What nearly every part of the service needs: the environment, the queues to the store, play time, the counters and
// the cluster.
#pragma once

#include <memory>
#include <utility>

#include "server/service/cluster/cluster.hpp"
#include "server/service/runtime/commit_batcher.hpp"
#include "server/service/runtime/metrics.hpp"
#include "server/service/runtime/play_clock.hpp"
#include "server/service/runtime/store_queue.hpp"

namespace pitstone {

class Session;

struct Runtime : Environment {
  Runtime(Environment environment, const StartupState& stored, std::function<void()> run_pending)
      : Environment(std::move(environment)),
        play_clock(clock, stored.last_commit.play),
        run_pending_work(std::move(run_pending)) {
    if (!stored.wake_times.empty()) play_clock.pause_after_outage(clock.wall() - stored.last_commit.wall);
  }

  Moment now() { return {play_clock.now(), clock.wall()}; }
  // Whether the disk is so far behind that no new request should start.
  [[nodiscard]] bool is_overloaded() const {
    return store_queue.pending_jobs() + commit_batcher.waiting_changes() >= limits::storage_jobs;
  }

  PlayClock play_clock;
  // Starts the requests that can now go on, and commits what waits. Call it after a worker's job has finished.
  std::function<void()> run_pending_work;
  // The sessions that have had an answer, and have another request queued.
  std::vector<std::shared_ptr<Session>> ready_sessions;
  Metrics metrics;
  StoreQueue store_queue{*this};
  CommitBatcher commit_batcher{*this};
  std::unique_ptr<Cluster> cluster = std::make_unique<Cluster>();
};

}  // namespace pitstone
