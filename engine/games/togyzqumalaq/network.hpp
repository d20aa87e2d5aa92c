// Estimates how many more of the stones in the pits the mover will win than the opponent. It is a neural network with
// one hidden layer, whose weights come from self-play: see docs/development/search.md.
#pragma once

#include <pitstone/analysis.hpp>

#include <cstring>

#include "games/togyzqumalaq/sides.hpp"

namespace pitstone::togyzqumalaq {

struct Network {
  static constexpr int units = 64;
  static constexpr int counts = 40;  // A pit with this many stones or more counts as 38 if even, and as 39 if odd.
  static constexpr int tuzdyq = counts;
  static constexpr int inputs_for_a_pit = counts + 1;
  static constexpr int phases = 8;  // Each stage of the game has its own outputs.
  // Weights are fixed-point numbers. These are the values that stand for 1 in `inputs` and in `outputs`.
  static constexpr int input_scale = 32;
  static constexpr int output_scale = 256;

  using Weights = std::array<std::int16_t, units>;
  // What each pit holds, as a count or `tuzdyq`, from the mover's first.
  using Contents = std::array<std::uint8_t, full_shape.pit_count()>;

  alignas(64) std::array<Weights, std::size_t{full_shape.pit_count()} * inputs_for_a_pit> inputs;
  std::array<Weights, phases> outputs;

  static int phase_of(int stones) { return std::min(stones / 14, phases - 1); }

  static Contents contents_of(const Sides& sides) {
    const auto capped = [](Side side, int won_pit) {
      const auto large = std::bit_cast<Side>(side >= counts);
      side = (side & ~large) | (((side & 1) + (counts - 2)) & large);
      side[won_pit] = tuzdyq;
      return side;
    };
    const Side own = capped(sides.own, sides.other[tuzdyq_lane]);
    const Side other = capped(sides.other, sides.own[tuzdyq_lane]);
    Contents contents;
    std::memcpy(contents.data(), &own, pits_in_a_row);
    std::memcpy(contents.data() + pits_in_a_row, &other, pits_in_a_row);
    return contents;
  }

  // In hundredths of a stone.
  [[nodiscard]] int gain(const Sides& sides) const {
    // The width that every x86-64 and Arm processor has.
    using Lanes = std::int16_t __attribute__((vector_size(16)));
    constexpr int lanes = sizeof(Lanes) / sizeof(std::int16_t);
    Lanes sums[units / lanes]{};
    const Weights* of_pit = inputs.data();
    for (const int held : contents_of(sides)) {
      const std::int16_t* weights = of_pit[held].data();
      for (Lanes& sum : sums) {
        Lanes some;
        std::memcpy(&some, weights, sizeof some);
        sum += some;
        weights += lanes;
      }
      of_pit += inputs_for_a_pit;
    }
    for (Lanes& sum : sums) sum &= sum > 0;
    std::int16_t active[units];
    std::memcpy(active, sums, sizeof active);
    const int stones = sides.stones();
    const std::int16_t* const weights = outputs[phase_of(stones)].data();
    int total = 0;
    // Unrolled, GCC would multiply them one at a time.
#pragma GCC unroll 1
    for (int unit = 0; unit < units; ++unit) total += active[unit] * weights[unit];
    const int most = stones * input_scale * output_scale;
    return std::clamp(total, -most, most) * one_stone / (input_scale * output_scale);
  }
};

}  // namespace pitstone::togyzqumalaq
