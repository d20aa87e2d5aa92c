// Kalah's rules: its compact position, and the sowing routine that tables and search both use.
#pragma once

#include "boards/two_rows.hpp"

namespace pitstone::kalah {

inline constexpr TwoRows shape{.row_length = 6, .stones_per_pit = 4};

struct State {
  TwoRowHoles<shape> holes = opening_holes<shape>();
  Seat mover = Seat::south;
  bool captures_lone_stone = true;
  bool over = false;

  // The pit must be the mover's and hold stones. Returns the hole that took the last one.
  template <class Observer = Unobserved>
  int sow(int pit, const Observer& observe = {}) {
    const int last = sow_pit(
        holes, pit, [seat = mover](int hole) { return shape.next_hole(hole, seat); }, observe);
    if (shape.owns(mover, last) && holes[last] == 1 && (captures_lone_stone || holes[shape.opposite(last)] > 0)) {
      gather(holes, Step::Kind::capture, last, shape.store_of(mover), observe);
      gather(holes, Step::Kind::capture, shape.opposite(last), shape.store_of(mover), observe);
    }
    if (last != shape.store_of(mover)) mover = other(mover);
    end_if_a_row_is_empty(observe);
    return last;
  }

  template <class Observer = Unobserved>
  void end_if_a_row_is_empty(const Observer& observe = {}) {
    if (shape.in_row(holes, Seat::south) > 0 && shape.in_row(holes, Seat::north) > 0) return;
    shape.sweep(holes, observe);
    over = true;
  }
};

}  // namespace pitstone::kalah
