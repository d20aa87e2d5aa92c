// The solvers that every bot and study shares, so that what one has proved serves the rest.
#pragma once

#include <pitstone/solver.hpp>

#include <map>

namespace pitstone {

// Says when a slice of thinking is over. It is asked often.
using Stop = std::function<bool()>;

// Several threads may use it at once.
class Solvers {
 public:
  // The memory is divided among the games that can be solved. None is taken yet.
  explicit Solvers(SolverSettings settings);

  [[nodiscard]] bool can_solve(const Game& game) const { return solvers_.contains(&game); }
  // For such a game. It gives estimates if the machine cannot spare the memory.
  Analysis solve(const Game& game, const Play& play, const SolveLimits& limits);

 private:
  std::map<const Game*, std::unique_ptr<Solver>> solvers_;
};

}  // namespace pitstone
