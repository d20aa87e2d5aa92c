// Times the solver as the server uses it, on games between two bots of level 3. See docs/development/performance.md.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <random>

#include "server/bots/levels.hpp"
#include "server/bots/study.hpp"
#include "tests/bench/coach.hpp"

namespace pitstone::bench {
namespace {

Line game_between_bots(const Game& game, const Options& options, std::mt19937_64& chance) {
  constexpr int level = 3;
  Line line{&game, options.start ? game.start_from(parse_position(*options.start)) : game.start()};
  for (const auto play = line.start->clone(); play->turn(); play->sow(line.moves.back())) {
    line.moves.push_back(fallible_move(game, *play, level, chance()));
  }
  return line;
}

template <class Work>
double seconds_for(const Work& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

double percentile(std::vector<double> samples, int percent) {
  std::ranges::sort(samples);
  return samples.at((samples.size() * percent + 99) / 100 - 1);
}

}  // namespace

// One position from each game, so that none finds its neighbour's proofs waiting. The tables are built as it goes.
void measure_positions(const Options& options) {
  constexpr int band = 4;
  constexpr int target_stones = 40;
  std::cout << std::fixed << std::setprecision(3);
  for (const Game* game : options.games) {
    Solvers solvers(options.solver);
    if (!solvers.can_solve(*game)) continue;
    std::mt19937_64 chance(1);
    std::map<int, std::vector<double>> by_stones;
    std::vector<double> in_target;
    int unproved = 0;
    for (int count = 0; count < options.count; ++count) {
      const Line line = game_between_bots(*game, options, chance);
      const auto play = line.start->clone();
      for (std::size_t ply = 0, end = chance() % line.moves.size(); ply < end; ++ply) play->sow(line.moves[ply]);
      const Position position = play->position();
      const int stones = count_stones(position) - position.stores.south - position.stores.north;
      const double seconds = seconds_for([&] {
        const Analysis analysis =
            solvers.solve(*game, *play, {stop_after(limits::analysis_slices * limits::study_slice)});
        unproved += std::ranges::all_of(analysis.moves, &ValuedMove::exact) ? 0 : 1;
      });
      by_stones[(stones + band - 1) / band * band].push_back(seconds);
      if (stones <= target_stones) in_target.push_back(seconds);
    }
    std::cout << game->id() << ", seconds to value every move (" << unproved << " left unproved)\n";
    for (const auto& [stones, times] : by_stones) {
      std::cout << "  " << stones - band + 1 << " to " << stones << " stones: " << times.size() << " positions, median "
                << percentile(times, 50) << ", p95 " << percentile(times, 95) << ", slowest " << percentile(times, 100)
                << '\n';
    }
    const auto quick = std::ranges::count_if(in_target, [](double seconds) { return seconds < 1; });
    std::cout << "  under a second: " << quick << " of " << in_target.size() << " with " << target_stones
              << " stones or fewer: " << verdict(100 * quick >= 95 * std::ssize(in_target)) << std::endl;
  }
}

void measure_puzzles(const Options& options) {
  Solvers solvers(options.solver);
  std::cout << std::fixed << std::setprecision(3);
  for (const Game* game : options.games) {
    for (int grade = 1; grade <= top_grade && has_puzzles(*game); ++grade) {
      std::vector<double> times(options.count);
      for (int number = 0; number < options.count; ++number) {
        times[number] = seconds_for([&] { puzzle_for(*game, grade, number)->advance(solvers, [] { return false; }); });
      }
      std::cout << game->id() << ", seconds to find a puzzle of grade " << grade << ": median " << percentile(times, 50)
                << ", slowest " << percentile(times, 100) << std::endl;
    }
  }
}

// Each game has a solver of its own, so it pays for the tables and finds nothing proved.
void measure_reviews(const Options& options) {
  constexpr double target_seconds = 3;
  std::cout << std::fixed << std::setprecision(3);
  for (const Game* game : options.games) {
    if (!Solvers(options.solver).can_solve(*game)) continue;
    std::mt19937_64 chance(2);
    std::vector<double> to_first;
    std::vector<double> to_last;
    int unproved = 0;
    for (int count = 0; count < options.count; ++count) {
      Solvers solvers(options.solver);
      const Line line = game_between_bots(*game, options, chance);
      const auto study = review_of(line);
      std::vector<bool> exact(line.moves.size());
      Study::Progress progress;
      const auto advance = [&] {
        progress = study->advance(solvers, stop_after(limits::study_slice));
        if (!progress.news) return;
        for (const auto& move : std::get<message::Review>(*progress.news).plies) exact[move.ply] = move.before.exact;
      };
      to_first.push_back(seconds_for([&] {
        while (!progress.news) advance();
      }));
      to_last.push_back(to_first.back() + seconds_for([&] {
                          while (!progress.done) advance();
                        }));
      unproved += std::ranges::count(exact, false) > 0 ? 1 : 0;
    }
    std::cout << game->id() << ", " << options.count << " reviews (" << unproved << " left unproved): first shown in "
              << percentile(to_first, 50) << " s, exact throughout in " << percentile(to_last, 50)
              << " s (medians), slowest " << percentile(to_last, 100)
              << " s: " << verdict(percentile(to_last, 50) <= target_seconds) << std::endl;
  }
}

}  // namespace pitstone::bench
