// What the benchmarks of the bots and the coach share.
#pragma once

#include <chrono>

#include "protocol/bots.hpp"
#include "protocol/limits.hpp"
#include "server/bots/solvers.hpp"

namespace pitstone::bench {

struct Options {
  std::vector<const Game*> games;
  int count{};
  int from_level = 2;
  int to_level = top_level;
  int top_ms = static_cast<int>(limits::shortest_bot_slice.count());
  std::optional<std::string> start;
  SolverSettings solver;
};

inline Stop stop_after(Millis time) {
  return [end = std::chrono::steady_clock::now() + time] { return std::chrono::steady_clock::now() >= end; };
}

inline const char* verdict(bool holds) { return holds ? "met" : "MISSED"; }

void measure_levels(const Options& options);
void measure_positions(const Options& options);
void measure_puzzles(const Options& options);
void measure_reviews(const Options& options);

}  // namespace pitstone::bench
