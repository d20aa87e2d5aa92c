#include "server/club/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pitstone {
namespace {

// The calculation uses a scale on which this many rating points are one unit.
constexpr double glicko_scale = 173.7178;
// This is Glickman's tau, which limits how fast volatility changes.
constexpr double volatility_constraint = 0.5;

constexpr double square(double value) { return value * value; }

// This is step 5 of the paper. It finds the root of `f` by the Illinois algorithm.
double next_volatility(double volatility, double deviation, double variance, double improvement) {
  const double start = std::log(square(volatility));
  const double known = square(deviation) + variance;
  const auto f = [&](double x) {
    return std::exp(x) * (square(improvement) - known - std::exp(x)) / (2 * square(known + std::exp(x))) -
           (x - start) / square(volatility_constraint);
  };
  double a = start;
  double b = start - volatility_constraint;
  if (square(improvement) > known) {
    b = std::log(square(improvement) - known);
  } else {
    while (f(b) < 0) b -= volatility_constraint;
  }
  double f_a = f(a);
  double f_b = f(b);
  // A few steps are enough for any real results. The bound keeps freak ones from going on for ever.
  for (int step = 0; step < 100 && std::abs(b - a) > 0.000001; ++step) {
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const double f_c = f(c);
    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

// Nobody is ever less well known than a newcomer.
double deviation_after_waiting(double deviation, double volatility) {
  return std::min(std::hypot(deviation, volatility), Rating{}.deviation / glicko_scale);
}

}  // namespace

Rating rate_period(const Rating& before, std::span<const RatedGame> games) {
  const double deviation = before.deviation / glicko_scale;
  if (games.empty()) {
    return {before.value, deviation_after_waiting(deviation, before.volatility) * glicko_scale, before.volatility};
  }
  double information = 0;
  double surprise = 0;
  for (const auto& [opponent, score] : games) {
    const double weight = 1 / std::sqrt(1 + 3 * square(opponent.deviation / glicko_scale / std::numbers::pi));
    // Beyond this gap the expected score would round to 0 or 1, and the variance would be infinite.
    const double gap = std::clamp((before.value - opponent.value) / glicko_scale, -20.0, 20.0);
    const double expected = 1 / (1 + std::exp(-weight * gap));
    information += square(weight) * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  // Hundreds of upsets in one period would otherwise make volatility, and then the rating, grow without bound.
  constexpr double highest_volatility = 0.5;
  const double volatility = std::min(
      next_volatility(before.volatility, deviation, 1 / information, surprise / information), highest_volatility);
  const double variance = 1 / (1 / (square(deviation) + square(volatility)) + information);
  return {before.value + variance * surprise * glicko_scale, std::sqrt(variance) * glicko_scale, volatility};
}

}  // namespace pitstone
