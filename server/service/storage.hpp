// The service's way to the store: reads and commits that answer later, gathered into batches. It also keeps play
// time, since that passes only while commits succeed.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "server/service/metrics.hpp"
#include "server/service/peers.hpp"
#include "server/service/play_time.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

Refusal store_unavailable();

class Storage {
 public:
  // None if the commit failed, when the change may or may not be stored.
  using OnVerdict = std::function<void(std::optional<CommitStatus>)>;

  // `after_answers` is called once callbacks have run, for the service to carry on.
  Storage(const Surroundings& world, const StartupState& resumption, Metrics& metrics, Peers& peers,
          std::function<void()> after_answers);

  // Calls `done` with what `job(store)` returned, or with none if it threw. The job runs on another thread.
  template <class Job, class Done>
  void run(Job job, Done done) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Job, Store&>>>();
    post([result, job = std::move(job)](Store& store) { result->emplace(job(store)); },
         [result, done = std::move(done)](const std::string& /*failure*/) { done(std::move(*result)); });
  }

  // Waits for flush(), so that changes made together share one sync.
  void commit(Change change, OnVerdict done);
  void flush();
  void hold(bool held);
  [[nodiscard]] bool at_work() const { return jobs_waiting_ > 0; }
  [[nodiscard]] std::size_t changes_so_far() const { return changes_so_far_; }
  // For an answer that came from elsewhere than the store.
  void carry_on() const { after_answers_(); }
  // Stores play time now and then while clocks run, and tries a failed store again.
  void tick(bool clocks_run);

  // These are for a shared store. Each calls back whether or not the store answers.
  // When all that other nodes stored before our next commit has been heard, and nothing after it.
  void after_next_commit(std::function<void()> then) { waiters_.push_back(std::move(then)); }
  // When all that other nodes have stored until now shows in memory here, or with false if that cannot be known.
  void catch_up(std::function<void(bool caught_up)> then);
  // For a node that is stopping, whose players need time to find another.
  void keep_clocks_still();
  // Whether it has lost the store for a while, and knows of other nodes that may not have.
  [[nodiscard]] bool is_cut_off() const;
  std::function<void(const Inbox&)> on_mail;

  Peers& peers() { return peers_; }
  Moment now() { return {play_time_.now(), world_.clock.wall()}; }
  Metrics& metrics() { return metrics_; }
  [[nodiscard]] bool healthy() const { return healthy_; }
  // The disk is so far behind that no new request should be started.
  [[nodiscard]] bool swamped() const { return jobs_waiting_ + changes_.size() >= limits::storage_jobs; }

 private:
  // `failure` is empty after success.
  void post(std::function<void(Store&)> job, std::function<void(const std::string& failure)> done);
  [[nodiscard]] Millis standstill_wanted() const;
  void send_batch();
  void after_jobs_so_far(std::function<void()> then);
  void take_in(const CommitResult& receipt);
  void note_missing(const std::string& failure);
  void note_health(const std::string& failure);

  const Surroundings& world_;
  Metrics& metrics_;
  Peers& peers_;
  std::function<void()> after_answers_;
  PlayTime play_time_;
  std::vector<Change> changes_;
  std::vector<OnVerdict> listeners_;
  std::vector<std::function<void()>> waiters_;
  std::size_t jobs_waiting_ = 0;
  std::size_t pauses_waiting_ = 0;  // Those of them that only mark a place in the queue.
  std::size_t changes_so_far_ = 0;
  std::size_t failures_ = 0;
  std::size_t failures_at_tick_ = 0;
  std::string missing_logged_;
  Millis batch_sent_at_{};
  Millis last_stored_at_{};
  bool held_ = false;
  bool clocks_kept_still_ = false;
  bool batch_in_flight_ = false;
  bool healthy_ = true;
};

}  // namespace pitstone
