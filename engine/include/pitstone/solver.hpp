// Proves what moves are worth, in a game that is small enough.
#pragma once

#include <pitstone/game.hpp>

#include <memory_resource>

namespace pitstone {

struct SolverSettings {
  static constexpr std::size_t least_memory = std::size_t{4} << 20;

  // Only what a position calls for is taken, and only then.
  std::size_t memory = std::size_t{512} << 20;
  int threads = 1;
  std::pmr::memory_resource* source = std::pmr::get_default_resource();
  // Told how many positions of the endgame table are done, and how many there will be.
  std::function<void(std::size_t, std::size_t)> on_progress;
};

struct SolveLimits {
  std::function<bool()> stop;  // Asked often, from every thread.
  bool best_only = false;      // Leaves the other moves as estimates.
};

// Keeps what it has proved from one position to the next, so a game is quickest solved from its end backwards. For one
// caller at a time.
class Solver {
 public:
  virtual ~Solver() = default;

  // False for a position with more stones than the game starts with.
  [[nodiscard]] virtual bool covers(const Play& play) const = 0;
  // What it is stopped from proving, or does not cover, stays an estimate.
  virtual Analysis solve(const Play& play, const SolveLimits& limits) = 0;
};

// Null unless that game can be solved. Its plays are the only ones that may be given to it.
std::unique_ptr<Solver> solver_for(const Game& game, SolverSettings settings);

}  // namespace pitstone
