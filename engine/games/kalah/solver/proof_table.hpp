// A hash table of the bounds proved for positions that are too large for the endgame table. Threads share it without
// locks. An entry is one atomic word, and its bucket and its own bits together give the whole key. So an entry can be
// overwritten, but can never be mistaken for another position's.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <memory>

#include "games/kalah/solver/large_array.hpp"
#include "games/kalah/solver/rows.hpp"

namespace pitstone::kalah {

struct Bounds {
  int least{};
  int most{};
  int best_pit = row_length;  // `row_length` means that none is known.
};

class ProofTable {
 public:
  using Key = std::uint64_t;
  // For a position with a pit of 32 or more, which is too rare to be worth a wider key.
  static constexpr Key no_key = ~Key{0};
  static constexpr std::size_t fewest_bytes = std::size_t{2} << 20;

  ProofTable(std::size_t most_bytes, std::pmr::memory_resource& memory)
      : buckets_(std::bit_floor(std::max(most_bytes, fewest_bytes) / sizeof(Bucket)), memory),
        shift_(key_bits - std::countr_zero(buckets_.size())) {
    std::uninitialized_value_construct_n(buckets_.data(), buckets_.size());
  }

  [[nodiscard]] std::size_t bytes() const { return buckets_.size() * sizeof(Bucket); }

  // Packs five bits for each pit, and mixes them. The multiplier is odd, so different positions keep different keys.
  static Key key_of(Rows rows) {
    if (((rows.own | rows.other) & (0xE0 * one_in_each_pit)) != 0) return no_key;
    const Key high = (rows.other >> 3) & (3 * one_in_each_pit);
    const Key folded = high | (high >> 14) | (high >> 28);
    const Key top = (folded & 0x3F) | ((folded >> 2) & 0xFC0);
    Key key = rows.own | ((rows.other & (7 * one_in_each_pit)) << 5) | (top << 48);
    key ^= key >> 29;
    return (key * 0x9E37'79B9'7F4A'7C15) & ((Key{1} << key_bits) - 1);
  }

  void prefetch(Key key) const {
    if (key != no_key) __builtin_prefetch(&bucket_of(key));
  }

  [[nodiscard]] Bounds find(Key key, int stones) const {
    if (key != no_key) {
      for (const auto& slot : bucket_of(key)) {
        const Entry entry = slot.load(std::memory_order_relaxed);
        if (holds(entry, key)) return bounds_in(entry, stones);
      }
    }
    return {-stones, stones};
  }

  // In a full bucket, this replaces the entry that took the least work to prove.
  void store(Key key, int stones, Bounds known, std::uint64_t nodes) {
    if (key == no_key) return;
    Entry work = std::min<Entry>(std::bit_width(nodes), work_mask);
    std::atomic<Entry>* target = nullptr;
    Entry least_work = work_mask + 1;
    for (auto& slot : bucket_of(key)) {
      const Entry entry = slot.load(std::memory_order_relaxed);
      if (holds(entry, key)) {
        const Bounds before = bounds_in(entry, stones);
        known = {std::max(known.least, before.least), std::min(known.most, before.most),
                 known.best_pit < row_length ? known.best_pit : before.best_pit};
        work = std::max(work, entry & work_mask);
        target = &slot;
        break;
      }
      if ((entry & work_mask) < least_work) {
        least_work = entry & work_mask;
        target = &slot;
      }
    }
    const auto half = [stones](int value) { return static_cast<Entry>((value + stones) / 2); };
    target->store(
        key << 20 | half(known.least) << 14 | half(known.most) << 8 | static_cast<Entry>(known.best_pit) << 5 | work,
        std::memory_order_relaxed);
  }

 private:
  // From the top: 44 bits of the key, two bounds of 6, a pit of 3, and 5 for the work. A bound is stored halved,
  // since a value always has the same parity as the number of stones.
  using Entry = std::uint64_t;
  using Bucket = std::array<std::atomic<Entry>, 4>;
  static constexpr int key_bits = 60;
  static constexpr Entry work_mask = 31;

  static bool holds(Entry entry, Key key) { return (entry ^ (key << 20)) >> 20 == 0 && entry != 0; }

  static Bounds bounds_in(Entry entry, int stones) {
    const auto field = [entry](int shift, int mask) { return static_cast<int>(entry >> shift) & mask; };
    return {2 * field(14, 63) - stones, 2 * field(8, 63) - stones, field(5, 7)};
  }

  [[nodiscard]] Bucket& bucket_of(Key key) const { return buckets_.data()[key >> shift_]; }

  LargeArray<Bucket> buckets_;
  int shift_;
};

}  // namespace pitstone::kalah
