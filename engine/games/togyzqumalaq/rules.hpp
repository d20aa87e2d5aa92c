// The rules of Togyzqumalaq and Bestemshe: their compact position and sowing routine. The search for Togyzqumalaq has a
// faster routine in sides.hpp.
#pragma once

#include "boards/two_rows.hpp"

namespace pitstone::togyzqumalaq {

inline constexpr TwoRows full_shape{.row_length = 9, .stones_per_pit = 9};
inline constexpr TwoRows bestemshe_shape{.row_length = 5, .stones_per_pit = 5};

inline constexpr int stones_for_a_tuzdyq = 3;

template <TwoRows Shape>
struct State {
  static constexpr TwoRows shape = Shape;
  static constexpr bool has_tuzdyqs = Shape.row_length == full_shape.row_length;
  static constexpr std::uint8_t nowhere = UINT8_MAX;

  TwoRowHoles<Shape> holes = opening_holes<Shape>();
  Seat mover = Seat::south;
  PerSeat<std::uint8_t> tuzdyq{nowhere, nowhere};  // The pit that each has won, in the other's row.

  bool operator==(const State&) const = default;

  static constexpr int number_of(int pit) { return pit % shape.row_length + 1; }

  [[nodiscard]] bool has_no_move() const { return shape.in_row(holes, mover) == 0; }
  [[nodiscard]] bool decided() const {
    return std::max(holes[shape.store_of(Seat::south)], holes[shape.store_of(Seat::north)]) >= shape.majority();
  }

  // The remark that says why that pit of the opponent's cannot become the seat's tuzdyq. Null if it can.
  [[nodiscard]] const char* bar_to_tuzdyq(Seat seat, int pit) const {
    if (tuzdyq[seat] != nowhere) return "tuzdyq_only_one";
    if (number_of(pit) == shape.row_length) return "tuzdyq_not_ninth";
    const int theirs = tuzdyq[other(seat)];
    return theirs != nowhere && number_of(theirs) == number_of(pit) ? "tuzdyq_same_number" : nullptr;
  }

  // The pit must be the mover's and hold stones. Returns the pit that took the last one.
  template <class Observer = Unobserved>
  int sow(int pit, const Observer& observe = {}) {
    const int last = sow_pit_leaving_one(
        holes, pit, [](int hole) { return shape.next_pit(hole); }, observe);
    for (const Seat seat : {mover, other(mover)}) {
      if (tuzdyq[seat] != nowhere) gather(holes, Step::Kind::collect, tuzdyq[seat], shape.store_of(seat), observe);
    }
    if (shape.owns(other(mover), last)) {
      const bool wins_pit = has_tuzdyqs && holes[last] == stones_for_a_tuzdyq && bar_to_tuzdyq(mover, last) == nullptr;
      if (wins_pit) tuzdyq[mover] = static_cast<std::uint8_t>(last);
      if (wins_pit || holes[last] % 2 == 0) gather(holes, Step::Kind::capture, last, shape.store_of(mover), observe);
    }
    mover = other(mover);
    return last;
  }
};

using FullState = State<full_shape>;
using BestemsheState = State<bestemshe_shape>;

}  // namespace pitstone::togyzqumalaq
