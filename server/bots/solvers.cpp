#include "server/bots/solvers.hpp"

#include <algorithm>

namespace pitstone {

Solvers::Solvers(SolverSettings settings) {
  settings.many_positions = true;
  settings.memory /= std::ranges::count_if(games(), [](const Game* game) { return solver_for(*game, {}) != nullptr; });
  for (const Game* game : games()) {
    if (auto solver = solver_for(*game, settings)) solvers_.emplace(game, std::move(solver));
  }
}

Analysis Solvers::solve(const Game& game, const Play& play, const SolveLimits& limits) {
  constexpr std::uint64_t nodes_without_tables = 20'000;
  try {
    return solvers_.at(&game)->solve(play, limits);
  } catch (const std::bad_alloc&) {
    return play.search({.nodes = nodes_without_tables, .seed = limits.seed});
  }
}

}  // namespace pitstone
