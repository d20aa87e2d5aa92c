// Holds one solver for each game that has one. Every bot and study shares them, so nothing is proved twice.
#pragma once

#include <pitstone/solver.hpp>

#include <map>

namespace pitstone {

// Returns true when the current slice of search time is over. It is called often.
using Stop = std::function<bool()>;

// Several threads may use it at once.
class Solvers {
 public:
  // The memory is divided among the games that can be solved. None of it is allocated until it is needed.
  explicit Solvers(SolverSettings settings);

  [[nodiscard]] bool can_solve(const Game& game) const { return solvers_.contains(&game); }
  // The game must be one that can be solved. If memory is refused, this falls back to estimates.
  Analysis solve(const Game& game, const Play& play, const SolveLimits& limits);

 private:
  std::map<const Game*, std::unique_ptr<Solver>> solvers_;
};

}  // namespace pitstone
