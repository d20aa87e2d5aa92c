// All that the service knows of the world. It is handed these, so a seeded test can stand in for each.
#pragma once

#include <pitstone/solver.hpp>

#include <cstdint>
#include <functional>
#include <memory>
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
  [[nodiscard]] virtual Millis steady() const = 0;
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
  // Runs `work` off the service's thread and later `done` on it, both in the order posted.
  virtual void post(std::function<void()> work, std::function<void()> done) = 0;
};

// An encoded message, shared by everyone who is sent it.
using Frame = std::shared_ptr<const std::string>;

// Stands for the network address that a visitor comes from, which everyone at a venue may share.
using AddressId = std::uint64_t;
// For a visitor behind a proxy that does not say who they are. Only the budgets for everyone apply to them.
inline constexpr AddressId unknown_address = 0;

// One client's connection. No call may call back into the service before it returns.
class Link {
 public:
  virtual ~Link() = default;
  virtual void send(Frame frame) = 0;
  // For one of a crowd. It keeps its place among this client's frames, but may wait for other clients'.
  virtual void send_soon(Frame frame) { send(std::move(frame)); }
  virtual void close_for_flooding() = 0;
  [[nodiscard]] virtual AddressId address() const { return unknown_address; }
};

struct Settings {
  // 0 lifts every rate limit, and the caps on what one person may have.
  int messages_per_second = limits::messages_per_second;
  std::string build;
  // Where other devices can reach the server just now, the likeliest first. May be null.
  std::function<std::vector<std::string>()> addresses;
  std::string event_key;  // Empty if anyone may host.
  SolverSettings solver;
  double bot_pace = 1;             // What their pauses are multiplied by.
  std::optional<Millis> keep_for;  // Tables and events, after their last change. None for ever.
  // Carries out one of the owner's requests, if any is waiting. May be null.
  std::function<OwnerChanges(Store&, Moment now)> run_owner_request;

  [[nodiscard]] bool limited() const { return messages_per_second > 0; }
};

struct Surroundings {
  const Clock& clock;
  Random& random;
  Store& store;
  Worker& worker;                 // For the store.
  Worker& pairer;                 // For pairing a large round, which must not hold up the store.
  std::vector<Worker*> thinkers;  // For bots and the coach. At least one.
  Settings settings;
  SharedStore* shared = nullptr;  // The same as `store`, if other nodes may be using it.
};

}  // namespace pitstone
