#include "tests/support/world.hpp"

#include <spdlog/spdlog.h>

#include "server/store/schema.hpp"

namespace pitstone::testing {

void ManualWorker::post(std::function<void()> work, std::function<void()> done) {
  waiting.emplace_back(std::move(work), std::move(done));
}

bool ManualWorker::work_one() {
  if (waiting.empty()) return false;
  waiting.front().first();
  finished.push_back(std::move(waiting.front().second));
  waiting.pop_front();
  return true;
}

bool ManualWorker::report_one() {
  if (finished.empty()) return false;
  const auto done = std::move(finished.front());
  finished.pop_front();
  done();
  return true;
}

std::vector<Verdict> FaultyStore::commit(const Batch& batch) {
  ++batches;
  if (commits == Commits::fail) throw StoreError("database or disk is full");
  auto verdicts = real_.commit(batch);
  for (std::size_t index = 0; on_stored && index < verdicts.size(); ++index) {
    if (verdicts[index] == Verdict::stored) on_stored(batch.changes[index]);
  }
  if (commits == Commits::fail_after_storing) throw StoreError("disk I/O error");
  return verdicts;
}

Store& FaultyStore::reader() {
  ++reads;
  if (reads_fail) throw StoreError("disk I/O error");
  return real_;
}

World::World(Settings settings, std::uint64_t seed) : random(seed), settings_(std::move(settings)) {
  spdlog::set_level(spdlog::level::off);
  settings_.solver.memory = SolverSettings::least_memory;
  migrate(database);
  service_.emplace(Surroundings{clock, random, store, worker, pairer, {&thinker}, settings_});
}

void World::settle() {
  while ((!disk_stalled && worker.step()) || (!pairer_stalled && pairer.step()) ||
         (!thinker_stalled && thinker.step())) {
  }
}

void World::pass(Millis time) {
  for (const Millis end = clock.elapsed + time; clock.elapsed < end;) {
    clock.elapsed = std::min(clock.elapsed + limits::tick, end);
    service_->tick();
    settle();
  }
}

void World::restart(Millis downtime) {
  worker = pairer = thinker = {};
  clock.elapsed += downtime;
  ++restarts_;
  service_.emplace(Surroundings{clock, random, store, worker, pairer, {&thinker}, settings_});
}

}  // namespace pitstone::testing
