#include "games/oware/endgames.hpp"

#include <algorithm>
#include <deque>

namespace pitstone::oware {
namespace {

// ways[pits][seeds] is how many ways there are to put fewer than that many seeds in that many pits.
constexpr auto ways = [] {
  std::array<std::array<std::uint32_t, EndgameTable::most_seeds_possible + 2>, pit_count + 1> all{};
  for (std::size_t seeds = 1; seeds < all[0].size(); ++seeds) {
    all[0][seeds] = 1;
    for (int pits = 1; pits <= pit_count; ++pits) all[pits][seeds] = all[pits][seeds - 1] + all[pits - 1][seeds];
  }
  return all;
}();

// Numbers the positions that have as many seeds, with no gaps.
std::uint32_t number_of(const Rows& rows) {
  const Row own = running_totals(rows.own);
  const Row other = running_totals(rows.other + count_in(own, row_length - 1));
  std::uint32_t number = 0;
  for (int pit = 0; pit < row_length; ++pit) number += ways[pit + 1][count_in(own, pit)];
  for (int pit = 0; pit + 1 < row_length; ++pit) number += ways[row_length + pit + 1][count_in(other, pit)];
  return number;
}

Rows rows_numbered(std::uint32_t number, int seeds) {
  Rows rows;
  for (int pit = pit_count - 1; pit > 0; --pit) {
    int before = seeds;
    while (ways[pit][before] > number) --before;
    number -= ways[pit][before];
    (pit < row_length ? rows.own : rows.other) += (seeds - before) * one_in(pit % row_length);
    seeds = before;
  }
  rows.own += seeds;
  return rows;
}

// A position's byte holds a gain and a count. Until the position is solved, the count is of its unsolved moves that
// capture nothing. Afterwards it is the `stages` of its Entry.
constexpr int no_gain_yet = -EndgameTable::most_seeds_possible - 1;
constexpr int largest_count = 7;

constexpr std::uint8_t packed(int gain, int count) {
  return static_cast<std::uint8_t>((gain - no_gain_yet) * 8 + count);
}
constexpr int gain_in(std::uint8_t byte) { return byte / 8 + no_gain_yet; }
constexpr int count_of(std::uint8_t byte) { return byte % 8; }

// Visits each position from which a move that takes nothing leads to this one.
template <class Visit>
void for_each_predecessor(const Rows& rows, bool ouril, const Visit& visit) {
  const Pits empty = one_in_each_pit & ~holding_at_least(rows.other, one_in_each_pit);
  for (Pits pits = empty; pits != 0; pits = without_lowest(pits)) {
    const int pit = lowest(pits);
    for (int seeds = 1;; ++seeds) {
      const Rows& added = sowing_effects[pit][seeds].added;
      const Rows before{rows.other - added.own, rows.own - added.other};
      // A byte that has wrapped round means that its pit had no seed to give back.
      if (((before.own | before.other) & (0x80 * one_in_each_pit)) != 0) break;
      if ((legal_pits(before, ouril) & one_in(pit)) != 0 && sow(before, pit, ouril).taken == 0) visit(before);
    }
  }
}

}  // namespace

// Solves the positions with one number of seeds, given those with fewer, by working backwards from captures and
// endings. The largest gains and losses are settled first, so each position is solved only once. In the positions that
// remain unsolved, play never ends.
class EndgameTable::Builder {
 public:
  Builder(const EndgameTable& smaller, int seeds)
      : smaller_(smaller), seeds_(seeds), size_(ways[pit_count - 1][seeds + 1]), target_gain_(seeds), solved_(size_) {
    bytes_.reserve(size_);
  }

  // Says whether there is more to do.
  bool step() {
    if (bytes_.size() < size_) {
      list(rows_numbered(bytes_.size(), seeds_));
    } else if (scanned_ < size_) {
      scan();
    } else if (!newly_solved_.empty()) {
      spread();
    } else {
      scanned_ = 0;
      plies_ = 0;
      return --target_gain_ >= 0;
    }
    return true;
  }

  std::vector<std::uint8_t> take() { return std::move(bytes_); }

 private:
  void list(const Rows& rows) {
    const Pits legal = legal_pits(rows, smaller_.ouril_);
    int best = legal == 0 ? rows.swept() : no_gain_yet;
    int quiet_moves = 0;
    for (Pits pits = legal; pits != 0; pits = without_lowest(pits)) {
      const Successor next = sow(rows, lowest(pits), smaller_.ouril_);
      if (next.taken == 0) {
        ++quiet_moves;
      } else {
        best = std::max(best, next.taken + (next.again ? 1 : -1) * smaller_[next.rows].gain);
      }
    }
    bytes_.push_back(packed(best, quiet_moves));
  }

  // Finds the positions that gain or lose `target_gain_` at once.
  void scan() {
    constexpr std::uint32_t scanned_in_a_step = 32;
    for (const auto end = std::min(size_, scanned_ + scanned_in_a_step); scanned_ < end; ++scanned_) {
      const std::uint8_t byte = bytes_[scanned_];
      if (target_gain_ == 0) {
        if (!solved_[scanned_]) bytes_[scanned_] = packed(0, 0);
      } else if ((gain_in(byte) == target_gain_ || byte == packed(-target_gain_, 0)) && !solved_[scanned_]) {
        solve(scanned_, gain_in(byte));
      }
    }
  }

  void spread() {
    if (left_at_this_distance_ == 0) {
      left_at_this_distance_ = newly_solved_.size();
      ++plies_;
    }
    --left_at_this_distance_;
    const std::uint32_t known = newly_solved_.front();
    newly_solved_.pop_front();
    const bool loses = gain_in(bytes_[known]) < 0;
    for_each_predecessor(rows_numbered(known, seeds_), smaller_.ouril_, [&](const Rows& before) {
      const std::uint32_t number = number_of(before);
      if (solved_[number]) return;
      if (loses) return solve(number, target_gain_);
      const std::uint8_t byte = --bytes_[number];
      if (count_of(byte) == 0 && gain_in(byte) <= -target_gain_) solve(number, -target_gain_);
    });
  }

  void solve(std::uint32_t number, int gain) {
    bytes_[number] = packed(gain, std::min(plies_ / plies_in_a_stage, largest_count));
    solved_[number] = true;
    newly_solved_.push_back(number);
  }

  const EndgameTable& smaller_;
  int seeds_;
  std::uint32_t size_;
  int target_gain_;
  std::vector<bool> solved_;
  std::vector<std::uint8_t> bytes_;
  std::uint32_t scanned_ = 0;
  std::deque<std::uint32_t> newly_solved_;  // Their predecessors are still to be updated.
  std::size_t left_at_this_distance_ = 0;
  int plies_ = 0;
};

EndgameTable::EndgameTable(bool ouril, int most_seeds)
    : ouril_(ouril), most_seeds_(std::min(most_seeds, most_seeds_possible)) {}

EndgameTable::~EndgameTable() = default;

EndgameTable::Entry EndgameTable::operator[](const Rows& rows) const {
  const std::uint8_t byte = by_seeds_[rows.stones()][number_of(rows)];
  return {gain_in(byte), count_of(byte)};
}

void EndgameTable::build(std::uint64_t steps, const std::function<bool()>& stop) {
  constexpr std::uint64_t steps_between_checks = 256;
  const std::unique_lock lock(building_, std::try_to_lock);
  if (!lock) return;
  for (std::uint64_t step = 0; step < steps && seeds() < most_seeds_; ++step) {
    if (step % steps_between_checks == 0 && stop && stop()) return;
    const int next = seeds() + 1;
    // The builder is held locally during a step, so that it is discarded if the step runs out of memory.
    auto builder = builder_ ? std::move(builder_) : std::make_unique<Builder>(*this, next);
    if (builder->step()) {
      builder_ = std::move(builder);
    } else {
      by_seeds_[next] = builder->take();
      seeds_.store(next, std::memory_order_release);
    }
  }
}

EndgameTable& endgames_of(bool ouril) {
  // 17.4 MB and 2.7 MB.
  static EndgameTable for_oware(false, 15);
  static EndgameTable for_ouril(true, 12);
  return ouril ? for_ouril : for_oware;
}

}  // namespace pitstone::oware
