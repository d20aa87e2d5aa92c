// Kalah's moves on packed rows, which is the form that the solver searches.
#pragma once

#include "boards/packed_rows.hpp"
#include "games/kalah/rules.hpp"

namespace pitstone::kalah {

using namespace packed_rows;
static_assert(shape.row_length == row_length);

// The most that the solver can hold in the pits, whatever the game began with.
inline constexpr int stones_in_all = shape.stones_in_all();

constexpr Row one_in_each_occupied_pit(Row row) { return ((row + 0x7F * one_in_each_pit) >> 7) & one_in_each_pit; }
constexpr int occupied_pits(Row row) { return stones_in(one_in_each_occupied_pit(row)); }

inline Rows rows_of(const Position& position) { return pack(position.pits, position.turn.value()); }

// What sowing a given number of stones from a given pit adds to the board, before any capture.
struct SowingEffect {
  Rows added;
  int stored{};
  int last{};  // A hole, numbered as if South had moved.
};

inline constexpr auto sowing_effects = [] {
  std::array<std::array<SowingEffect, stones_in_all + 1>, row_length> all{};
  for (int pit = 0; pit < row_length; ++pit) {
    all[pit][0].last = pit;
    for (int stones = 1; stones <= stones_in_all; ++stones) {
      SowingEffect effect = all[pit][stones - 1];
      effect.last = shape.next_hole(effect.last, Seat::south);
      effect.added.own -= one_in(pit);
      if (shape.owns(Seat::south, effect.last)) effect.added.own += one_in(effect.last);
      if (shape.owns(Seat::north, effect.last)) effect.added.other += one_in(effect.last - row_length);
      if (effect.last == shape.store_of(Seat::south)) ++effect.stored;
      all[pit][stones] = effect;
    }
  }
  return all;
}();

// The position after a move, and what the move gained.
struct Successor {
  Rows rows;  // From the side of whoever moves next.
  int gain{};
  bool again{};

  // The move's worth to its maker, given the worth of `rows` and of one stone.
  [[nodiscard]] constexpr int worth(int of_rows, int of_a_stone = 1) const {
    return gain * of_a_stone + (again ? of_rows : -of_rows);
  }
};

// The pit must hold stones, and the rows no more than `stones_in_all`.
constexpr Successor successor_of(Rows rows, int pit, bool captures_lone_stone) {
  const SowingEffect& effect = sowing_effects[pit][count_in(rows.own, pit)];
  Rows next{rows.own + effect.added.own, rows.other + effect.added.other};
  if (effect.last == shape.store_of(Seat::south)) return {next, effect.stored, true};
  int gain = effect.stored;
  if (effect.last < row_length && count_in(next.own, effect.last) == 1) {
    const int facing = row_length - 1 - effect.last;
    const int taken = count_in(next.other, facing);
    if (captures_lone_stone || taken > 0) {
      gain += 1 + taken;
      next.own -= one_in(effect.last);
      next.other -= taken * one_in(facing);
    }
  }
  return {next.turned(), gain, false};
}

}  // namespace pitstone::kalah
