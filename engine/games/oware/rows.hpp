// The moves of Oware and Ouril on packed rows, which is the form that search and the endgame table use.
#pragma once

#include <bit>

#include "boards/packed_rows.hpp"
#include "games/oware/rules.hpp"

namespace pitstone::oware {

using namespace packed_rows;
static_assert(shape.row_length == row_length);

inline constexpr int stones_in_all = shape.stones_in_all();

constexpr Rows rows_of(const State& state) { return pack(state.holes, state.mover); }

// A set of the mover's pits, written as a row with one seed in each pit of the set.
using Pits = Row;

constexpr int lowest(Pits pits) { return std::countr_zero(pits) / 8; }
constexpr int highest(Pits pits) { return 7 - std::countl_zero(pits) / 8; }
constexpr Pits without_lowest(Pits pits) { return pits & (pits - 1); }
constexpr Pits holding_at_least(Row row, Row least) {
  return ((row + 0x80 * one_in_each_pit - least) >> 7) & one_in_each_pit;
}

constexpr Pits legal_pits(const Rows& rows, bool ouril) {
  constexpr Row enough_to_feed = 0x0102'0304'0506;
  const Pits playable = holding_at_least(rows.own, rows.other == 0 ? enough_to_feed : one_in_each_pit);
  const Pits plural = ouril ? playable & holding_at_least(rows.own, 2 * one_in_each_pit) : 0;
  return plural != 0 ? plural : playable;
}

// What sowing a given number of seeds from a given pit adds to the board, before any capture.
struct SowingEffect {
  Rows added;
  int last{};  // A pit of the other row, or negative for the mover's.
};

inline constexpr auto sowing_effects = [] {
  std::array<std::array<SowingEffect, stones_in_all + 1>, row_length> all{};
  for (int pit = 0; pit < row_length; ++pit) {
    Rows added;
    for (int seeds = 1; seeds <= stones_in_all; ++seeds) {
      const int last = (pit + 1 + (seeds - 1) % (pit_count - 1)) % pit_count;
      added.own -= one_in(pit);
      (last < row_length ? added.own : added.other) += one_in(last % row_length);
      all[pit][seeds] = {added, last - row_length};
    }
  }
  return all;
}();

// The position after a move, and what the move captured.
struct Successor {
  Rows rows;  // From the side of whoever moves next.
  int taken{};
  bool again{};  // Whether the same player moves next.
};

// The pit must be legal.
constexpr Successor sow(const Rows& rows, int pit, bool ouril) {
  const SowingEffect& effect = sowing_effects[pit][count_in(rows.own, pit)];
  const Rows sown{rows.own + effect.added.own, rows.other + effect.added.other};
  Row left = sown.other;
  for (int last = effect.last; last >= 0 && count_in(left, last) / 2 == 1; --last) left &= ~(0xFF * one_in(last));
  if (left == sown.other || (left == 0 && !ouril)) return {sown.turned()};
  const Rows rest{sown.own, left};
  return {left == 0 ? rest : rest.turned(), stones_in(sown.other - left), left == 0};
}

}  // namespace pitstone::oware
