// A token bucket. It starts full; the rate and the time are passed in, so that one costs a single word.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "protocol/limits.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

class Budget {
 public:
  bool has_room(const Rate& rate, Millis now, double uses = 1) {
    const auto time = static_cast<std::uint32_t>(now.count());
    const double seconds = (time - std::exchange(counted_at_, time)) / 1000.0;
    spent_ = static_cast<float>(std::max(0.0, spent_ - rate.per_second * seconds));
    return spent_ + uses <= rate.burst;
  }

  bool take(const Rate& rate, Millis now, double uses = 1) {
    if (!has_room(rate, now, uses)) return false;
    spent_ += static_cast<float>(uses);
    return true;
  }

  void give_back() { spent_ = std::max(0.0F, spent_ - 1); }

  // The same, for budgets that `--rate-limit 0` lifts.
  bool has_room(const Rate& rate, const Surroundings& world, double uses = 1) {
    return !world.settings.limited() || has_room(rate, world.clock.steady(), uses);
  }
  bool take(const Rate& rate, const Surroundings& world, double uses = 1) {
    return !world.settings.limited() || take(rate, world.clock.steady(), uses);
  }

 private:
  float spent_ = 0;
  std::uint32_t counted_at_ = 0;  // Milliseconds. They wrap round, which a difference does not mind.
};

}  // namespace pitstone
