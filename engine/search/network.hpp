// Estimates how many more of the stones in the pits the mover will win than the opponent, in a game with two rows of
// six. It is a neural network with one hidden layer, whose weights come from self-play: see docs/development/search.md.
#pragma once

#include <pitstone/analysis.hpp>

#include <algorithm>
#include <array>
#include <cstring>

#include "boards/packed_rows.hpp"

namespace pitstone::packed_rows {

struct Network {
  static constexpr int units = 32;
  static constexpr int fullest = 19;  // A pit with more stones counts as this.
  // Weights are fixed-point numbers. These are the values that stand for 1 in `inputs` and in `outputs`.
  static constexpr int input_scale = 32;
  static constexpr int output_scale = 128;

  using Weights = std::array<std::int16_t, units>;

  alignas(64) std::array<Weights, std::size_t{pit_count} * (fullest + 1)> inputs;
  Weights outputs;

  // Pits are numbered from the mover's first.
  static constexpr int input_for(int pit, int stones) {
    return pit * (fullest + 1) + (stones < fullest ? stones : fullest);
  }

  // In hundredths of a stone.
  [[nodiscard]] int gain(const Rows& rows) const {
    // The width that every x86-64 and Arm processor has.
    using Lanes = std::int16_t __attribute__((vector_size(16)));
    constexpr int lanes = sizeof(Lanes) / sizeof(std::int16_t);
    Lanes sums[units / lanes]{};
    for (int pit = 0; pit < row_length; ++pit) {
      const std::int16_t* own = inputs[input_for(pit, count_in(rows.own, pit))].data();
      const std::int16_t* other = inputs[input_for(row_length + pit, count_in(rows.other, pit))].data();
      for (Lanes& sum : sums) {
        Lanes one;
        Lanes another;
        std::memcpy(&one, own, sizeof one);
        std::memcpy(&another, other, sizeof another);
        sum += one + another;
        own += lanes;
        other += lanes;
      }
    }
    for (Lanes& sum : sums) sum &= sum > 0;
    std::int16_t active[units];
    std::memcpy(active, sums, sizeof active);
    const std::int16_t* const weights = outputs.data();
    int total = 0;
    // Unrolled, GCC would multiply them one at a time.
#pragma GCC unroll 1
    for (int unit = 0; unit < units; ++unit) total += active[unit] * weights[unit];
    const int most = rows.stones() * input_scale * output_scale;
    return std::clamp(total, -most, most) * one_stone / (input_scale * output_scale);
  }
};

}  // namespace pitstone::packed_rows
