// The compact position of Oware and Ouril and their sowing routine. Search has a quicker one in oware_rows.hpp.
#pragma once

#include "boards/two_rows.hpp"

namespace pitstone::oware {

using namespace two_rows;

// Bit n stands for pit n.
using PitSet = unsigned;

constexpr bool has(PitSet pits, int pit) { return ((pits >> pit) & 1U) != 0; }

struct Sown {
  int last{};
  int taken{};
  bool slam{};  // The chain held every seed of the opponent's.
};

struct State {
  Holes holes = opening_holes;
  Seat mover = Seat::south;
  bool ouril = false;

  bool operator==(const State&) const = default;

  [[nodiscard]] bool reaches_other_row(int pit) const { return holes[pit] >= row_length - (pit - first_pit(mover)); }
  [[nodiscard]] bool must_feed() const { return in_row(holes, other(mover)) == 0; }
  [[nodiscard]] bool decided() const {
    return holes[store_of(Seat::south)] >= majority || holes[store_of(Seat::north)] >= majority;
  }

  [[nodiscard]] PitSet legal() const {
    const bool feeding = must_feed();
    PitSet playable = 0;
    PitSet plural = 0;
    for (int pit = first_pit(mover); owns(mover, pit); ++pit) {
      if (holes[pit] == 0 || (feeding && !reaches_other_row(pit))) continue;
      playable |= 1U << pit;
      if (holes[pit] > 1) plural |= 1U << pit;
    }
    return ouril && plural != 0 ? plural : playable;
  }

  // The pit must be legal.
  template <class Observer = Unobserved>
  Sown sow(int pit, const Observer& observe = {}) {
    int hand = holes[pit];
    holes[pit] = 0;
    observe({Step::Kind::lift, pit, Step::hand, hand});
    int last = pit;
    while (hand > 0) {
      last = last + 1 == pit_count ? 0 : last + 1;
      if (last == pit) continue;
      ++holes[last];
      --hand;
      observe({Step::Kind::drop, Step::hand, last, 1});
    }

    int chain = 0;
    int before_chain = last;
    for (; owns(other(mover), before_chain) && holes[before_chain] / 2 == 1; --before_chain)
      chain += holes[before_chain];
    const bool slam = chain > 0 && chain == in_row(holes, other(mover));
    const bool takes = !slam || ouril;
    for (int taken = last; takes && taken > before_chain; --taken) {
      gather(holes, Step::Kind::capture, taken, store_of(mover), observe);
    }
    if (!(slam && ouril)) mover = other(mover);
    return {last, takes ? chain : 0, slam};
  }
};

}  // namespace pitstone::oware
