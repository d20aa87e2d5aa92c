// The pieces from which each game builds its sowing routine. A routine reports each Step to an observer, so the same
// code serves a table, which wants the steps, and a search, which does not.
#pragma once

#include <pitstone/position.hpp>

#include <utility>
#include <vector>

namespace pitstone {

// Some relay sowings never end. A move that needs more laps than this counts as endless, and is illegal.
inline constexpr int most_laps = 1000;

// The observer for callers that want no steps.
struct Unobserved {
  void operator()(const Step& /*step*/) const {}
};

struct StepRecorder {
  std::vector<Step>& steps;

  void operator()(const Step& step) const { steps.push_back(step); }
};

// Lifts the stones of a pit and drops them one by one, each into the `next_hole` after the last. Returns the hole that
// took the last stone.
template <class Holes, class NextHole, class Observer>
int sow_pit(Holes& holes, int pit, const NextHole& next_hole, const Observer& observe) {
  int hand = holes[pit];
  holes[pit] = 0;
  observe({Step::Kind::lift, pit, Step::hand, hand});
  int last = pit;
  for (; hand > 0; --hand) {
    last = next_hole(last);
    ++holes[last];
    observe({Step::Kind::drop, Step::hand, last, 1});
  }
  return last;
}

// The same, except that the first stone goes back into the pit. A single stone moves on.
template <class Holes, class NextHole, class Observer>
int sow_pit_leaving_one(Holes& holes, int pit, const NextHole& next_hole, const Observer& observe) {
  bool stays = holes[pit] > 1;
  return sow_pit(
      holes, pit, [&](int hole) { return std::exchange(stays, false) ? hole : next_hole(hole); }, observe);
}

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
