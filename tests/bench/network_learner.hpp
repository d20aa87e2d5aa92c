// A Network in floating point, which is fitted to examples by stochastic gradient descent.
#pragma once

#include <cmath>
#include <random>

#include "search/network.hpp"

namespace pitstone::packed_rows {

struct Example {
  Rows rows;
  float gain;  // In stones.
};

class Learner {
 public:
  explicit Learner(std::mt19937_64& chance) {
    const auto small = [&] { return static_cast<float>(chance() % 2001) / 1000 - 1; };
    for (Weights& weights : inputs_) std::ranges::generate(weights, [&] { return small() / 8; });
    for (Weights& weights : slopes_) std::ranges::generate(weights, [&] { return small() / 2; });
    for (int unit = 0; unit < Network::units; ++unit) outputs_[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
  }

  // Returns the error beforehand.
  float learn(const Example& example, float rate) {
    std::array<int, pit_count> counts{};
    Weights sums{};
    for (int pit = 0; pit < pit_count; ++pit) {
      counts[pit] = count_in(pit < row_length ? example.rows.own : example.rows.other, pit % row_length);
      add(sums, inputs_[Network::input_for(pit, counts[pit])], 1);
      add(sums, slopes_[pit], fullness(counts[pit]));
    }
    float error = example.gain;
    Weights blame{};
    for (int unit = 0; unit < Network::units; ++unit) {
      sums[unit] = std::max(sums[unit], 0.0F);
      blame[unit] = sums[unit] > 0 ? outputs_[unit] : 0;
    }
    for (int unit = 0; unit < Network::units; ++unit) error -= sums[unit] * outputs_[unit];

    // A tactic that the network cannot see should not drag it far.
    constexpr float largest_error = 3;
    const float step = rate * std::clamp(error, -largest_error, largest_error);
    add(outputs_, sums, step / 16);
    for (int pit = 0; pit < pit_count; ++pit) {
      add(inputs_[Network::input_for(pit, counts[pit])], blame, step);
      add(slopes_[pit], blame, step * fullness(counts[pit]));
    }
    return error;
  }

  [[nodiscard]] Network rounded() const {
    Network network{};
    for (int unit = 0; unit < Network::units; ++unit) {
      network.outputs[unit] = static_cast<std::int16_t>(std::lround(outputs_[unit] * Network::output_scale));
      for (int pit = 0; pit < pit_count; ++pit) {
        for (int stones = 0; stones <= Network::fullest; ++stones) {
          const int input = Network::input_for(pit, stones);
          const float weight = inputs_[input][unit] + slopes_[pit][unit] * fullness(stones);
          network.inputs[input][unit] = static_cast<std::int16_t>(std::lround(weight * Network::input_scale));
        }
      }
    }
    return network;
  }

 private:
  using Weights = std::array<float, Network::units>;

  static float fullness(int stones) { return static_cast<float>(std::min(stones, Network::fullest) - 3) / 6; }
  static void add(Weights& sums, const Weights& weights, float times) {
    const Weights copy = weights;  // Which cannot overlap the sums, so the loop is vectorised.
    for (int unit = 0; unit < Network::units; ++unit) sums[unit] += times * copy[unit];
  }

  std::array<Weights, std::tuple_size_v<decltype(Network::inputs)>> inputs_{};
  std::array<Weights, pit_count> slopes_{};  // For each stone in a pit, so that rare counts learn from common ones.
  Weights outputs_{};
};

}  // namespace pitstone::packed_rows
