// A token bucket. It starts full; the rate and the time are passed in, so that one costs two words.
#pragma once

#include <algorithm>

#include "protocol/limits.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

class Budget {
 public:
  bool has_room(const Rate& rate, Millis now) {
    spent_ = std::max(0.0, spent_ - rate.per_second * std::chrono::duration<double>(now - counted_at_).count());
    counted_at_ = now;
    return spent_ + 1 <= rate.burst;
  }

  bool take(const Rate& rate, Millis now) {
    if (!has_room(rate, now)) return false;
    spent_ += 1;
    return true;
  }

  void give_back() { spent_ = std::max(0.0, spent_ - 1); }

  // The same, for budgets that `--rate-limit 0` lifts.
  bool has_room(const Rate& rate, const Surroundings& world) {
    return !world.settings.limited() || has_room(rate, world.clock.steady());
  }
  bool take(const Rate& rate, const Surroundings& world) {
    return !world.settings.limited() || take(rate, world.clock.steady());
  }

 private:
  double spent_ = 0;
  Millis counted_at_{};
};

}  // namespace pitstone
