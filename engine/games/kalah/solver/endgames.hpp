// Kalah's endgame table: the exact value of every position with few stones in its pits, in one byte each.
#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "games/kalah/solver/large_array.hpp"
#include "games/kalah/solver/rows.hpp"

namespace pitstone::kalah {

class EndgameTable {
 public:
  // Beyond this, an entry's place would not fit 32 bits.
  static constexpr int largest = 26;

  static std::size_t bytes_for(int stones);

  // Makes room for positions of up to `most_stones`, and works out none yet.
  EndgameTable(bool captures_lone_stone, int most_stones, std::pmr::memory_resource& memory);

  // The most stones that a known position has.
  [[nodiscard]] int stones() const { return stones_; }
  [[nodiscard]] int most_stones() const { return most_stones_; }
  // Works out the positions with one stone more, while other threads may read the rest. If told to stop, it returns
  // false, and the next call carries on.
  bool grow(int threads, const std::function<bool()>& stop);

  [[nodiscard]] const std::int8_t* find(Rows rows) const {
    return values_.data() + places_[rank_of(rows.own)].line + places_[rank_of(rows.other)].column;
  }

 private:
  class Builder;

  // The table has a line for each row of the mover's, and a column for each of the opponent's that fits beside it.
  // Columns are sorted by their number of stones, and then by how far those stones are from the store.
  struct Place {
    std::uint32_t line{};
    std::uint32_t column{};
  };

  // binomials[k][n] is the number of ways to put fewer than n stones into k + 1 pits.
  static constexpr auto binomials = [] {
    std::array<std::array<std::uint32_t, largest + 2>, row_length> table{};
    for (int pit = 0; pit < row_length; ++pit) {
      for (int total = 1; total <= largest + 1; ++total) {
        table[pit][total] = table[pit][total - 1] + (pit == 0 ? 1 : table[pit - 1][total]);
      }
    }
    return table;
  }();

  static constexpr std::uint32_t rows_below(int stones) { return binomials[row_length - 1][stones]; }

  static constexpr std::uint32_t rank_of(Row row) {
    const Row totals = running_totals(row);
    std::uint32_t rank = 0;
    for (int pit = 0; pit < row_length; ++pit) rank += binomials[pit][count_in(totals, pit)];
    return rank;
  }

  bool captures_lone_stone_;
  int most_stones_;
  std::atomic<int> stones_ = -1;
  int splits_done_ = 0;
  std::vector<Place> places_;  // By rank.
  std::vector<Row> rows_;      // By column.
  LargeArray<std::int8_t> values_;
};

}  // namespace pitstone::kalah
