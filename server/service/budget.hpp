// A token bucket. It starts full; the rate and the time are passed in, so that one costs two words.
#pragma once

#include <algorithm>

#include "protocol/limits.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

class Budget {
 public:
  bool has_room(const Rate& rate, Millis now, double uses = 1) {
    spent_ = std::max(0.0, spent_ - rate.per_second * std::chrono::duration<double>(now - counted_at_).count());
    counted_at_ = now;
    return spent_ + uses <= rate.burst;
  }

  bool take(const Rate& rate, Millis now, double uses = 1) {
    if (!has_room(rate, now, uses)) return false;
    spent_ += uses;
    return true;
  }

  void give_back() { spent_ = std::max(0.0, spent_ - 1); }

  // The same, for budgets that `--rate-limit 0` lifts.
  bool has_room(const Rate& rate, const Surroundings& world, double uses = 1) {
    return !world.settings.limited() || has_room(rate, world.clock.steady(), uses);
  }
  bool take(const Rate& rate, const Surroundings& world, double uses = 1) {
    return !world.settings.limited() || take(rate, world.clock.steady(), uses);
  }

 private:
  double spent_ = 0;
  Millis counted_at_{};
};

}  // namespace pitstone
