// Oware's endgame table, built by the same threads that are reading it.
#include <gtest/gtest.h>

#include <thread>

#include "games/oware/search.hpp"

namespace pitstone::oware {
namespace {

TEST(OwareThreads, SearchesBuildTheTableBetweenThemWhileUsingIt) {
  constexpr int seeds = 4;
  const Board& board = find_game("oware")->board();
  const State state{.holes = {1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0, 1, 21, 21}};
  const auto analysed = [&](EndgameTable& table) { return analyse({board, state, {}, 1000}, {.depth = 8}, &table); };

  EndgameTable shared(false, seeds);
  std::vector<std::thread> threads(3);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      while (shared.seeds() < seeds) analysed(shared);
    });
  }
  for (std::thread& thread : threads) thread.join();

  EndgameTable alone(false, seeds);
  alone.build();
  EXPECT_EQ(analysed(shared).moves[0].value, analysed(alone).moves[0].value);
}

}  // namespace
}  // namespace pitstone::oware
