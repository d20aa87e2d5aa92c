#include "server/bots/solvers.hpp"

#include <algorithm>

namespace pitstone {

// Makes as few as will serve every game that can be solved.
static std::vector<std::shared_ptr<Solver>> make_solvers(const SolverSettings& settings) {
  std::vector<std::shared_ptr<Solver>> made;
  for (const Game* game : games()) {
    if (std::ranges::any_of(made, [&](const auto& solver) { return solver->serves(*game); })) continue;
    if (auto solver = solver_for(*game, settings)) made.push_back(std::move(solver));
  }
  return made;
}

Solvers::Solvers(SolverSettings settings) {
  settings.many_positions = true;
  settings.memory /= make_solvers({}).size();
  for (const std::shared_ptr<Solver>& solver : make_solvers(settings)) {
    for (const Game* game : games()) {
      if (solver->serves(*game)) solvers_.emplace(game, solver);
    }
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
