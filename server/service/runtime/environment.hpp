// Everything that the service takes from outside: the clock, randomness, the store, threads and settings. They are
// passed in, so that a seeded test can replace each of them.
#pragma once

#include <pitstone/solver.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/limits.hpp"
#include "server/store/shared_store.hpp"

namespace pitstone {

class Clock {
 public:
  virtual ~Clock() = default;
  // Never goes back, so it is the one to measure waits with.
  [[nodiscard]] virtual Millis steady() const = 0;
  // The time since 1970.
  [[nodiscard]] virtual Millis wall() const = 0;
};

class Random {
 public:
  virtual ~Random() = default;
  virtual void fill(std::span<std::uint8_t> bytes) = 0;
};

class Worker {
 public:
  virtual ~Worker() = default;
  // Runs `work` on another thread, and then `done` on the service's thread. Jobs run in the order posted.
  virtual void post(std::function<void()> work, std::function<void()> done) = 0;
};

class PushSender;

struct Settings {
  // 0 lifts every rate limit, and the caps on what one person may have.
  int messages_per_second = limits::messages_per_second;
  // Identifies this version of the web client. A page that has another reloads.
  std::string build;
  // Gives the addresses at which other devices can reach the server, the likeliest first. It may be null.
  std::function<std::vector<std::string>()> addresses;
  // What a host must show to create an event. If it is empty, anyone may host.
  std::string event_key;
  SolverSettings solver;
  // The pauses that bots make before they move are multiplied by this.
  double bot_pace = 1;
  // How long tables and events are kept after their last change. Without it, they are kept for ever.
  std::optional<Millis> keep_for;
  // Carries out a command of the server's owner, such as `pitstone close`, if one is waiting. It may be null.
  std::function<OwnerChanges(Store&, Moment now)> run_owner_request;

  [[nodiscard]] bool enforces_limits() const { return messages_per_second > 0; }
};

struct Environment {
  const Clock& clock;
  Random& random;
  Store& store;  // Its calls block, so the service makes them through StoreQueue.
  Worker& store_worker;
  Worker& background_worker;  // Pairing a large round and drawing a picture are slow, and must not hold up the store.
  std::vector<Worker*> search_workers;  // Bots and the coach search on these. There is at least one.
  Settings settings;
  SharedStore* shared_store = nullptr;  // This is `store` again, if other nodes may be using it.
  PushSender* push_sender = nullptr;    // It is null in a build without notifications.
};

}  // namespace pitstone
