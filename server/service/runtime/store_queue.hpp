// Runs jobs on the store's thread, one at a time and in order, and knows whether the store is working. While it is not,
// play time stands still.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include "server/service/runtime/environment.hpp"

namespace pitstone {

struct Runtime;

// The refusal for any request that could not be stored or read for a passing reason, and is worth sending again. That
// includes an overloaded server, and a room that others keep changing first.
Refusal store_unavailable();

class StoreQueue {
 public:
  explicit StoreQueue(Runtime& runtime) : runtime_(runtime) {}

  // Runs `job(store)` on the store's thread. `done` then gets its result, or an empty optional if it threw.
  template <class Job, class Done>
  void run(Job job, Done done) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Job, Store&>>>();
    post([result, job = std::move(job)](Store& store) { result->emplace(job(store)); },
         [result, done = std::move(done)](const std::string& /*failure*/) { done(std::move(*result)); });
  }
  // The same for a job with no result. `failure` is the text of what it threw, and is empty after success.
  void post(std::function<void(Store&)> job, std::function<void(const std::string& failure)> done);

  [[nodiscard]] std::size_t pending_jobs() const { return pending_jobs_; }
  [[nodiscard]] std::size_t failed_jobs() const { return failed_jobs_; }

  // False from when a commit fails until one succeeds.
  [[nodiscard]] bool healthy() const { return healthy_; }
  void record_commit(bool succeeded);

 private:
  void record_missing_store(const std::string& failure);

  Runtime& runtime_;
  std::size_t pending_jobs_ = 0;
  std::size_t failed_jobs_ = 0;
  std::string logged_failure_;
  bool healthy_ = true;
};

}  // namespace pitstone
