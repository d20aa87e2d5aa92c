// Packs a row of six pits into one 64-bit word, a byte for each pit, so that a sowing is two additions.
// Only Kalah's solver and Oware's search use it, for speed. The rules of a game use two_rows.hpp, which has any length.
#pragma once

#include <pitstone/position.hpp>

namespace pitstone::packed_rows {

inline constexpr int row_length = 6;
inline constexpr int pit_count = 2 * row_length;

using Row = std::uint64_t;

inline constexpr Row one_in_each_pit = 0x0101'0101'0101;

constexpr Row one_in(int pit) { return Row{1} << (8 * pit); }
constexpr int count_in(Row row, int pit) { return static_cast<int>((row >> (8 * pit)) & 0xFF); }
// Each byte of the result is the sum of that pit and all the pits before it.
constexpr Row running_totals(Row row) { return row * one_in_each_pit; }
constexpr int stones_in(Row row) { return count_in(running_totals(row), row_length - 1); }

// Both rows, from the mover's side. The stores are left out, since they do not affect what is still to be won.
struct Rows {
  Row own{};
  Row other{};

  bool operator==(const Rows&) const = default;

  [[nodiscard]] constexpr int stones() const { return stones_in(own + other); }
  [[nodiscard]] constexpr bool either_is_empty() const { return own == 0 || other == 0; }
  // What the mover gains if the game ends here, and each player takes their own row.
  [[nodiscard]] constexpr int swept() const { return stones_in(own) - stones_in(other); }
  [[nodiscard]] constexpr Rows turned() const { return {other, own}; }
};

// `pits` has South's row and then North's.
constexpr Rows pack(const auto& pits, Seat mover) {
  Rows rows;
  for (int pit = 0; pit < row_length; ++pit) {
    rows.own += pits[pit] * one_in(pit);
    rows.other += pits[row_length + pit] * one_in(pit);
  }
  return mover == Seat::south ? rows : rows.turned();
}

}  // namespace pitstone::packed_rows
