// Oware and Ouril as search sees them: the twelve pits from the mover's side, and no stores.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "boards/packed_rows.hpp"
#include "games/oware/rules.hpp"

namespace pitstone::oware {

struct Rows {
  Row own{};
  Row other{};

  bool operator==(const Rows&) const = default;

  [[nodiscard]] constexpr int seeds() const { return stones_in(own + other); }
  // What the mover gains if the game ends here.
  [[nodiscard]] constexpr int swept() const { return stones_in(own) - stones_in(other); }
  [[nodiscard]] constexpr Rows turned() const { return {other, own}; }
};

constexpr Rows rows_of(const State& state) {
  Rows rows;
  for (int pit = 0; pit < row_length; ++pit) {
    rows.own += state.holes[first_pit(state.mover) + pit] * one_in(pit);
    rows.other += state.holes[first_pit(other(state.mover)) + pit] * one_in(pit);
  }
  return rows;
}

// Some of the mover's pits, as a row with a seed in each.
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

// What a sowing adds, before any capture.
struct Trail {
  Rows added;
  int last{};  // A pit of the other row, or negative for the mover's.
};

inline constexpr auto trails = [] {
  std::array<std::array<Trail, stones_in_all + 1>, row_length> all{};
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

struct Sequel {
  Rows rows;  // From the side of whoever moves next.
  int taken{};
  bool again{};  // The same player does.
};

// The pit must be legal.
constexpr Sequel sow(const Rows& rows, int pit, bool ouril) {
  const Trail& trail = trails[pit][count_in(rows.own, pit)];
  const Rows sown{rows.own + trail.added.own, rows.other + trail.added.other};
  Row left = sown.other;
  for (int last = trail.last; last >= 0 && count_in(left, last) / 2 == 1; --last) left &= ~(0xFF * one_in(last));
  if (left == sown.other || (left == 0 && !ouril)) return {sown.turned()};
  const Rows rest{sown.own, left};
  return {left == 0 ? rest : rest.turned(), stones_in(sown.other - left), left == 0};
}

}  // namespace pitstone::oware
