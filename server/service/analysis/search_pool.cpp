#include "server/service/analysis/search_pool.hpp"

#include <spdlog/spdlog.h>

#include <chrono>

namespace pitstone {

void SearchPool::FairQueue::push(const std::string& owner, Job job) {
  const auto [entry, is_new] = jobs_.try_emplace(owner);
  if (is_new) owners_by_finish_.emplace(last_finish_ + job.slice.length, owner);
  entry->second.remove_if([](const Job& earlier) { return earlier.cancelled->load(); });
  entry->second.push_back(std::move(job));
}

std::optional<SearchPool::Job> SearchPool::FairQueue::pop() {
  while (!owners_by_finish_.empty()) {
    const auto first = owners_by_finish_.extract(owners_by_finish_.begin());
    const std::string& owner = first.mapped();
    last_finish_ = first.key();
    std::list<Job>& own = jobs_.at(owner);
    Job job = std::move(own.front());
    own.pop_front();
    if (own.empty()) {
      jobs_.erase(owner);
    } else {
      owners_by_finish_.emplace(last_finish_ + own.front().slice.length, owner);
    }
    if (!*job.cancelled) return job;
  }
  return std::nullopt;
}

SearchPool::SearchPool(const Environment& environment)
    : environment_(environment),
      solvers_(std::make_shared<Solvers>(environment.settings.solver)),
      idle_(environment.search_workers) {}

void SearchPool::submit(Priority priority, const std::string& owner, const Handle& handle, Slice slice) {
  FairQueue& queue = queues_.at(static_cast<std::size_t>(priority));
  if (queue.owners() == 0) queue.waiting_since = environment_.clock.steady();
  queue.push(owner, {std::move(slice), handle.cancelled_});
  start_jobs();
}

// If a whole class moves at once, their slices then add up to about two seconds.
Millis SearchPool::longest_reply_now() const {
  return std::max(limits::longest_bot_slice / (1 + 2 * people_waiting_per_thread()), limits::shortest_bot_slice);
}

// Goes by priority, except that a queue which has waited too long goes first, so that none starves.
std::optional<SearchPool::Job> SearchPool::next_job() {
  const Millis now = environment_.clock.steady();
  auto& [replies, first_slices, background] = queues_;
  for (const bool only_if_overdue : {true, false}) {
    for (FairQueue* queue : {&replies, &first_slices, &background}) {
      const Millis patience = queue == &background ? limits::background_patience : limits::first_look_patience;
      if (only_if_overdue && (queue == &replies || now - queue->waiting_since < patience)) continue;
      if (auto job = queue->pop()) {
        if (queue == &replies) job->slice.length = std::min(job->slice.length, longest_reply_now());
        queue->waiting_since = now + job->slice.length;
        return job;
      }
    }
  }
  return std::nullopt;
}

void SearchPool::start_jobs() {
  while (!idle_.empty()) {
    std::optional<Job> job = next_job();
    if (!job) return;
    Worker* worker = idle_.back();
    idle_.pop_back();
    const auto fault = std::make_shared<std::optional<std::string>>();
    worker->post(
        [solvers = solvers_, work = std::move(job->slice.work), length = job->slice.length, cancelled = job->cancelled,
         fault] {
          // A slice is measured in real time, even when a test gives the service a fake clock.
          const auto end = std::chrono::steady_clock::now() + length;
          try {
            work(*solvers, [&] { return *cancelled || std::chrono::steady_clock::now() >= end; });
          } catch (const std::exception& error) {
            *fault = error.what();
          }
        },
        [this, worker, done = std::move(job->slice.done), cancelled = job->cancelled, fault] {
          if (*fault) spdlog::error("Thinking failed: {}", **fault);
          // `done` may submit the search's next slice, which should compete for this thread with the others.
          if (!*cancelled) done(!*fault);
          idle_.push_back(worker);
          start_jobs();
        });
  }
}

}  // namespace pitstone
