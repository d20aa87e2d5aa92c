// The time that players' clocks run on. It passes only while the server could take a move, so that a restart, a
// sleeping laptop or a full disk needs no special case at any table. It must be read at least once a tick.
#pragma once

#include <algorithm>
#include <optional>

#include "protocol/limits.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

class PlayTime {
 public:
  PlayTime(const Clock& clock, Millis stored, Millis grace)
      : clock_(clock), read_at_(clock.steady()), value_(stored), grace_left_(grace) {}

  Millis now() {
    const Millis steady = clock_.steady();
    const Millis passed = std::min(steady - read_at_, limits::longest_charged_stall);
    const Millis forgiven = std::min(passed, grace_left_);
    read_at_ = steady;
    grace_left_ -= forgiven;
    value_ = std::min(value_ + passed - forgiven, ceiling_);
    return value_;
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
  Millis grace_left_;
  Millis ceiling_ = Millis::max();
};

}  // namespace pitstone
