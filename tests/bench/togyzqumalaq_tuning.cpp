#include "tests/bench/togyzqumalaq_tuning.hpp"

#include <cmath>
#include <iostream>
#include <memory>
#include <random>

#include "games/togyzqumalaq/search.hpp"

namespace pitstone::togyzqumalaq {
namespace {

struct Example {
  Network::Contents contents;
  std::uint8_t phase;
  float gain;  // In stones.
};

// A Network in floating point, which is fitted to examples by stochastic gradient descent.
class Learner {
 public:
  explicit Learner(std::mt19937_64& chance) {
    const auto small = [&] { return static_cast<float>(chance() % 2001) / 1000 - 1; };
    for (Pit& pit : pits_) {
      for (Weights& weights : pit.holding) std::ranges::generate(weights, [&] { return small() / 16; });
      std::ranges::generate(pit.slope, [&] { return small() / 2; });
      std::ranges::generate(pit.odd, [&] { return small() / 8; });
    }
    for (int unit = 0; unit < Network::units; ++unit) outputs_[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
  }

  void learn(const Example& example, float rate) {
    Weights sums{};
    for (std::size_t pit = 0; pit < pits_.size(); ++pit) pits_[pit].add_to(sums, example.contents[pit]);
    const Weights outputs = outputs_in(example.phase);
    Weights blame{};
    for (int unit = 0; unit < Network::units; ++unit) {
      sums[unit] = std::max(sums[unit], 0.0F);
      blame[unit] = sums[unit] > 0 ? outputs[unit] : 0;
    }
    float error = example.gain;
    for (int unit = 0; unit < Network::units; ++unit) error -= sums[unit] * outputs[unit];

    // A tactic that the network cannot see should not drag it far.
    constexpr float largest_error = 6;
    const float step = rate * std::clamp(error, -largest_error, largest_error);
    add(outputs_, sums, step / 128);
    add(by_phase_[example.phase], sums, step / 128);
    for (std::size_t pit = 0; pit < pits_.size(); ++pit) pits_[pit].adjust(example.contents[pit], blame, step);
  }

  void round_into(Network& network) const {
    const auto round = [](const Weights& weights, float scale, Network::Weights& rounded) {
      for (int unit = 0; unit < Network::units; ++unit) {
        rounded[unit] = static_cast<std::int16_t>(std::lround(weights[unit] * scale));
      }
    };
    for (std::size_t input = 0; input < network.inputs.size(); ++input) {
      Weights weights{};
      pits_[input / Network::inputs_for_a_pit].add_to(weights, static_cast<int>(input % Network::inputs_for_a_pit));
      round(weights, Network::input_scale, network.inputs[input]);
    }
    for (int phase = 0; phase < Network::phases; ++phase) {
      round(outputs_in(phase), Network::output_scale, network.outputs[phase]);
    }
  }

 private:
  using Weights = std::array<float, Network::units>;

  static void add(Weights& sums, const Weights& weights, float times) {
    const Weights copy = weights;  // Which cannot overlap the sums, so the loop is vectorised.
    for (int unit = 0; unit < Network::units; ++unit) sums[unit] += times * copy[unit];
  }

  // The weights for a count are the sum of three parts, so that rare counts learn from common ones.
  struct Pit {
    std::array<Weights, Network::inputs_for_a_pit> holding;
    Weights slope;
    Weights odd;

    static float fullness(int held) { return held == Network::tuzdyq ? 0 : static_cast<float>(held - 2) / 10; }

    void add_to(Weights& sums, int held) const {
      add(sums, holding[held], 1);
      add(sums, slope, fullness(held));
      if (held % 2 == 1) add(sums, odd, 1);
    }

    void adjust(int held, const Weights& blame, float step) {
      add(holding[held], blame, step);
      add(slope, blame, step * fullness(held));
      if (held % 2 == 1) add(odd, blame, step / 2);
    }
  };

  [[nodiscard]] Weights outputs_in(int phase) const {
    Weights outputs = outputs_;
    add(outputs, by_phase_[phase], 1);
    return outputs;
  }

  std::array<Pit, full_shape.pit_count()> pits_{};
  Weights outputs_{};
  std::array<Weights, Network::phases> by_phase_{};
};

// Plays for stones alone, past any majority, since what is still to be won does not depend on the stores.
// Returns the sum of the squares of the network's errors.
double play_game(const Network& network, std::uint64_t nodes, std::mt19937_64& chance, std::vector<Example>& examples) {
  constexpr std::size_t random_first_plies = 4;
  constexpr int plies_for_a_random_one = 20;
  constexpr std::size_t most_plies = 400;
  struct Turn {
    Sides sides;
    float searched;  // The final lead that search expected.
    bool played_best;
  };

  std::vector<Turn> turns;
  Sides sides = sides_of({});
  while (!sides.has_no_move() && turns.size() < most_plies) {
    const BestMove best = play_for_stones(sides, network, {.nodes = nodes, .seed = chance(), .best_only = true});
    int pit = best.pit;
    if (turns.size() < random_first_plies || chance() % plies_for_a_random_one == 0) {
      do {
        pit = static_cast<int>(chance() % pits_in_a_row);
      } while (sides.own[pit] == 0);
    }
    turns.push_back({sides, static_cast<float>(best.value) / one_stone, pit == best.pit});
    sides = sides.after(pit);
  }

  // A position is worth a blend of what search made of it and of what followed from best play: TD(lambda).
  constexpr float lambda = 0.75F;
  auto later = static_cast<float>(sides.swept_lead());
  double squares = 0;
  for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
    later = turn->played_best ? std::lerp(turn->searched, -later, lambda) : turn->searched;
    const float gain = later - static_cast<float>(turn->sides.lead());
    const auto phase = static_cast<std::uint8_t>(Network::phase_of(turn->sides.stones()));
    examples.push_back({Network::contents_of(turn->sides), phase, gain});
    squares += std::pow(gain - static_cast<double>(network.gain(turn->sides)) / one_stone, 2);
  }
  return squares;
}

}  // namespace

// Each round plays with the last one's network, and learns from the latest games. Later rounds search more.
Network tune(int rounds, int games) {
  constexpr std::size_t rounds_remembered = 16;
  constexpr std::size_t lessons_for_a_position = 6;
  std::mt19937_64 chance(1);
  const auto learner = std::make_unique<Learner>(chance);
  Network network{};
  std::vector<Example> examples;
  for (int round = 0; round < rounds; ++round) {
    const std::size_t old = examples.size();
    double squares = 0;
    for (int game = 0; game < games; ++game) squares += play_game(network, 60 + 500 * round / rounds, chance, examples);
    const std::size_t fresh = examples.size() - old;
    std::cerr << "Round " << round + 1 << ": " << fresh << " new positions, misjudged by "
              << std::sqrt(squares / static_cast<double>(fresh)) << " stones\n";

    const std::size_t kept = std::min(examples.size(), rounds_remembered * fresh);
    examples.erase(examples.begin(), examples.end() - static_cast<std::ptrdiff_t>(kept));
    const float rate = std::lerp(0.0015F, 0.00002F, static_cast<float>(round + 1) / static_cast<float>(rounds));
    for (std::size_t lesson = 0; lesson < lessons_for_a_position * fresh; ++lesson) {
      learner->learn(examples[chance() % kept], rate);
    }
    learner->round_into(network);
  }
  return network;
}

}  // namespace pitstone::togyzqumalaq
