// The time that players' clocks run on. It passes only while the server could take a move, so that a restart, a
// sleeping laptop or a full disk needs no special case at any table. It must be read at least once a tick.
#pragma once

#include <algorithm>

#include "protocol/limits.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

class PlayTime {
 public:
  PlayTime(const Clock& clock, Millis stored) : clock_(clock), read_at_(clock.steady()), value_(stored) {}

  Millis now() {
    const Millis steady = clock_.steady();
    const Millis gap = steady - read_at_;
    const Millis passed = std::min(gap, limits::longest_charged_stall);
    const Millis forgiven = std::min(passed, grace_left_);
    read_at_ = steady;
    grace_left_ -= forgiven;
    value_ = std::min(value_ + passed - forgiven, ceiling_);
    if (gap >= limits::shortest_grace) allow_for(gap);
    return value_;
  }

  // Stands still a while longer, since pages take time to notice that an outage is over.
  void allow_for(Millis outage) {
    grace_left_ = std::max(grace_left_, std::clamp(outage, limits::shortest_grace, limits::longest_grace));
  }

  // Takes the word of a store that keeps the time for several nodes.
  void follow(Millis agreed, Millis standstill) {
    value_ = std::max(now(), agreed);
    grace_left_ = standstill;
  }

  // Lets no more than this pass until run_on().
  void stop_after(Millis allowance) { ceiling_ = std::min(ceiling_, now() + allowance); }

  void run_on() {
    now();
    ceiling_ = Millis::max();
  }

 private:
  const Clock& clock_;
  Millis read_at_;
  Millis value_;
  Millis grace_left_{};
  Millis ceiling_ = Millis::max();
};

}  // namespace pitstone
