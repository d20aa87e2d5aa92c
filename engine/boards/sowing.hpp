// What every game's sowing routine is written with.
#pragma once

#include <pitstone/position.hpp>

#include <vector>

namespace pitstone {

// Some relays really do go round for ever. One that needs more laps than this is taken to, and is illegal.
inline constexpr int most_laps = 1000;

// The observer for callers that want no steps.
struct Unobserved {
  void operator()(const Step& /*step*/) const {}
};

struct StepRecorder {
  std::vector<Step>& steps;

  void operator()(const Step& step) const { steps.push_back(step); }
};

// Empties one hole into another.
template <class Holes, class Observer>
void gather(Holes& holes, Step::Kind kind, int from, int to, const Observer& observe) {
  const int count = holes[from];
  if (count == 0) return;
  observe({kind, from, to, count});
  holes[to] += holes[from];
  holes[from] = 0;
}

}  // namespace pitstone
