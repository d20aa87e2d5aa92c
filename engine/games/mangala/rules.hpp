// Mangala's rules: its compact position, and the sowing routine that tables and search both use.
#pragma once

#include "boards/two_rows.hpp"

namespace pitstone::mangala {

inline constexpr TwoRows shape{.row_length = 6, .stones_per_pit = 4};

struct State {
  TwoRowHoles<shape> holes = opening_holes<shape>();
  Seat mover = Seat::south;
  bool over = false;

  // The pit must be the mover's and hold stones. Returns the hole that took the last one.
  template <class Observer = Unobserved>
  int sow(int pit, const Observer& observe = {}) {
    const int store = shape.store_of(mover);
    const int last = sow_pit_leaving_one(
        holes, pit, [seat = mover](int hole) { return shape.next_hole(hole, seat); }, observe);
    if (shape.owns(other(mover), last) && holes[last] % 2 == 0) {
      gather(holes, Step::Kind::capture, last, store, observe);
    } else if (shape.owns(mover, last) && holes[last] == 1 && holes[shape.opposite(last)] > 0) {
      gather(holes, Step::Kind::capture, last, store, observe);
      gather(holes, Step::Kind::capture, shape.opposite(last), store, observe);
    }
    if (last != store) mover = other(mover);
    end_if_a_row_is_empty(observe);
    return last;
  }

  // The owner of the empty row takes what is left in the other, whoever emptied it.
  template <class Observer = Unobserved>
  void end_if_a_row_is_empty(const Observer& observe = {}) {
    if (shape.in_row(holes, Seat::south) > 0 && shape.in_row(holes, Seat::north) > 0) return;
    for (int pit = 0; pit < shape.pit_count(); ++pit) {
      gather(holes, Step::Kind::sweep, pit, shape.store_of(other(shape.owner_of(pit))), observe);
    }
    over = true;
  }
};

}  // namespace pitstone::mangala
