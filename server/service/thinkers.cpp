#include "server/service/thinkers.hpp"

#include <spdlog/spdlog.h>

#include <chrono>

namespace pitstone {

void Thinkers::Queue::push(const std::string& owner, Job job) {
  const auto [entry, is_new] = jobs_.try_emplace(owner);
  if (is_new) order_.emplace(served_ + job.slice.length, owner);
  entry->second.remove_if([](const Job& earlier) { return earlier.lost->load(); });
  entry->second.push_back(std::move(job));
}

std::optional<Thinkers::Job> Thinkers::Queue::pop() {
  while (!order_.empty()) {
    const auto first = order_.extract(order_.begin());
    const std::string& owner = first.mapped();
    served_ = first.key();
    std::list<Job>& own = jobs_.at(owner);
    Job job = std::move(own.front());
    own.pop_front();
    if (own.empty()) {
      jobs_.erase(owner);
    } else {
      order_.emplace(served_ + own.front().slice.length, owner);
    }
    if (!*job.lost) return job;
  }
  return std::nullopt;
}

Thinkers::Thinkers(const Surroundings& world)
    : world_(world), solvers_(std::make_shared<Solvers>(world.settings.solver)), idle_(world.thinkers) {}

void Thinkers::ask(Kind kind, const std::string& owner, const Interest& interest, Slice slice) {
  Queue& queue = queues_.at(static_cast<std::size_t>(kind));
  if (queue.owners() == 0) queue.waiting_since = world_.clock.steady();
  queue.push(owner, {std::move(slice), interest.lost_});
  keep_busy();
}

std::optional<Thinkers::Job> Thinkers::next_job() {
  const Millis now = world_.clock.steady();
  auto& [replies, first_looks, background] = queues_;
  for (const bool only_if_overdue : {true, false}) {
    for (Queue* queue : {&replies, &first_looks, &background}) {
      const Millis patience = queue == &background ? limits::background_patience : limits::first_look_patience;
      if (only_if_overdue && (queue == &replies || now - queue->waiting_since < patience)) continue;
      if (auto job = queue->pop()) {
        queue->waiting_since = now + job->slice.length;
        return job;
      }
    }
  }
  return std::nullopt;
}

void Thinkers::keep_busy() {
  while (!idle_.empty()) {
    std::optional<Job> job = next_job();
    if (!job) return;
    Worker* worker = idle_.back();
    idle_.pop_back();
    const auto fault = std::make_shared<std::optional<std::string>>();
    worker->post(
        [solvers = solvers_, work = std::move(job->slice.work), length = job->slice.length, lost = job->lost, fault] {
          // The machine's own time, even where the service is handed another.
          const auto end = std::chrono::steady_clock::now() + length;
          try {
            work(*solvers, [&] { return *lost || std::chrono::steady_clock::now() >= end; });
          } catch (const std::exception& error) {
            *fault = error.what();
          }
        },
        [this, worker, done = std::move(job->slice.done), lost = job->lost, fault] {
          if (*fault) spdlog::error("Thinking failed: {}", **fault);
          // First, so that its next slice takes its place among the others.
          if (!*lost) done(!*fault);
          idle_.push_back(worker);
          keep_busy();
        });
  }
}

}  // namespace pitstone
