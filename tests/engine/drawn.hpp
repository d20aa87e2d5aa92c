// Boards drawn as South sees them, for tests of rules. An empty pit is ".", an owned house "[6]", a blocked pit
// "<3>" and a tuzdyq "X". After the rows come South's and North's stores, then "S" or "N" to move, or an ending such as
// "south:majority".
#pragma once

#include <gtest/gtest.h>
#include <pitstone/game.hpp>

#include <random>
#include <string>
#include <vector>

namespace pitstone::testing {

class Drawn {
 public:
  // The opening, if there is no drawing.
  explicit Drawn(std::string_view id, const std::string& drawing = "", std::optional<PerSeat<int>> captures = {});

  // The board after those moves must be as drawn. This one is left as it is.
  [[nodiscard]] ::testing::AssertionResult after(const std::string& moves, const std::string& expected) const;
  [[nodiscard]] ::testing::AssertionResult is(const std::string& expected) const { return after("", expected); }

  // Sorted, with spaces between.
  [[nodiscard]] std::string legal() const;
  // The reason, or "" if the move is legal.
  [[nodiscard]] std::string refusal(const std::string& move) const;
  [[nodiscard]] Sowing sowing(const std::string& move) const;
  // "kind pit move" for each choice, with "…" after those that lead to another. Else the whole move, or the refusal.
  [[nodiscard]] std::string choices(const std::string& begun) const;

  // Makes that many moves with no position twice, no ending before the last and no change to a store.
  void dawdle(int moves);

  const Game& game;
  std::unique_ptr<Play> play;
};

// A whole legal move, with each of its choices made by chance.
std::string any_move(const Play& play, std::mt19937& chance);

}  // namespace pitstone::testing
