// Plays each level against the one below, and the top level of Kalah from won positions.
// See docs/development/performance.md.
#include <chrono>
#include <iomanip>
#include <iostream>
#include <random>
#include <set>

#include "protocol/bots.hpp"
#include "server/bots/levels.hpp"
#include "tests/bench/coach.hpp"

namespace pitstone::bench {
namespace {

struct Match {
  const Game& game;
  Solvers& solvers;
  Millis slice;
  std::mt19937_64 chance{1};

  // Searches as the server does: a slice at a time, until the result is settled or time runs out.
  std::string move_of(const Play& play, int level) {
    const std::uint64_t seed = chance();
    const Stop out_of_time = stop_after(limits::longest_bot_proof);
    const Millis length = solvers.covers(game, play) ? limits::longest_bot_slice : slice;
    Pick pick;
    while (!pick.settled && !out_of_time()) pick = pick_move(game, play, level, seed, solvers, stop_after(length));
    return pick.move;
  }
};

struct Tally {
  int wins = 0;
  int draws = 0;
  int games = 0;
  int had_a_win = 0;
  int let_a_win_go = 0;
};

// Level 1 begins each pair of games, so that strong levels do not play one game over and over. An opening that has
// already decided the game would only be won once by each, so this is the first that is even, or the best of a few.
std::unique_ptr<Play> even_opening(const Game& game, int pair) {
  constexpr int plies = 4;
  constexpr int tries = 12;
  constexpr int small_lead = 4 * one_stone;
  std::mt19937_64 chance(pair);
  std::unique_ptr<Play> best = game.start();
  int least_lead = won;
  for (int tried = 0; tried < tries && least_lead > small_lead; ++tried) {
    auto play = game.start();
    for (int ply = 0; ply < plies && play->turn(); ++ply) play->sow(fallible_move(game, *play, 1, chance()));
    if (!play->turn()) continue;
    const int lead = std::abs(play->search({.nodes = 50'000, .best_only = true}).moves.front().value);
    if (lead < least_lead) std::tie(best, least_lead) = std::pair(std::move(play), lead);
  }
  return best;
}

Tally play_match(Match& match, const std::vector<std::unique_ptr<Play>>& openings, int level, int games) {
  Tally tally;
  for (; tally.games < games; ++tally.games) {
    const Seat stronger = tally.games % 2 == 0 ? Seat::south : Seat::north;
    const auto play = openings[tally.games / 2]->clone();
    bool had_a_win = false;
    while (const auto mover = play->turn()) {
      const std::string move = match.move_of(*play, mover == stronger ? level : level - 1);
      if (level == top_level && mover == stronger && !had_a_win && match.solvers.covers(match.game, *play)) {
        had_a_win = match.solvers.solve(match.game, *play, {.best_only = true}).moves.front().value > 0;
      }
      play->sow(move);
    }
    const Result result = play->outcome().value().result;
    tally.wins += result == win_for(stronger) ? 1 : 0;
    tally.draws += result == Result::draw ? 1 : 0;
    tally.had_a_win += had_a_win ? 1 : 0;
    tally.let_a_win_go += had_a_win && result != win_for(stronger) ? 1 : 0;
  }
  return tally;
}

}  // namespace

void measure_levels(const Options& options) {
  constexpr double target = 65;
  Solvers solvers(options.solver);
  std::cout << std::fixed << std::setprecision(1);
  for (const Game* game : options.games) {
    Match match{*game, solvers, Millis(options.top_ms)};
    std::vector<std::unique_ptr<Play>> openings;
    std::set<std::string> different;
    for (int pair = 0; 2 * pair < options.count; ++pair) {
      different.insert(position_text(openings.emplace_back(even_opening(*game, pair))->position()));
    }
    std::cout << game->id() << ", " << different.size() << " different openings\n";
    for (int level = options.from_level; level <= options.to_level; ++level) {
      const Tally tally = play_match(match, openings, level, options.count);
      const double score = (100.0 * tally.wins + 50.0 * tally.draws) / tally.games;
      std::cout << game->id() << ", level " << level << " against " << level - 1 << ": " << score << "% (" << tally.wins
                << " won, " << tally.draws << " drawn of " << tally.games << "): " << verdict(score >= target) << '\n';
      if (tally.had_a_win > 0) {
        std::cout << "  had a won position in " << tally.had_a_win << ", and failed to win " << tally.let_a_win_go
                  << ": " << verdict(tally.let_a_win_go == 0) << '\n';
      }
      std::cout.flush();
    }
  }
}

}  // namespace pitstone::bench
