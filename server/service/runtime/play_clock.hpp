// The time that players' clocks run on. It passes only while the server could take a move. So a restart, a sleeping
// laptop or a full disk costs nobody time, and no table needs a special case for them.
#pragma once

#include <algorithm>

#include "server/service/runtime/environment.hpp"

namespace pitstone {

class PlayClock {
 public:
  PlayClock(const Clock& clock, Millis stored) : clock_(clock), read_at_(clock.steady()), value_(stored) {}

  // This must be called at least once a tick, because a longer gap between calls is taken for an outage.
  Millis now() {
    const Millis steady = clock_.steady();
    const Millis gap = steady - read_at_;
    const Millis passed = std::min(gap, limits::longest_charged_stall);
    const Millis paused = std::min(passed, pause_left_);
    read_at_ = steady;
    pause_left_ -= paused;
    value_ = std::min(value_ + passed - paused, stops_at_);
    if (gap >= limits::shortest_grace) pause_after_outage(gap);
    return value_;
  }

  // Stands still a while longer, since pages take time to notice that an outage is over.
  void pause_after_outage(Millis outage) {
    pause_left_ = std::max(pause_left_, std::clamp(outage, limits::shortest_grace, limits::longest_grace));
  }

  // Adopts the play time and the pause that a shared store keeps for all its nodes. Play time never goes back.
  void synchronise(Millis agreed, Millis pause) {
    value_ = std::max(now(), agreed);
    pause_left_ = pause;
  }

  // Lets no more than `allowance` pass until resume() is called.
  void stop_after(Millis allowance) { stops_at_ = std::min(stops_at_, now() + allowance); }

  void resume() {
    now();  // This accounts for the time until now, while the stop still applies.
    stops_at_ = Millis::max();
  }

 private:
  const Clock& clock_;
  Millis read_at_;
  Millis value_;
  Millis pause_left_{};
  Millis stops_at_ = Millis::max();
};

}  // namespace pitstone
