// The holes of a board with two rows of six: South's pits, North's pits, then the two stores.
#pragma once

#include <array>
#include <cstdint>

#include "boards/sowing.hpp"

namespace pitstone::two_rows {

inline constexpr int row_length = 6;
inline constexpr int pit_count = 2 * row_length;
inline constexpr int stones_per_pit = 4;
inline constexpr int stones_in_all = pit_count * stones_per_pit;
inline constexpr int majority = stones_in_all / 2 + 1;

using Holes = std::array<std::uint8_t, pit_count + 2>;

inline constexpr Holes opening_holes{4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 0};

constexpr int first_pit(Seat seat) { return seat == Seat::south ? 0 : row_length; }
constexpr int store_of(Seat seat) { return seat == Seat::south ? pit_count : pit_count + 1; }
constexpr bool owns(Seat seat, int hole) { return hole >= first_pit(seat) && hole < first_pit(seat) + row_length; }
constexpr int opposite(int pit) { return pit_count - 1 - pit; }

constexpr int in_row(const Holes& holes, Seat seat) {
  int stones = 0;
  for (int pit = first_pit(seat); owns(seat, pit); ++pit) stones += holes[pit];
  return stones;
}

constexpr int lead_of(const Holes& holes, Seat seat) { return holes[store_of(seat)] - holes[store_of(other(seat))]; }

// Each player takes what is left in their own row.
template <class Observer>
void sweep(Holes& holes, const Observer& observe) {
  for (int pit = 0; pit < pit_count; ++pit) {
    gather(holes, Step::Kind::sweep, pit, store_of(owns(Seat::south, pit) ? Seat::south : Seat::north), observe);
  }
}

}  // namespace pitstone::two_rows
