// Parses the flags of the benchmarks for the bots and the coach, and runs the one that is asked for.
#include "tests/bench/coach.hpp"

#include <algorithm>
#include <iostream>
#include <map>
#include <span>

#include "server/system/system.hpp"

namespace pitstone::bench {
namespace {

constexpr const char* usage = R"(Usage: pitstone_coach_bench levels|positions|puzzles|reviews COUNT [flags]
  --game ID      Only this game; may be repeated
  --memory MiB   For the solvers together (512)
  --from-level N, --to-level N
                 Which levels play the one below them (2, 5)
  --top-ms N     The top level's time for a move, where it searches (20)
  --start P      Where the games of `positions` and `reviews` begin
)";

Options read_options(std::span<char*> words) {
  Options options{.count = std::stoi(words.front()), .solver = {.source = &os::huge_page_memory()}};
  if (options.count < 1 || words.size() % 2 == 0) throw std::invalid_argument("A count or a value is missing.");
  const std::map<std::string, std::function<void(const char*)>> flags{
      {"--game", [&](const char* id) { options.games.push_back(find_game(id)); }},
      {"--memory", [&](const char* size) { options.solver.memory = std::stoul(size) << 20; }},
      {"--from-level", [&](const char* level) { options.from_level = std::stoi(level); }},
      {"--to-level", [&](const char* level) { options.to_level = std::stoi(level); }},
      {"--top-ms", [&](const char* time) { options.top_ms = std::stoi(time); }},
      {"--start", [&](const char* position) { options.start = position; }}};
  for (std::size_t index = 1; index < words.size(); index += 2) flags.at(words[index])(words[index + 1]);
  if (std::ranges::count(options.games, nullptr) > 0) throw std::invalid_argument("There is no such game.");
  if (options.games.empty()) options.games.assign(games().begin(), games().end());
  return options;
}

}  // namespace
}  // namespace pitstone::bench

int main(int argc, char** argv) {
  using namespace pitstone::bench;
  try {
    const std::map<std::string, void (*)(const Options&)> benchmarks{{"levels", measure_levels},
                                                                     {"positions", measure_positions},
                                                                     {"puzzles", measure_puzzles},
                                                                     {"reviews", measure_reviews}};
    const std::span words(argv, argc);
    if (words.size() < 3) throw std::invalid_argument("Name a benchmark and a count.");
    benchmarks.at(words[1])(read_options(words.subspan(2)));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n\n" << usage;
    return 2;
  }
}
