// The counters and timings that the server keeps for its owner, and their text in the format of Prometheus.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "protocol/types.hpp"

namespace pitstone {

// A histogram of how long something took.
struct Durations {
  static constexpr std::array bounds_ms{1, 2, 5, 10, 20, 50, 100, 250, 500, 1000, 2500, 10'000};

  void add(Millis time);

  std::array<std::uint64_t, bounds_ms.size() + 1> counts{};  // The last counts all above the highest bound.
  Millis sum{};
};

// What came of one try to push to one device.
BOOST_DEFINE_FIXED_ENUM_CLASS(PushOutcome, std::uint8_t, accepted,
                              gone,     // The browser has ended the subscription.
                              refused,  // Trying again would not help.
                              failed)

struct Metrics {
  void count_refusal(ErrorCode code) { ++refusals[static_cast<std::size_t>(code)]; }

  std::size_t connections = 0;
  std::uint64_t moves = 0;
  std::uint64_t turns = 0;
  std::uint64_t finished_games = 0;
  std::array<std::uint64_t, spellings<PushOutcome>.size()> pushes{};
  std::array<std::uint64_t, spellings<ErrorCode>.size()> refusals{};
  Durations commits;
  Durations answered_moves;
  Durations loop_lag;
};

// These are not kept up to date. They are counted each time that someone asks for the metrics.
struct Gauges {
  std::array<std::size_t, spellings<Status>.size()> tables{};
  std::size_t events = 0;
  std::size_t nodes = 1;
  bool ready = false;
};

std::string prometheus_text(const Metrics& metrics, const Gauges& gauges);

}  // namespace pitstone
