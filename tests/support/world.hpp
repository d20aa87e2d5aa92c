// Runs the real service on the real SQLite store, with a clock, randomness, a disk and threads that the test controls.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <random>

#include "server/service/service.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/fake_push_sender.hpp"
#include "tests/support/fake_shared_store.hpp"

namespace pitstone::testing {

using namespace std::chrono_literals;

struct FakeClock final : Clock {
  Millis elapsed = 1h;
  Millis skipped{};  // See World::skip().

  [[nodiscard]] Millis steady() const override { return elapsed; }
  [[nodiscard]] Millis wall() const override { return Millis(1'800'000'000'000) + elapsed + skipped; }
};

struct SeededRandom final : Random {
  std::mt19937_64 engine;

  explicit SeededRandom(std::uint64_t seed) : engine(seed) {}
  void fill(std::span<std::uint8_t> bytes) override {
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(engine());
  }
};

// Does a job's work, and reports it done, only when told to.
struct ManualWorker final : Worker {
  std::deque<std::pair<std::function<void()>, std::function<void()>>> waiting;
  std::deque<std::function<void()>> finished;

  void post(std::function<void()> work, std::function<void()> done) override;
  bool work_one();
  bool report_one();
  bool step() { return report_one() || work_one(); }
};

// The clock of another machine, which does not agree with ours.
struct SkewedClock final : Clock {
  const Clock& truth;
  Millis skew;

  SkewedClock(const Clock& true_clock, Millis ahead) : truth(true_clock), skew(ahead) {}
  [[nodiscard]] Millis steady() const override { return truth.steady() + 100 * skew; }
  [[nodiscard]] Millis wall() const override { return truth.wall() + skew; }
};

struct Node {
  Node(const Clock& truth, Millis skew) : clock(truth, skew) {}

  // Has the storage thread pass on what other nodes have said, as it does between jobs.
  bool read_inbox();

  SkewedClock clock;
  ManualWorker worker;
  ManualWorker background_worker;
  ManualWorker search_worker;
  std::optional<FakeSharedStore> shared_store;  // It is empty if this is the only node.
  std::optional<FakePushSender> push_sender;
  std::optional<Service> service;
  int restarts = 0;  // Links from before a restart must not be used after it.
  bool frozen = false;
};

// One, or $PITSTONE_TEST_NODES, so that tests written for one server also run on several.
std::size_t usual_nodes();

class World {
 public:
  explicit World(Settings settings = {}, std::uint64_t seed = 1, std::size_t node_count = usual_nodes());

  Service& service() { return *nodes.front().service; }
  // Gives each node in turn, as a load balancer would.
  Node& next_node();

  // Finishes all storage work, unless the disk is stalled.
  void settle();
  // Lets time pass, a tick at a time.
  void pass(Millis time);
  // As after `kill -9`: everything in memory is lost.
  void restart(Millis downtime = 0ms);
  void restart(Node& node);
  // Lets hours or days of play time go by at once, since a day has nearly a million ticks. A server that runs alone
  // keeps play time in its memory, so it is restarted.
  void skip(Millis time);
  // Restarts every node with a sender of notifications. Call it before any client connects.
  void send_pushes();

  FakeClock clock;
  SeededRandom random;
  sqlite::Database database{":memory:", sqlite::Database::Access::read_write};
  SqliteStore real_store{database};
  FaultyStore store{real_store};
  FakeCluster cluster{clock, store, database};
  FakePushService push_service{clock};
  std::deque<Node> nodes;
  ManualWorker& worker = nodes.emplace_back(clock, 0ms).worker;
  ManualWorker& background_worker = nodes.front().background_worker;
  ManualWorker& search_worker = nodes.front().search_worker;
  bool disk_stalled = false;
  bool background_stalled = false;
  bool search_stalled = false;

 private:
  void start(Node& node);
  bool step(Node& node) const;

  Settings settings_;
  std::size_t connections_ = 0;
  bool sends_pushes_ = false;
};

}  // namespace pitstone::testing
