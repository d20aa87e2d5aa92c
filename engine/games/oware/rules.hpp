// The rules of Oware and Ouril: their compact position and sowing routine. Search has a faster routine in rows.hpp.
#pragma once

#include "boards/two_rows.hpp"

namespace pitstone::oware {

inline constexpr TwoRows shape{.row_length = 6, .stones_per_pit = 4};

// Bit n stands for pit n.
using PitSet = unsigned;

constexpr bool has(PitSet pits, int pit) { return ((pits >> pit) & 1U) != 0; }

struct Sown {
  int last{};
  int taken{};
  bool slam{};  // A grand slam: the capture would take every seed of the opponent's.
};

struct State {
  TwoRowHoles<shape> holes = opening_holes<shape>();
  Seat mover = Seat::south;
  bool ouril = false;

  bool operator==(const State&) const = default;

  [[nodiscard]] bool reaches_other_row(int pit) const {
    return holes[pit] >= shape.row_length - pit % shape.row_length;
  }
  [[nodiscard]] bool must_feed() const { return shape.in_row(holes, other(mover)) == 0; }
  [[nodiscard]] bool decided() const {
    return std::max(holes[shape.store_of(Seat::south)], holes[shape.store_of(Seat::north)]) >= shape.majority();
  }

  [[nodiscard]] PitSet legal() const {
    const bool feeding = must_feed();
    PitSet playable = 0;
    PitSet plural = 0;
    for (int pit = shape.first_pit(mover); shape.owns(mover, pit); ++pit) {
      if (holes[pit] == 0 || (feeding && !reaches_other_row(pit))) continue;
      playable |= 1U << pit;
      if (holes[pit] > 1) plural |= 1U << pit;
    }
    return ouril && plural != 0 ? plural : playable;
  }

  // The pit must be legal.
  template <class Observer = Unobserved>
  Sown sow(int pit, const Observer& observe = {}) {
    // A sowing that goes right round skips the pit that it came from.
    const auto next_pit = [pit](int hole) { return shape.next_pit(shape.next_pit(hole) == pit ? pit : hole); };
    const int last = sow_pit(holes, pit, next_pit, observe);

    // The chain is the run of twos and threes that ends at the last pit sown.
    int chain = 0;
    int before_chain = last;
    for (; shape.owns(other(mover), before_chain) && holes[before_chain] / 2 == 1; --before_chain)
      chain += holes[before_chain];
    const bool slam = chain > 0 && chain == shape.in_row(holes, other(mover));
    const bool takes = !slam || ouril;
    for (int taken = last; takes && taken > before_chain; --taken) {
      gather(holes, Step::Kind::capture, taken, shape.store_of(mover), observe);
    }
    if (!(slam && ouril)) mover = other(mover);
    return {last, takes ? chain : 0, slam};
  }
};

}  // namespace pitstone::oware
