// A row of six as one word, with a byte for each pit, so that a sowing is two additions on any processor.
#pragma once

#include "boards/two_rows.hpp"

namespace pitstone::two_rows {

using Row = std::uint64_t;

inline constexpr Row one_in_each_pit = 0x0101'0101'0101;

constexpr Row one_in(int pit) { return Row{1} << (8 * pit); }
constexpr int count_in(Row row, int pit) { return static_cast<int>((row >> (8 * pit)) & 0xFF); }
// Each pit's count with those before it.
constexpr Row running_totals(Row row) { return row * one_in_each_pit; }
constexpr int stones_in(Row row) { return count_in(running_totals(row), row_length - 1); }

}  // namespace pitstone::two_rows
