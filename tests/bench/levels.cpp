// Plays each level against the one below, and the top level of Kalah from won positions. See docs/performance.md.
#include <chrono>
#include <iomanip>
#include <iostream>
#include <random>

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

  // As the server thinks: a slice at a time, until it is settled or out of time.
  std::string move_of(const Play& play, int level) {
    const std::uint64_t seed = chance();
    const Stop out_of_time = stop_after(limits::longest_bot_proof);
    const Millis length = solvers.can_solve(game) ? limits::longest_bot_slice : slice;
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

// Two moves by level 1 begin each pair of games, so that strong levels do not play one game over and over.
Tally play_match(Match& match, int level, int games) {
  const bool audited = level == top_level && match.solvers.can_solve(match.game);
  Tally tally;
  for (; tally.games < games; ++tally.games) {
    const Seat stronger = tally.games % 2 == 0 ? Seat::south : Seat::north;
    const auto play = match.game.start();
    for (int ply = 0; ply < 2; ++ply) play->sow(fallible_move(*play, 1, tally.games / 2 * 2 + ply));
    bool had_a_win = false;
    while (const auto mover = play->turn()) {
      const std::string move = match.move_of(*play, mover == stronger ? level : level - 1);
      if (audited && mover == stronger && !had_a_win) {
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
    for (int level = options.from_level; level <= options.to_level; ++level) {
      const Tally tally = play_match(match, level, options.count);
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
