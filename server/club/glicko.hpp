// The Glicko-2 rating system, as Mark Glickman describes it in "Example of the Glicko-2 system".
#pragma once

#include <span>

namespace pitstone {

// The defaults are those of a player who has not played yet.
struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;

  // Such a rating may still move by a hundred points in an evening.
  [[nodiscard]] bool is_provisional() const { return deviation > 110; }
};

struct RatedGame {
  Rating opponent;  // As it was before the period.
  double score{};   // 1 for a win, 0.5 for a draw and 0 for a loss.
};

// Returns the rating after one rating period. With no games, only its deviation grows.
Rating rate_period(const Rating& before, std::span<const RatedGame> games);

}  // namespace pitstone
