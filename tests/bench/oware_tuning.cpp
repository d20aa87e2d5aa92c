// Tunes the evaluation of Oware or Ouril from nothing, by self-play, and prints its weights.
// See docs/development/search.md.
#include <cmath>
#include <iostream>
#include <random>
#include <span>
#include <string>

#include "games/oware/endgames.hpp"
#include "games/oware/evaluation.hpp"

namespace pitstone::oware {
namespace {

struct Example {
  Rows rows;
  float gain;  // In seeds.
};

// Plays for seeds alone, past any majority, since what is still to be won does not depend on the stores.
class SelfPlay {
 public:
  SelfPlay(bool ouril, const Network& network, std::mt19937_64& chance)
      : ouril_(ouril), network_(network), endgames_(endgames_of(ouril)), chance_(chance) {}

  void play_game(int depth, std::vector<Example>& examples) {
    constexpr int random_first_plies = 4;
    constexpr int plies_for_a_random_one = 16;
    constexpr std::size_t most_plies = 200;
    // Enough for the network to serve while there is no table.
    int plies_in_table = 10;

    std::vector<Turn> turns;
    Rows rows = rows_of(State{});
    while (legal_pits(rows, ouril_) != 0 && turns.size() < most_plies && plies_in_table > 0) {
      const bool in_table = rows.stones() <= endgames_.seeds();
      plies_in_table -= in_table ? 1 : 0;
      const auto [value, best] = best_move(rows, in_table ? 1 : depth, -won, won);
      const bool wanders = turns.size() < random_first_plies || chance_() % plies_for_a_random_one == 0;
      const int pit = wanders ? any_pit(rows) : best;
      turns.push_back({rows, static_cast<float>(value) / one_stone, sow(rows, pit, ouril_), !in_table && pit == best});
      rows = turns.back().next.rows;
    }

    // A position is worth a blend of what search made of it and of what followed from best play: TD(lambda).
    constexpr float lambda = 0.75F;
    float later = static_cast<float>(gain(rows, 0, -won, won)) / one_stone;
    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
      const float followed = static_cast<float>(turn->next.taken) + (turn->next.again ? later : -later);
      later = turn->learns_from_sequel ? std::lerp(turn->searched, followed, lambda) : turn->searched;
      examples.push_back({turn->rows, later});
    }
  }

 private:
  struct Turn {
    Rows rows;
    float searched;
    Successor next;
    bool learns_from_sequel;
  };

  int any_pit(const Rows& rows) {
    Pits pits = legal_pits(rows, ouril_);
    for (auto skipped = chance_() % std::popcount(pits); skipped > 0; --skipped) pits = without_lowest(pits);
    return lowest(pits);
  }

  [[nodiscard]] int gain(const Rows& rows, int depth, int alpha, int beta) const {
    if (legal_pits(rows, ouril_) == 0) return one_stone * rows.swept();
    if (rows.stones() <= endgames_.seeds()) return one_stone * endgames_[rows].gain;
    return depth == 0 ? network_.gain(rows) : best_move(rows, depth, alpha, beta).first;
  }

  [[nodiscard]] int worth(const Successor& next, int depth, int alpha, int beta) const {
    const int taken = one_stone * next.taken;
    if (next.again) return taken + gain(next.rows, depth, alpha - taken, beta - taken);
    return taken - gain(next.rows, depth - 1, taken - beta, taken - alpha);
  }

  // Its value and its pit.
  [[nodiscard]] std::pair<int, int> best_move(const Rows& rows, int depth, int alpha, int beta) const {
    std::array<std::pair<int, int>, row_length> moves;
    int count = 0;
    for (Pits pits = legal_pits(rows, ouril_); pits != 0; pits = without_lowest(pits)) {
      const int pit = lowest(pits);
      const std::pair move{depth > 1 ? worth(sow(rows, pit, ouril_), 1, -won, won) : pit, pit};
      int place = count++;
      for (; place > 0 && moves[place - 1] < move; --place) moves[place] = moves[place - 1];
      moves[place] = move;
    }
    std::pair best{-won, 0};
    for (int index = 0; index < count && best.first < beta; ++index) {
      const int pit = moves[index].second;
      const int value = worth(sow(rows, pit, ouril_), depth, std::max(alpha, best.first), beta);
      if (value > best.first) best = {value, pit};
    }
    return best;
  }

  bool ouril_;
  const Network& network_;
  const EndgameTable& endgames_;
  std::mt19937_64& chance_;
};

// The network in floating point, fitted by stochastic gradient descent.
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
        for (int seeds = 0; seeds <= Network::fullest; ++seeds) {
          const int input = Network::input_for(pit, seeds);
          const float weight = inputs_[input][unit] + slopes_[pit][unit] * fullness(seeds);
          network.inputs[input][unit] = static_cast<std::int16_t>(std::lround(weight * Network::input_scale));
        }
      }
    }
    return network;
  }

 private:
  using Weights = std::array<float, Network::units>;

  static float fullness(int seeds) { return static_cast<float>(std::min(seeds, Network::fullest) - 3) / 6; }
  static void add(Weights& sums, const Weights& weights, float times) {
    const Weights copy = weights;  // Which cannot overlap the sums, so the loop is vectorised.
    for (int unit = 0; unit < Network::units; ++unit) sums[unit] += times * copy[unit];
  }

  std::array<Weights, std::tuple_size_v<decltype(Network::inputs)>> inputs_{};
  std::array<Weights, pit_count> slopes_{};  // For each seed in a pit, so that rare counts learn from common ones.
  Weights outputs_{};
};

// Each round plays with the last one's network, and learns from the latest games. Later rounds look further ahead.
Network tune(bool ouril, int rounds, int games) {
  constexpr std::size_t rounds_remembered = 6;
  endgames_of(ouril).build();
  std::mt19937_64 chance(1);
  Learner learner(chance);
  Network network{};
  std::vector<Example> examples;
  for (int round = 0; round < rounds; ++round) {
    const std::size_t old = examples.size();
    SelfPlay self_play(ouril, network, chance);
    for (int game = 0; game < games; ++game) self_play.play_game(2 + 4 * round / rounds, examples);
    const std::size_t fresh = examples.size() - old;
    double squares = 0;
    for (const Example& example : std::span(examples).last(fresh)) {
      squares += std::pow(example.gain - static_cast<double>(network.gain(example.rows)) / one_stone, 2);
    }
    std::cerr << "Round " << round + 1 << ": " << fresh << " new positions, misjudged by "
              << std::sqrt(squares / static_cast<double>(fresh)) << " seeds\n";

    const std::size_t kept = std::min(examples.size(), rounds_remembered * fresh);
    examples.erase(examples.begin(), examples.end() - static_cast<std::ptrdiff_t>(kept));
    const float rate = std::lerp(0.004F, 0.0001F, static_cast<float>(round + 1) / static_cast<float>(rounds));
    for (std::size_t lesson = 0; lesson < 3 * fresh; ++lesson) learner.learn(examples[chance() % kept], rate);
    network = learner.rounded();
  }
  return network;
}

void print_weights(const Network::Weights& weights) {
  std::cout << '{';
  for (int unit = 0; unit < Network::units; ++unit) std::cout << (unit == 0 ? "" : ",") << weights[unit];
  std::cout << '}';
}

void print_network(const Network& network) {
  std::cout << "// For each pit, a line for each count of seeds. Then the outputs.\n{{\n";
  for (const Network::Weights& weights : network.inputs) {
    print_weights(weights);
    std::cout << ",\n";
  }
  std::cout << "}},\n";
  print_weights(network.outputs);
  std::cout << '\n';
}

}  // namespace
}  // namespace pitstone::oware

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words(argv, argv + argc);
    if (words.size() != 4 || (words[1] != "oware" && words[1] != "ouril")) throw std::invalid_argument("game");
    const int rounds = std::stoi(words[2]);
    const int games = std::stoi(words[3]);
    if (rounds < 1 || games < 1) throw std::invalid_argument("count");
    const pitstone::oware::Network network = pitstone::oware::tune(words[1] == "ouril", rounds, games);
    std::cout << "// Written by: pitstone_oware_tuning " << words[1] << ' ' << rounds << ' ' << games << '\n';
    pitstone::oware::print_network(network);
    return 0;
  } catch (const std::logic_error&) {
    std::cerr << "Usage: pitstone_oware_tuning oware|ouril ROUNDS GAMES_IN_A_ROUND > weights\n";
    return 2;
  }
}
