// A large Swiss field is paired from a sample of its pairs, which must be as good as choosing from all of them.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "server/event/formats/swiss_pairing.hpp"
#include "server/event/matching.hpp"

namespace pitstone::testing {
namespace {

// From worst to mildest: a repeat, the same seat three times, a gap in points, and uneven first moves.
std::int64_t penalty_of(const Entrant& one, const Entrant& another) {
  constexpr std::int64_t step = 10'000;
  const std::int64_t repeats = std::ranges::count(one.opponents, another.guest);
  const std::int64_t third = one.seats.twice_in_a_row() * another.seats.twice_in_a_row() > 0 ? 1 : 0;
  const std::int64_t gap = (one.points.quarters - another.points.quarters) / 2;
  const auto [a, b] = std::pair(one.seats.first_moves, another.seats.first_moves);
  const std::int64_t clash = a * b > 0 ? std::min({std::abs(a), std::abs(b), 3}) : 0;
  return ((repeats * step + third) * step + gap * gap) * step + clash;
}

std::int64_t least_penalty(const std::vector<Entrant>& field) {
  constexpr std::int64_t for_pairing = std::int64_t{1} << 50;
  const auto weight = [&](int a, int b) { return for_pairing - penalty_of(field[a], field[b]); };
  std::int64_t total = 0;
  for (const auto& [a, b] : best_matching(static_cast<int>(field.size()), weight)) total += for_pairing - weight(a, b);
  return total;
}

TEST(LargeSwiss, EveryRoundIsAsGoodAsTheBestOfAllPairings) {
  constexpr int size = 5 * limits::swiss_partners_offered;
  for (const unsigned south_wins_in_100 : {100U, 60U}) {
    std::mt19937 chance(1);
    PairingJob job{.pair = pair_swiss};
    for (GuestNumber guest = 1; guest <= size; ++guest) job.entrants.push_back({.guest = guest});
    for (job.round = 1; job.round <= 4; ++job.round) {
      const std::int64_t best = least_penalty(job.entrants);
      const Pairings pairings = job.run();
      ASSERT_EQ(2 * std::ssize(pairings.pairs), size);
      std::int64_t total = 0;
      for (const PerSeat<GuestNumber>& pair : pairings.pairs) {
        Entrant& south = job.entrants[pair.south - 1];
        Entrant& north = job.entrants[pair.north - 1];
        total += penalty_of(south, north);
        south.opponents.push_back(north.guest);
        north.opponents.push_back(south.guest);
        south.seats.add(true);
        north.seats.add(false);
        (chance() % 100 < south_wins_in_100 ? south : north).points.quarters += Points::for_a_win;
      }
      EXPECT_EQ(total, best) << "round " << job.round << ", with South winning " << south_wins_in_100 << "%";
    }
  }
}

}  // namespace
}  // namespace pitstone::testing
