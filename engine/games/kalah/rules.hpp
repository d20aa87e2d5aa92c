// Kalah's compact position and its one sowing routine, for both the screen and search.
#pragma once

#include "boards/two_rows.hpp"

namespace pitstone::kalah {

using namespace two_rows;

// The hole that follows in the mover's sowing, which takes in their own store and passes over the other.
constexpr int next_hole(int hole, Seat mover) {
  if (hole == store_of(mover)) return first_pit(other(mover));
  if (hole == first_pit(mover) + row_length - 1) return store_of(mover);
  return (hole + 1) % pit_count;
}

struct State {
  Holes holes = opening_holes;
  Seat mover = Seat::south;
  bool captures_lone_stone = true;
  bool over = false;

  // The pit must be the mover's and hold stones. Returns the hole that took the last one.
  template <class Observer = Unobserved>
  int sow(int pit, const Observer& observe = {}) {
    int hand = holes[pit];
    holes[pit] = 0;
    observe({Step::Kind::lift, pit, Step::hand, hand});
    int last = pit;
    for (; hand > 0; --hand) {
      last = next_hole(last, mover);
      ++holes[last];
      observe({Step::Kind::drop, Step::hand, last, 1});
    }
    if (owns(mover, last) && holes[last] == 1 && (captures_lone_stone || holes[opposite(last)] > 0)) {
      gather(holes, Step::Kind::capture, last, store_of(mover), observe);
      gather(holes, Step::Kind::capture, opposite(last), store_of(mover), observe);
    }
    if (last != store_of(mover)) mover = other(mover);
    end_if_a_row_is_empty(observe);
    return last;
  }

  template <class Observer = Unobserved>
  void end_if_a_row_is_empty(const Observer& observe = {}) {
    if (in_row(holes, Seat::south) > 0 && in_row(holes, Seat::north) > 0) return;
    sweep(holes, observe);
    over = true;
  }
};

}  // namespace pitstone::kalah
