#include "server/service/storage.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace pitstone {

Refusal store_unavailable() {
  return {ErrorCode::unavailable, "The server cannot use its storage just now. Nothing is lost; try again shortly."};
}

Storage::Storage(const Surroundings& world, const Resumption& resumption, Metrics& metrics,
                 std::function<void()> after_answers)
    : world_(world),
      metrics_(metrics),
      after_answers_(std::move(after_answers)),
      play_time_(world.clock, resumption.last_commit.play),
      batch_sent_at_(world.clock.steady()) {
  if (!resumption.deadlines.empty()) play_time_.allow_for(world.clock.wall() - resumption.last_commit.wall);
}

void Storage::post(std::function<void(Store&)> job, std::function<void(const std::string&)> done) {
  auto failure = std::make_shared<std::string>();
  ++jobs_waiting_;
  world_.worker.post(
      [&store = world_.store, job = std::move(job), failure] {
        try {
          job(store);
        } catch (const std::exception& error) {
          *failure = error.what();
        }
      },
      [this, done = std::move(done), failure] {
        --jobs_waiting_;
        if (!failure->empty() && healthy_) spdlog::error("The store failed: {:?}", *failure);
        done(*failure);
        after_answers_();
      });
}

void Storage::commit(Change change, OnVerdict done) {
  ++changes_so_far_;
  changes_.push_back(std::move(change));
  listeners_.push_back(std::move(done));
}

void Storage::flush() {
  if (!held_ && !batch_in_flight_ && !changes_.empty()) send_batch();
}

void Storage::hold(bool held) {
  held_ = held;
  flush();
}

void Storage::tick(bool clocks_run) {
  const bool due = world_.clock.steady() - batch_sent_at_ >= limits::heartbeat;
  if (due && !batch_in_flight_ && (clocks_run || !healthy_)) send_batch();
}

void Storage::send_batch() {
  // A small write may fit on a disk where a move would not, and must not set the clocks running.
  Batch batch{.changes = std::exchange(changes_, {}), .now = now(), .prove_room = !healthy_};
  changes_.reserve(batch.changes.size());
  batch_in_flight_ = true;
  batch_sent_at_ = world_.clock.steady();
  play_time_.stop_after(limits::longest_charged_stall);

  auto verdicts = std::make_shared<std::vector<Verdict>>();
  post([verdicts, batch = std::move(batch)](Store& store) { *verdicts = store.commit(batch); },
       [this, verdicts, listeners = std::exchange(listeners_, {})](const std::string& failure) {
         batch_in_flight_ = false;
         metrics_.commits.add(world_.clock.steady() - batch_sent_at_);
         note_health(failure);
         for (std::size_t index = 0; index < listeners.size(); ++index) {
           listeners[index](healthy_ ? std::optional(verdicts->at(index)) : std::nullopt);
         }
       });
}

void Storage::note_health(const std::string& failure) {
  const bool was_healthy = std::exchange(healthy_, failure.empty());
  if (healthy_) {
    play_time_.run_on();
    if (was_healthy) return;
    play_time_.allow_for(limits::shortest_grace);
    spdlog::info("The store works again, and play resumes.");
  } else {
    play_time_.stop_after(Millis(0));
    if (was_healthy) spdlog::error("Moves are refused and clocks are stopped until it works again. Is the disk full?");
  }
}

}  // namespace pitstone
