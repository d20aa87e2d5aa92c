#include "server/club/glicko.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace pitstone {
namespace {

// The paper prints 1464.06, because it rounds along the way.
TEST(Glicko, MatchesGlickmansWorkedExample) {
  const std::vector<RatedGame> games{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
  const Rating after = rate_period({1500, 200, 0.06}, games);
  EXPECT_NEAR(after.value, 1464.051, 0.001);
  EXPECT_NEAR(after.deviation, 151.517, 0.001);
  EXPECT_NEAR(after.volatility, 0.059996, 0.000001);
}

TEST(Glicko, APeriodWithoutGamesWidensTheDeviationUpToANewcomers) {
  const Rating after = rate_period({1700, 50, 0.06}, {});
  EXPECT_EQ(after.value, 1700);
  EXPECT_NEAR(after.deviation, 51.075, 0.001);
  EXPECT_NEAR(rate_period({}, {}).deviation, 350, 0.001);
}

TEST(Glicko, FreakResultsLeaveARatingThatCanBeShown) {
  Rating one;
  Rating another;
  for (int period = 0; period < 200; ++period) {
    const double score = period % 2;
    const Rating before = one;
    one = rate_period(one, std::vector<RatedGame>(500, {another, score}));
    another = rate_period(another, std::vector<RatedGame>(500, {before, 1 - score}));
    ASSERT_LT(std::abs(one.value), 1e9) << period;
    ASSERT_LT(one.deviation, 1e9) << period;
  }
}

}  // namespace
}  // namespace pitstone
