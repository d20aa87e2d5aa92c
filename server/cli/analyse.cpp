#include <pitstone/solver.hpp>

#include <chrono>
#include <iomanip>
#include <iostream>
#include <thread>

#include "protocol/encode_analysis.hpp"
#include "server/cli/typed_line.hpp"
#include "server/system/system.hpp"

namespace pitstone {
namespace {

std::function<bool()> after(std::chrono::duration<double> time) {
  const auto end = std::chrono::steady_clock::now() + time;
  return [end] { return std::chrono::steady_clock::now() >= end; };
}

void draw_progress(std::size_t done, std::size_t all) {
  constexpr std::size_t width = 40;
  const std::size_t filled = width * done / all;
  std::cerr << "\rEndgame table [" << std::string(filled, '#') << std::string(width - filled, ' ') << ']';
  if (done == all) std::cerr << "\r\x1B[K";
}

Analysis analysis_of(const Game& game, const Play& play, const AnalyseOptions& options) {
  const auto limit = options.seconds ? after(std::chrono::duration<double>(*options.seconds)) : nullptr;
  const auto solver =
      solver_for(game, {.memory = static_cast<std::size_t>(options.memory_megabytes) << 20,
                        .threads = options.threads.value_or(static_cast<int>(std::thread::hardware_concurrency())),
                        .source = &os::table_memory(),
                        .on_progress = os::errors_go_to_a_terminal() ? draw_progress : nullptr});
  if (solver && solver->covers(play)) return solver->solve(play, {limit, options.best_only});
  return play.search({.stop = limit ? limit : after(limits::usual_search)});
}

std::string value_in_words(const ValuedMove& move) {
  if (std::abs(move.value) > surely_won)
    return std::string(move.exact ? "" : "should ") + (move.value > 0 ? "win" : "lose") + (move.exact ? "s" : "");
  return std::string(move.exact ? "" : "about ") + (move.value > 0 ? "+" : "") + stones_text(move.value);
}

}  // namespace

void analyse(const AnalyseOptions& options) {
  const GameRecord record = record_of(options.line);
  const auto play = record.game->start_from(record.start);
  for (const std::string& move : record.moves) play->sow(move);
  const std::optional<Seat> mover = play->turn();
  if (!mover) throw std::invalid_argument("The game is over, so there is no move to analyse.");

  const Analysis analysis = analysis_of(*record.game, *play, options);
  if (options.json) {
    std::cout << encode(analysis) << '\n';
    return;
  }
  std::cout << title(*mover) << " to move, in stones ahead:\n";
  for (const ValuedMove& move : analysis.moves)
    std::cout << "  " << std::left << std::setw(4) << move.move << ' ' << value_in_words(move) << '\n';
}

}  // namespace pitstone
