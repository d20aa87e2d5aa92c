// Runs a job on the store at an interval, which is counted from the end of one run to the start of the next.
#pragma once

#include "server/service/runtime/runtime.hpp"

namespace pitstone {

class PeriodicStoreJob {
 public:
  PeriodicStoreJob(Runtime& runtime, Millis first_wait, Millis interval)
      : runtime_(runtime), interval_(interval), next_run_(runtime.clock.steady() + first_wait) {}

  [[nodiscard]] bool is_due() const { return runtime_.clock.steady() >= next_run_; }
  void make_due() { next_run_ = runtime_.clock.steady(); }

  // `done` gets the job's result, and is not called if the job throws.
  template <class Job, class Done>
  void run(Job job, Done done) {
    next_run_ = Millis::max();
    runtime_.store_queue.run(std::move(job), [this, done = std::move(done)](const auto& result) {
      next_run_ = runtime_.clock.steady() + interval_;
      if (result) done(*result);
    });
  }

 private:
  Runtime& runtime_;
  Millis interval_;
  Millis next_run_;
};

}  // namespace pitstone
