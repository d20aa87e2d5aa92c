// What the server counts for its owner, and its text for Prometheus.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "protocol/types.hpp"

namespace pitstone {

struct Durations {
  static constexpr std::array bounds_ms{1, 2, 5, 10, 20, 50, 100, 250, 500, 1000, 2500, 10'000};

  void add(Millis time);

  std::array<std::uint64_t, bounds_ms.size() + 1> counts{};  // The last is for anything longer.
  Millis sum{};
};

struct Metrics {
  std::size_t connections = 0;
  std::uint64_t moves = 0;
  std::array<std::uint64_t, spellings<ErrorCode>.size()> refusals{};
  Durations commits;
  Durations answered_moves;
  Durations loop_lag;
};

// What is looked up only when someone asks.
struct Census {
  std::array<std::size_t, spellings<Status>.size()> tables{};
  std::size_t events = 0;
  std::size_t nodes = 1;
  bool ready = false;
};

std::string prometheus_text(const Metrics& metrics, const Census& census);

}  // namespace pitstone
