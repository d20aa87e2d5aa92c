// Kalah's compact position and its one sowing routine, for both the screen and search.
#pragma once

#include <pitstone/position.hpp>

#include <array>
#include <cstdint>

namespace pitstone::kalah {

inline constexpr int row_length = 6;
inline constexpr int pit_count = 2 * row_length;

constexpr int first_pit(Seat seat) { return seat == Seat::south ? 0 : row_length; }
constexpr int store_of(Seat seat) { return seat == Seat::south ? pit_count : pit_count + 1; }
constexpr bool owns(Seat seat, int hole) { return hole >= first_pit(seat) && hole < first_pit(seat) + row_length; }
constexpr int opposite(int pit) { return pit_count - 1 - pit; }

// The hole that follows in the mover's sowing, which takes in their own store and passes over the other.
constexpr int next_hole(int hole, Seat mover) {
  if (hole == store_of(mover)) return first_pit(other(mover));
  if (hole == first_pit(mover) + row_length - 1) return store_of(mover);
  return (hole + 1) % pit_count;
}

// The observer for callers that want no steps.
struct Unobserved {
  void operator()(const Step& /*step*/) const {}
};

struct State {
  std::array<std::uint8_t, pit_count + 2> holes{};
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
      gather(Step::Kind::capture, last, mover, observe);
      gather(Step::Kind::capture, opposite(last), mover, observe);
    }
    if (last != store_of(mover)) mover = other(mover);
    end_if_a_row_is_empty(observe);
    return last;
  }

  template <class Observer = Unobserved>
  void end_if_a_row_is_empty(const Observer& observe = {}) {
    if (!row_is_empty(Seat::south) && !row_is_empty(Seat::north)) return;
    for (int pit = 0; pit < pit_count; ++pit) {
      gather(Step::Kind::sweep, pit, owns(Seat::south, pit) ? Seat::south : Seat::north, observe);
    }
    over = true;
  }

  [[nodiscard]] bool row_is_empty(Seat seat) const {
    for (int pit = first_pit(seat); owns(seat, pit); ++pit) {
      if (holes[pit] > 0) return false;
    }
    return true;
  }

 private:
  template <class Observer>
  void gather(Step::Kind kind, int pit, Seat taker, const Observer& observe) {
    if (holes[pit] == 0) return;
    observe({kind, pit, store_of(taker), holes[pit]});
    holes[store_of(taker)] += holes[pit];
    holes[pit] = 0;
  }
};

}  // namespace pitstone::kalah
