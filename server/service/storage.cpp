#include "server/service/storage.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/store/sqlite/data_folder.hpp"

namespace pitstone {

Refusal store_unavailable() {
  return {ErrorCode::unavailable, "The server cannot use its storage just now. Nothing is lost; try again shortly."};
}

Storage::Storage(const Surroundings& world, const StartupState& resumption, Metrics& metrics, Peers& peers,
                 std::function<void()> after_answers)
    : world_(world),
      metrics_(metrics),
      peers_(peers),
      after_answers_(std::move(after_answers)),
      play_time_(world.clock, resumption.last_commit.play),
      batch_sent_at_(world.clock.steady()) {
  if (!resumption.deadlines.empty()) play_time_.allow_for(world.clock.wall() - resumption.last_commit.wall);
}

void Storage::post(std::function<void(Store&)> job, std::function<void(const std::string&)> done) {
  auto failure = std::make_shared<std::string>();
  auto missing = std::make_shared<bool>();
  ++jobs_waiting_;
  world_.worker.post(
      [&store = world_.store, job = std::move(job), failure, missing] {
        try {
          job(store);
        } catch (const StoreMissing& error) {
          *failure = error.what();
          *missing = true;
        } catch (const std::exception& error) {
          *failure = error.what();
        }
      },
      [this, done = std::move(done), failure, missing] {
        --jobs_waiting_;
        if (!failure->empty()) ++failures_;
        if (*missing) note_missing(*failure);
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
  if (held_ || batch_in_flight_) return;
  // A failure leaves a gap, which calls for remarks and for reads that may fail in turn.
  const bool may_remark = healthy_ && failures_ == failures_at_tick_;
  if (!changes_.empty() || !waiters_.empty() || (may_remark && peers_.has_remarks())) send_batch();
}

// What is heard may have to be read, and after a gap it takes one read to learn which others are needed.
void Storage::catch_up(std::function<void(bool)> then) {
  if (!healthy_) return then(false);
  const auto report = [this, then = std::move(then), before = failures_] { then(failures_ == before); };
  after_next_commit([this, report] { after_jobs_so_far([this, report] { after_jobs_so_far(report); }); });
}

void Storage::after_jobs_so_far(std::function<void()> then) {
  if (jobs_waiting_ == pauses_waiting_ + (batch_in_flight_ ? 1 : 0)) return then();
  ++pauses_waiting_;
  post([](Store& /*store*/) {},
       [this, then = std::move(then)](const std::string& /*failure*/) {
         --pauses_waiting_;
         then();
       });
}

void Storage::keep_clocks_still() {
  clocks_kept_still_ = true;
  after_next_commit([] {});
  flush();
}

void Storage::hold(bool held) {
  held_ = held;
  flush();
}

void Storage::tick(bool clocks_run) {
  failures_at_tick_ = failures_;
  const bool due =
      world_.clock.steady() - batch_sent_at_ >= (peers_.possible() ? limits::node_beat : limits::heartbeat);
  if (due && !batch_in_flight_ && (clocks_run || !healthy_ || peers_.possible())) send_batch();
}

Millis Storage::standstill_wanted() const {
  if (clocks_kept_still_ || !healthy_) return limits::shortest_grace;
  return peers_.has_stranded_visitors() ? limits::stranded_standstill : Millis(0);
}

bool Storage::is_cut_off() const {
  return !healthy_ && peers_.count() > 0 && world_.clock.steady() - last_stored_at_ >= limits::cut_off_wait;
}

void Storage::send_batch() {
  // A small write may fit on a disk where a move would not, and must not set the clocks running.
  Batch batch{.changes = std::exchange(changes_, {}), .now = now(), .require_free_space = !healthy_};
  changes_.reserve(batch.changes.size());
  batch_in_flight_ = true;
  batch_sent_at_ = world_.clock.steady();
  play_time_.stop_after(limits::longest_charged_stall);

  CommitExtras cover;
  if (peers_.possible()) cover = {peers_.take_remarks(), standstill_wanted()};

  auto receipt = std::make_shared<CommitResult>();
  post(
      [receipt, batch = std::move(batch), cover = std::move(cover), shared = world_.shared](Store& store) {
        *receipt = shared != nullptr ? shared->commit_and_notify(batch, cover) : CommitResult{store.commit(batch)};
      },
      [this, receipt, listeners = std::exchange(listeners_, {}),
       waiters = std::exchange(waiters_, {})](const std::string& failure) {
        batch_in_flight_ = false;
        metrics_.commits.add(world_.clock.steady() - batch_sent_at_);
        note_health(failure);
        if (peers_.possible()) take_in(*receipt);
        for (std::size_t index = 0; index < listeners.size(); ++index) {
          listeners[index](healthy_ ? std::optional(receipt->statuses.at(index)) : std::nullopt);
        }
        for (const auto& waiter : waiters) waiter();
      });
}

void Storage::take_in(const CommitResult& receipt) {
  if (!healthy_) return peers_.start_again();
  last_stored_at_ = world_.clock.steady();
  play_time_.follow(receipt.play, receipt.standstill);
  on_mail(receipt.earlier);
  peers_.count_silence();
  // The store will hear of it with the next commit, and no clock should run here until then.
  if (peers_.has_stranded_visitors())
    play_time_.follow(receipt.play, std::max(receipt.standstill, limits::stranded_standstill));
}

// Any job may find this out, so an idle server does not wait for a commit to fail.
void Storage::note_missing(const std::string& failure) {
  healthy_ = false;
  play_time_.stop_after(Millis(0));
  if (std::exchange(missing_logged_, failure) == failure) return;
  spdlog::error("Moves are refused and clocks are stopped: {}", failure);
}

void Storage::note_health(const std::string& failure) {
  const bool was_healthy = std::exchange(healthy_, failure.empty());
  if (healthy_) {
    play_time_.run_on();
    if (was_healthy) return;
    missing_logged_.clear();
    play_time_.allow_for(limits::shortest_grace);
    spdlog::info("The store works again, and play resumes.");
  } else {
    play_time_.stop_after(Millis(0));
    if (!was_healthy) return;
    spdlog::error("Moves are refused and clocks are stopped until it works again. {}",
                  peers_.possible() ? "Is the database running?" : "Is the disk full?");
  }
}

}  // namespace pitstone
