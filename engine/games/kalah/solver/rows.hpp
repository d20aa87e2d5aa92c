// Kalah as the solver sees it: the twelve pits from the mover's side, and no stores. What is still to be won depends on
// nothing else.
#pragma once

#include <array>
#include <cstdint>

#include "boards/packed_rows.hpp"
#include "games/kalah/rules.hpp"

namespace pitstone::kalah {

constexpr int occupied_pits(Row row) { return stones_in(((row + 0x7F * one_in_each_pit) >> 7) & one_in_each_pit); }

struct Rows {
  Row own{};
  Row other{};

  [[nodiscard]] constexpr int stones() const { return stones_in(own + other); }
  [[nodiscard]] constexpr bool over() const { return own == 0 || other == 0; }
  // What the mover gains by the final sweep.
  [[nodiscard]] constexpr int swept() const { return stones_in(own) - stones_in(other); }
  [[nodiscard]] constexpr Rows turned() const { return {other, own}; }
};

inline Rows rows_of(const Position& position) {
  const Seat mover = position.turn.value();
  Rows rows;
  for (int pit = 0; pit < row_length; ++pit) {
    rows.own += position.pits[first_pit(mover) + pit] * one_in(pit);
    rows.other += position.pits[first_pit(other(mover)) + pit] * one_in(pit);
  }
  return rows;
}

// What a sowing adds, before any capture.
struct Trail {
  Rows added;
  int stored{};
  int last{};  // A hole, numbered as if South had moved.
};

inline constexpr auto trails = [] {
  std::array<std::array<Trail, stones_in_all + 1>, row_length> all{};
  for (int pit = 0; pit < row_length; ++pit) {
    all[pit][0].last = pit;
    for (int stones = 1; stones <= stones_in_all; ++stones) {
      Trail trail = all[pit][stones - 1];
      trail.last = next_hole(trail.last, Seat::south);
      trail.added.own -= one_in(pit);
      if (owns(Seat::south, trail.last)) trail.added.own += one_in(trail.last);
      if (owns(Seat::north, trail.last)) trail.added.other += one_in(trail.last - row_length);
      if (trail.last == store_of(Seat::south)) ++trail.stored;
      all[pit][stones] = trail;
    }
  }
  return all;
}();

struct Sequel {
  Rows rows;  // From the side of whoever moves next.
  int gain{};
  bool again{};

  // The move's worth to its maker, given the worth of `rows`.
  [[nodiscard]] constexpr int worth(int of_rows) const { return gain + (again ? of_rows : -of_rows); }
};

// The pit must hold stones, and the rows no more than a game starts with.
constexpr Sequel sequel_of(Rows rows, int pit, bool captures_lone_stone) {
  const Trail& trail = trails[pit][count_in(rows.own, pit)];
  Rows next{rows.own + trail.added.own, rows.other + trail.added.other};
  if (trail.last == store_of(Seat::south)) return {next, trail.stored, true};
  int gain = trail.stored;
  if (trail.last < row_length && count_in(next.own, trail.last) == 1) {
    const int facing = row_length - 1 - trail.last;
    const int taken = count_in(next.other, facing);
    if (captures_lone_stone || taken > 0) {
      gain += 1 + taken;
      next.own -= one_in(trail.last);
      next.other -= taken * one_in(facing);
    }
  }
  return {next.turned(), gain, false};
}

}  // namespace pitstone::kalah
