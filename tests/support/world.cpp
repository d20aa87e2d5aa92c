#include "tests/support/world.hpp"

#include <spdlog/spdlog.h>

#include <cstdlib>

#include "server/store/sqlite/schema.hpp"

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

bool Node::read_inbox() {
  if (!shared_store || shared_store->inbox.empty() || shared_store->inbox.missed_messages) return false;
  worker.finished.emplace_back(
      [this, inbox = std::exchange(shared_store->inbox, {})] { service->receive_from_other_nodes(inbox); });
  return true;
}

std::size_t usual_nodes() {
  const char* wanted = std::getenv("PITSTONE_TEST_NODES");
  return wanted != nullptr ? std::stoul(wanted) : 1;
}

World::World(Settings settings, std::uint64_t seed, std::size_t node_count)
    : random(seed), settings_(std::move(settings)) {
  spdlog::set_level(spdlog::level::off);
  settings_.solver.memory = SolverSettings::least_memory;
  migrate(database);
  while (nodes.size() < node_count) nodes.emplace_back(clock, nodes.size() % 2 == 0 ? -4s : 7s);
  for (Node& node : nodes) start(node);
  // Until they know each other.
  if (node_count > 1) pass(3 * limits::node_heartbeat);
}

void World::start(Node& node) {
  node.worker = node.background_worker = node.search_worker = {};
  node.frozen = false;
  SharedStore* shared = nodes.size() > 1 ? &node.shared_store.emplace(cluster) : nullptr;
  Store& own = shared != nullptr ? static_cast<Store&>(*shared) : store;
  PushSender* push = sends_pushes_ ? &node.push_sender.emplace(push_service, node.background_worker) : nullptr;
  node.service.emplace(Environment{
      node.clock, random, own, node.worker, node.background_worker, {&node.search_worker}, settings_, shared, push});
}

Node& World::next_node() {
  Node& node = nodes[connections_++ % nodes.size()];
  return node.frozen ? next_node() : node;
}

bool World::step(Node& node) const {
  return !node.frozen &&
         ((!disk_stalled && (node.worker.step() || node.read_inbox())) ||
          (!background_stalled && node.background_worker.step()) || (!search_stalled && node.search_worker.step()));
}

void World::settle() {
  for (bool moving = true; moving;) {
    moving = false;
    for (Node& node : nodes) moving = step(node) || moving;
  }
}

void World::pass(Millis time) {
  for (const Millis end = clock.elapsed + time; clock.elapsed < end;) {
    clock.elapsed = std::min(clock.elapsed + limits::tick, end);
    for (Node& node : nodes) {
      if (!node.frozen) node.service->tick();
    }
    settle();
  }
}

void World::restart(Millis downtime) {
  clock.elapsed += downtime;
  for (Node& node : nodes) restart(node);
}

void World::skip(Millis time) {
  clock.skipped += time;
  if (nodes.size() > 1) {
    cluster.play += time;
  } else {
    database.run("UPDATE server SET play_ms = play_ms + ?", time);
    restart();
  }
}

void World::send_pushes() {
  sends_pushes_ = true;
  restart();
  if (nodes.size() > 1) pass(limits::node_lease + limits::stranded_wait);
}

void World::restart(Node& node) {
  ++node.restarts;
  start(node);
}

}  // namespace pitstone::testing
