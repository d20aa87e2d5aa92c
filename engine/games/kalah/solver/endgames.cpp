#include "games/kalah/solver/endgames.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <span>

#include "games/kalah/solver/threads.hpp"

namespace pitstone::kalah {
namespace {

// The total distance from a row's stones to the store. A move that stores nothing stays in its own row and reduces this
// total, so such moves can never form a cycle.
int distance_left(Row row) { return stones_in(running_totals(row) & (0xFF * one_in_each_pit)); }

void list_rows(std::vector<Row>& rows, Row begun, int pit, int stones) {
  if (pit == row_length - 1) return rows.push_back(begun + stones * one_in(pit));
  for (int count = 0; count <= stones; ++count) list_rows(rows, begun + count * one_in(pit), pit + 1, stones - count);
}

}  // namespace

// Fills the positions that split one number of stones in one way, with either side to move. It goes a tile at a time:
// the mover's rows of one distance against the opponent's rows of one distance. No position in a tile depends on
// another, and a move does the same to a whole line of it, so the inner loops are lookups with no branches.
class EndgameTable::Builder {
 public:
  explicit Builder(const EndgameTable& table) : table_(table), values_(table.values_.data()) {}

  void fill(int fewer, int more) {
    const std::vector<Band> one = bands_of(fewer);
    const std::vector<Band> another = bands_of(more);
    for (std::size_t first = 0; first < one.size(); ++first) {
      for (std::size_t second = 0; second < (fewer == more ? first + 1 : another.size()); ++second) {
        fill_tile(one[first], another[second]);
        if (fewer != more || first != second) fill_tile(another[second], one[first]);
      }
    }
  }

 private:
  // The rows with one number of stones and one distance left, and the lines that they become as the opponent's row.
  struct Band {
    std::span<const Row> rows;
    std::uint32_t first_column{};
    std::array<std::vector<std::uint32_t>, row_length + 1> fed;  // By how many pits were given a stone.
    std::array<std::vector<std::uint32_t>, row_length> robbed;   // By which pit was emptied.
  };

  [[nodiscard]] const Place& place_of(Row row) const { return table_.places_[rank_of(row)]; }

  [[nodiscard]] std::vector<Band> bands_of(int stones) const {
    std::vector<Band> bands(stones * (row_length - 1) + 1);
    for (std::uint32_t column = rows_below(stones); column < rows_below(stones + 1); ++column) {
      const Row row = table_.rows_[column];
      Band& band = bands[distance_left(row) - stones];
      if (band.rows.empty()) band.first_column = column;
      band.rows = std::span(table_.rows_).subspan(band.first_column, band.rows.size() + 1);
      for (int pits = 0; pits <= row_length && stones + pits <= table_.most_stones_; ++pits) {
        band.fed[pits].push_back(place_of(row + (one_in_each_pit & (one_in(pits) - 1))).line);
      }
      for (int pit = 0; pit < row_length; ++pit) {
        band.robbed[pit].push_back(place_of(row - count_in(row, pit) * one_in(pit)).line);
      }
    }
    return bands;
  }

  void fill_tile(const Band& movers, const Band& others) const {
    for (const Row own : movers.rows) {
      const std::span line(values_ + place_of(own).line + others.first_column, others.rows.size());
      const Rows first{own, others.rows.front()};
      std::ranges::fill(line, first.either_is_empty() ? first.swept() : std::numeric_limits<std::int8_t>::min());
      for (int pit = 0; pit < row_length && !first.either_is_empty(); ++pit) {
        if (count_in(own, pit) > 0) try_move(own, pit, others, line);
      }
    }
  }

  void try_move(Row own, int pit, const Band& others, std::span<std::int8_t> line) const {
    const auto raise = [&](const auto& worth) {
      for (std::size_t index = 0; index < line.size(); ++index) {
        line[index] = static_cast<std::int8_t>(std::max<int>(line[index], worth(index)));
      }
    };
    const int stones = count_in(own, pit);
    const int beyond_store = pit + stones - row_length;
    if (beyond_store > row_length) {
      return raise([&](std::size_t index) {
        const Successor successor = successor_of({own, others.rows[index]}, pit, table_.captures_lone_stone_);
        return successor.worth(*table_.find(successor.rows));
      });
    }

    const SowingEffect& effect = sowing_effects[pit][stones];
    const Row sown = own + effect.added.own;
    if (beyond_store == 0) {
      const std::int8_t* next = values_ + place_of(sown).line + others.first_column;
      return raise([next](std::size_t index) { return 1 + next[index]; });
    }

    const std::int8_t* column = values_ + place_of(sown).column;
    const std::uint32_t* fed = others.fed[std::max(beyond_store, 0)].data();
    if (beyond_store > 0 || count_in(sown, effect.last) > 1) {
      return raise([column, fed, stored = effect.stored](std::size_t index) { return stored - column[fed[index]]; });
    }

    const int facing = row_length - 1 - effect.last;
    const std::int8_t* column_after = values_ + place_of(sown - one_in(effect.last)).column;
    const std::uint32_t* robbed = others.robbed[facing].data();
    const Row* rows = others.rows.data();
    raise([=, always = table_.captures_lone_stone_](std::size_t index) {
      const int taken = count_in(rows[index], facing);
      const bool captures = always || taken > 0;
      return taken + (captures ? 1 : 0) - (captures ? column_after : column)[robbed[index]];
    });
  }

  const EndgameTable& table_;
  std::int8_t* values_;
};

std::size_t EndgameTable::bytes_for(int stones) {
  std::size_t positions = 1;
  for (int pit = 1; pit <= pit_count; ++pit) positions = positions * (stones + pit) / pit;
  return positions;
}

EndgameTable::EndgameTable(bool captures_lone_stone, int most_stones, std::pmr::memory_resource& memory)
    : captures_lone_stone_(captures_lone_stone),
      most_stones_(most_stones),
      places_(rows_below(most_stones + 1)),
      values_(bytes_for(most_stones), memory) {
  std::uint32_t line = 0;
  for (int stones = 0; stones <= most_stones; ++stones) {
    list_rows(rows_, 0, 0, stones);
    std::ranges::stable_sort(rows_.begin() + rows_below(stones), rows_.end(), {}, distance_left);
    for (std::uint32_t column = rows_below(stones); column < rows_.size(); ++column) {
      places_[rank_of(rows_[column])] = {line, column};
      line += rows_below(most_stones - stones + 1);
    }
  }
}

// A split is one way to divide the stones between the two rows. A move that changes the split always stores a stone, so
// splits of the same total do not depend on each other, and threads can fill them in parallel.
bool EndgameTable::grow(int threads, const std::function<bool()>& stop) {
  const int stones = stones_ + 1;
  const int splits = stones / 2 + 1;
  std::atomic<int> begun = splits_done_;
  run_on_threads(threads, [&] {
    for (int split = 0; !stop() && (split = begun++) < splits;) {
      const int fewer = splits - 1 - split;
      Builder(*this).fill(fewer, stones - fewer);
    }
  });
  splits_done_ = begun;
  if (splits_done_ < splits) return false;
  splits_done_ = 0;
  stones_ = stones;
  return true;
}

}  // namespace pitstone::kalah
