#include "server/bots/levels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include "protocol/bots.hpp"

namespace pitstone {
namespace {

// People look only so far ahead, sometimes less than they could, and misjudge a long sowing more than a short one. So
// these levels overlook a reply or miscount, but never pass up a great deal that lies in plain view.
struct Failings {
  int turns;
  std::uint64_t nodes;
  int lapses_in_100;  // Moves on which it looks no further than the level below.
  int blur;           // The usual error in judging a short sowing, in hundredths of a stone.
};

constexpr std::array<Failings, top_level - 1> failings{{
    {.turns = 1, .nodes = 1'000, .lapses_in_100 = 0, .blur = 250},
    {.turns = 2, .nodes = 2'000, .lapses_in_100 = 25, .blur = 90},
    {.turns = 4, .nodes = 6'000, .lapses_in_100 = 15, .blur = 35},
    {.turns = 7, .nodes = 20'000, .lapses_in_100 = 5, .blur = 8},
}};

double difficulty_of(const Play& play, const std::string& move) {
  constexpr double steps_in_a_short_sowing = 5;
  const auto steps = static_cast<double>(std::get<Sowing>(play.clone()->sow(move)).steps.size());
  return std::sqrt(std::max(steps / steps_in_a_short_sowing, 1.0));
}

}  // namespace

std::string fallible_move(const Play& play, int level, std::uint64_t seed) {
  std::mt19937_64 chance(seed);
  const Failings& own = failings.at(level - 1);
  const bool lapses = static_cast<int>(chance() % 100) < own.lapses_in_100;
  Analysis seen =
      play.search({.depth = failings.at(lapses ? level - 2 : level - 1).turns, .nodes = own.nodes, .seed = seed});
  std::normal_distribution<double> error(0, own.blur);
  for (ValuedMove& move : seen.moves) move.value += static_cast<int>(error(chance) * difficulty_of(play, move.move));
  return std::ranges::max_element(seen.moves, {}, &ValuedMove::value)->move;
}

Pick pick_move(const Game& game, const Play& play, int level, std::uint64_t seed, Solvers& solvers, const Stop& stop) {
  if (level < top_level) return {fallible_move(play, level, seed), true};
  if (!solvers.can_solve(game)) {
    return {play.search({.stop = stop, .seed = seed, .best_only = true, .endgames = true}).moves.front().move, true};
  }
  // More than the level below has, in case there is no time to finish the proof.
  constexpr std::uint64_t nodes = 100'000;
  const Analysis proof =
      solvers.solve(game, play, {.stop = stop, .best_only = true, .seed = seed, .estimate_nodes = nodes});
  return {proof.moves.front().move, proof.exact};
}

}  // namespace pitstone
