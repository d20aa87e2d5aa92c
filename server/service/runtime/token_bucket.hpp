// A rate limit for one thing. The bucket starts full, each use takes a token, and tokens come back at a steady rate.
// The rate is passed to each call and not kept, because every connection has several buckets.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "protocol/limits.hpp"
#include "server/service/runtime/environment.hpp"

namespace pitstone {

class TokenBucket {
 public:
  bool can_take(const Rate& rate, Millis now, double tokens = 1) {
    const auto time = static_cast<std::uint32_t>(now.count());
    const double seconds = (time - std::exchange(refilled_at_, time)) / 1000.0;
    taken_ = static_cast<float>(std::max(0.0, taken_ - rate.per_second * seconds));
    return taken_ + tokens <= rate.burst;
  }

  // Returns false, and takes nothing, if there are too few tokens.
  bool take(const Rate& rate, Millis now, double tokens = 1) {
    if (!can_take(rate, now, tokens)) return false;
    taken_ += static_cast<float>(tokens);
    return true;
  }

  void give_back() { taken_ = std::max(0.0F, taken_ - 1); }

  // These two are for the limits that `--rate-limit 0` lifts.
  bool can_take(const Rate& rate, const Environment& environment, double tokens = 1) {
    return !environment.settings.enforces_limits() || can_take(rate, environment.clock.steady(), tokens);
  }
  bool take(const Rate& rate, const Environment& environment, double tokens = 1) {
    return !environment.settings.enforces_limits() || take(rate, environment.clock.steady(), tokens);
  }

 private:
  float taken_ = 0;
  std::uint32_t refilled_at_ = 0;  // This is in milliseconds. It wraps round, but differences stay right.
};

}  // namespace pitstone
