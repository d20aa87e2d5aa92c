#include "server/service/runtime/store_queue.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/service/runtime/runtime.hpp"
#include "server/store/sqlite/data_folder.hpp"

namespace pitstone {

Refusal store_unavailable() {
  return {ErrorCode::unavailable, "The server cannot use its storage just now. Nothing is lost; try again shortly."};
}

void StoreQueue::post(std::function<void(Store&)> job, std::function<void(const std::string&)> done) {
  struct Failure {
    std::string text;
    bool store_missing = false;
  };
  auto failure = std::make_shared<Failure>();
  ++pending_jobs_;
  runtime_.store_worker.post(
      [&store = runtime_.store, job = std::move(job), failure] {
        try {
          job(store);
        } catch (const StoreMissing& error) {
          *failure = {error.what(), true};
        } catch (const std::exception& error) {
          failure->text = error.what();
        }
      },
      [this, done = std::move(done), failure] {
        --pending_jobs_;
        if (!failure->text.empty()) ++failed_jobs_;
        if (failure->store_missing) record_missing_store(failure->text);
        if (!failure->text.empty() && healthy_) spdlog::error("The store failed: {:?}", failure->text);
        done(failure->text);
        runtime_.run_pending_work();
      });
}

// Any job may find that the store's file has gone, so an idle server does not have to wait for a commit to fail.
void StoreQueue::record_missing_store(const std::string& failure) {
  healthy_ = false;
  runtime_.play_clock.stop_after(Millis(0));
  if (std::exchange(logged_failure_, failure) == failure) return;
  spdlog::error("Moves are refused and clocks are stopped: {}", failure);
}

void StoreQueue::record_commit(bool succeeded) {
  const bool was_healthy = std::exchange(healthy_, succeeded);
  if (healthy_) {
    runtime_.play_clock.resume();
    if (was_healthy) return;
    logged_failure_.clear();
    runtime_.play_clock.pause_after_outage(limits::shortest_grace);
    spdlog::info("The store works again, and play resumes.");
  } else {
    runtime_.play_clock.stop_after(Millis(0));
    if (!was_healthy) return;
    spdlog::error("Moves are refused and clocks are stopped until it works again. {}",
                  runtime_.shared_store != nullptr ? "Is the database running?" : "Is the disk full?");
  }
}

}  // namespace pitstone
