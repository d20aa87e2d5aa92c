// The real service and the real SQLite store, in a world whose time, chance, disk and threads a test controls.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <random>

#include "server/service/service.hpp"
#include "server/store/sqlite_store.hpp"

namespace pitstone::testing {

using namespace std::chrono_literals;

struct FakeClock final : Clock {
  Millis elapsed = 1h;

  [[nodiscard]] Millis steady() const override { return elapsed; }
  [[nodiscard]] Millis wall() const override { return Millis(1'800'000'000'000) + elapsed; }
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

class FaultyStore final : public Store {
 public:
  // A commit that fails after storing is one whose sync reported an error and yet reached the disk.
  enum class Commits : std::uint8_t { succeed, fail, fail_after_storing };

  explicit FaultyStore(Store& real) : real_(real) {}

  Resumption resume(const std::string& key) override { return real_.resume(key); }
  std::vector<Verdict> commit(const Batch& batch) override;
  std::optional<StoredRoom> load_room(const TableCode& code) override { return reader().load_room(code); }
  std::optional<PersonRow> find_person(const PlayerId& player) override { return reader().find_person(player); }
  std::optional<Summary> summary_of(const TableCode& code) override { return reader().summary_of(code); }
  std::vector<message::TableItem> tables_of(const PlayerId& player) override { return reader().tables_of(player); }
  std::optional<Event> load_event(const EventCode& code) override { return reader().load_event(code); }
  std::vector<message::EventItem> events_of(const PlayerId& player) override { return reader().events_of(player); }
  std::vector<EventCode> sweep_events(Millis idle_before) override { return reader().sweep_events(idle_before); }
  Swept sweep(Millis idle_before, int most_kept) override { return reader().sweep(idle_before, most_kept); }
  Swept expire(Millis idle_before) override { return reader().expire(idle_before); }
  Swept erase(const std::string& code) override { return reader().erase(code); }

  Commits commits = Commits::succeed;
  bool reads_fail = false;
  int reads = 0;
  int batches = 0;
  std::function<void(const Change&)> on_stored;

 private:
  Store& reader();

  Store& real_;
};

class World {
 public:
  explicit World(Settings settings = {}, std::uint64_t seed = 1);

  Service& service() { return *service_; }
  // Links from before a restart must not be used after it.
  [[nodiscard]] int restarts() const { return restarts_; }

  // Finishes all storage work, unless the disk is stalled.
  void settle();
  // Lets time pass, a tick at a time.
  void pass(Millis time);
  // As after `kill -9`: everything in memory is lost.
  void restart(Millis downtime = 0ms);

  FakeClock clock;
  SeededRandom random;
  sqlite::Database database{":memory:", sqlite::Database::Access::read_write};
  SqliteStore real_store{database};
  FaultyStore store{real_store};
  ManualWorker worker;
  ManualWorker pairer;
  ManualWorker thinker;
  bool disk_stalled = false;
  bool pairer_stalled = false;
  bool thinker_stalled = false;

 private:
  Settings settings_;
  std::optional<Service> service_;
  int restarts_ = 0;
};

}  // namespace pitstone::testing
