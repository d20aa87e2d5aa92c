#include "server/service/thinkers.hpp"

#include <chrono>

namespace pitstone {

void Thinkers::Queue::push(const std::string& owner, Job job) {
  const auto [entry, is_new] = jobs_.try_emplace(owner);
  if (is_new) order_.push_back(owner);
  entry->second.remove_if([](const Job& earlier) { return earlier.lost->load(); });
  entry->second.push_back(std::move(job));
}

std::optional<Thinkers::Job> Thinkers::Queue::pop() {
  while (!order_.empty()) {
    std::list<Job>& own = jobs_.at(order_.front());
    Job job = std::move(own.front());
    own.pop_front();
    if (own.empty()) {
      jobs_.erase(order_.front());
      order_.pop_front();
    } else {
      order_.splice(order_.end(), order_, order_.begin());
    }
    if (!*job.lost) return job;
  }
  return std::nullopt;
}

Thinkers::Thinkers(const Surroundings& world)
    : world_(world), solvers_(std::make_shared<Solvers>(world.settings.solver)), idle_(world.thinkers) {}

void Thinkers::ask(Kind kind, const std::string& owner, const Interest& interest, Slice slice) {
  if (studies_.owners() == 0) studies_wait_since_ = world_.clock.steady();
  (kind == Kind::bot ? bots_ : studies_).push(owner, {std::move(slice), interest.lost_});
  keep_busy();
}

std::optional<Thinkers::Job> Thinkers::next_job() {
  const Millis now = world_.clock.steady();
  if (now - studies_wait_since_ < limits::study_patience) {
    if (auto job = bots_.pop()) return job;
  }
  studies_wait_since_ = now;
  if (auto job = studies_.pop()) return job;
  return bots_.pop();
}

void Thinkers::keep_busy() {
  while (!idle_.empty()) {
    std::optional<Job> job = next_job();
    if (!job) return;
    Worker* worker = idle_.back();
    idle_.pop_back();
    worker->post(
        [solvers = solvers_, work = std::move(job->slice.work), length = job->slice.length, lost = job->lost] {
          // The machine's own time, even where the service is handed another.
          const auto end = std::chrono::steady_clock::now() + length;
          work(*solvers, [&] { return *lost || std::chrono::steady_clock::now() >= end; });
        },
        [this, worker, done = std::move(job->slice.done), lost = job->lost] {
          // First, so that its next slice takes its place among the others.
          if (!*lost) done();
          idle_.push_back(worker);
          keep_busy();
        });
  }
}

}  // namespace pitstone
