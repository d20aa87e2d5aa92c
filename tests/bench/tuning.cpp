// Trains a game's Network from nothing, by self-play, and prints its weights. See docs/development/search.md.
#include <bit>
#include <iostream>
#include <span>
#include <string>

#include "games/kalah/solver/endgames.hpp"
#include "games/oware/endgames.hpp"
#include "tests/bench/network_learner.hpp"
#include "tests/bench/togyzqumalaq_tuning.hpp"

namespace pitstone::packed_rows {
namespace {

using oware::lowest;
using oware::Pits;
using oware::Successor;
using oware::without_lowest;

// These two give self-play a game's moves and its endgame table.
class OwareRules {
 public:
  static constexpr int plies_for_a_random_one = 16;

  explicit OwareRules(bool ouril) : ouril_(ouril), endgames_(oware::endgames_of(ouril)) { endgames_.build(); }

  [[nodiscard]] Pits legal_pits(const Rows& rows) const { return oware::legal_pits(rows, ouril_); }
  [[nodiscard]] Successor sow(const Rows& rows, int pit) const { return oware::sow(rows, pit, ouril_); }
  [[nodiscard]] bool in_table(const Rows& rows) const { return rows.stones() <= endgames_.seeds(); }
  [[nodiscard]] int look_up(const Rows& rows) const { return endgames_[rows].gain; }

 private:
  bool ouril_;
  oware::EndgameTable& endgames_;
};

class KalahRules {
 public:
  // A proof must answer every bad move, so the network needs to see many lopsided positions.
  static constexpr int plies_for_a_random_one = 4;

  explicit KalahRules(bool captures_lone_stone)
      : captures_lone_stone_(captures_lone_stone),
        endgames_(captures_lone_stone, table_stones, *std::pmr::get_default_resource()) {
    while (endgames_.stones() < table_stones) endgames_.grow(1, [] { return false; });
  }

  [[nodiscard]] static Pits legal_pits(const Rows& rows) {
    return rows.either_is_empty() ? 0 : kalah::one_in_each_occupied_pit(rows.own);
  }
  [[nodiscard]] Successor sow(const Rows& rows, int pit) const {
    const kalah::Successor next = kalah::successor_of(rows, pit, captures_lone_stone_);
    return {.rows = next.rows, .taken = next.gain, .again = next.again};
  }
  [[nodiscard]] static bool in_table(const Rows& rows) { return rows.stones() <= table_stones; }
  [[nodiscard]] int look_up(const Rows& rows) const { return *endgames_.find(rows); }

 private:
  static constexpr int table_stones = 18;

  bool captures_lone_stone_;
  kalah::EndgameTable endgames_;
};

// Plays for stones alone, past any majority, since what is still to be won does not depend on the stores.
template <class Rules>
class SelfPlay {
 public:
  SelfPlay(const Rules& rules, const Network& network, std::mt19937_64& chance)
      : rules_(rules), network_(network), chance_(chance) {}

  void play_game(int depth, std::vector<Example>& examples) {
    constexpr int random_first_plies = 4;
    constexpr std::size_t most_plies = 200;
    // Enough for the network to serve while there is no table.
    int plies_in_table = 10;

    std::vector<Turn> turns;
    Rows rows = {4 * one_in_each_pit, 4 * one_in_each_pit};
    while (rules_.legal_pits(rows) != 0 && turns.size() < most_plies && plies_in_table > 0) {
      const bool in_table = rules_.in_table(rows);
      plies_in_table -= in_table ? 1 : 0;
      const auto [value, best] = best_move(rows, in_table ? 1 : depth, -won, won);
      const bool wanders = turns.size() < random_first_plies || chance_() % Rules::plies_for_a_random_one == 0;
      const int pit = wanders ? any_pit(rows) : best;
      turns.push_back({rows, static_cast<float>(value) / one_stone, rules_.sow(rows, pit), !in_table && pit == best});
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
    Pits pits = rules_.legal_pits(rows);
    for (auto skipped = chance_() % std::popcount(pits); skipped > 0; --skipped) pits = without_lowest(pits);
    return lowest(pits);
  }

  [[nodiscard]] int gain(const Rows& rows, int depth, int alpha, int beta) const {
    if (rules_.legal_pits(rows) == 0) return one_stone * rows.swept();
    if (rules_.in_table(rows)) return one_stone * rules_.look_up(rows);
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
    for (Pits pits = rules_.legal_pits(rows); pits != 0; pits = without_lowest(pits)) {
      const int pit = lowest(pits);
      const std::pair move{depth > 1 ? worth(rules_.sow(rows, pit), 1, -won, won) : pit, pit};
      int place = count++;
      for (; place > 0 && moves[place - 1] < move; --place) moves[place] = moves[place - 1];
      moves[place] = move;
    }
    std::pair best{-won, 0};
    for (int index = 0; index < count && best.first < beta; ++index) {
      const int pit = moves[index].second;
      const int value = worth(rules_.sow(rows, pit), depth, std::max(alpha, best.first), beta);
      if (value > best.first) best = {value, pit};
    }
    return best;
  }

  const Rules& rules_;
  const Network& network_;
  std::mt19937_64& chance_;
};

// Each round plays with the last one's network, and learns from the latest games. Later rounds look further ahead.
Network tune(const auto& rules, int rounds, int games) {
  constexpr std::size_t rounds_remembered = 6;
  std::mt19937_64 chance(1);
  Learner learner(chance);
  Network network{};
  std::vector<Example> examples;
  for (int round = 0; round < rounds; ++round) {
    const std::size_t old = examples.size();
    SelfPlay self_play(rules, network, chance);
    for (int game = 0; game < games; ++game) self_play.play_game(2 + 4 * round / rounds, examples);
    const std::size_t fresh = examples.size() - old;
    double squares = 0;
    for (const Example& example : std::span(examples).last(fresh)) {
      squares += std::pow(example.gain - static_cast<double>(network.gain(example.rows)) / one_stone, 2);
    }
    std::cerr << "Round " << round + 1 << ": " << fresh << " new positions, misjudged by "
              << std::sqrt(squares / static_cast<double>(fresh)) << " stones\n";

    const std::size_t kept = std::min(examples.size(), rounds_remembered * fresh);
    examples.erase(examples.begin(), examples.end() - static_cast<std::ptrdiff_t>(kept));
    const float rate = std::lerp(0.004F, 0.0001F, static_cast<float>(round + 1) / static_cast<float>(rounds));
    for (std::size_t lesson = 0; lesson < 3 * fresh; ++lesson) learner.learn(examples[chance() % kept], rate);
    network = learner.rounded();
  }
  return network;
}

template <std::size_t Units>
void print_weights(const std::array<std::int16_t, Units>& weights) {
  std::cout << '{';
  for (std::size_t unit = 0; unit < Units; ++unit) std::cout << (unit == 0 ? "" : ",") << weights[unit];
  std::cout << '}';
}

template <std::size_t Units, std::size_t Lines>
void print_weights(const std::array<std::array<std::int16_t, Units>, Lines>& lines) {
  std::cout << "{{\n";
  for (const auto& weights : lines) {
    print_weights(weights);
    std::cout << ",\n";
  }
  std::cout << "}}";
}

void tune_and_print(const std::string& game, int rounds, int games) {
  const auto print = [&](const auto& network) {
    std::cout << "// Written by: pitstone_tuning " << game << ' ' << rounds << ' ' << games << '\n'
              << "// For each pit, a line for each count of stones. Then the outputs.\n";
    print_weights(network.inputs);
    std::cout << ",\n";
    print_weights(network.outputs);
    std::cout << '\n';
  };
  if (game == "oware" || game == "ouril") return print(tune(OwareRules(game == "ouril"), rounds, games));
  if (game == "kalah" || game == "kalah-standard") return print(tune(KalahRules(game == "kalah"), rounds, games));
  if (game == "togyzqumalaq") return print(togyzqumalaq::tune(rounds, games));
  throw std::invalid_argument("game");
}

}  // namespace
}  // namespace pitstone::packed_rows

int main(int argc, char** argv) {
  using namespace pitstone::packed_rows;
  try {
    const std::vector<std::string> words(argv, argv + argc);
    const int rounds = std::stoi(words.at(2));
    const int games = std::stoi(words.at(3));
    if (words.size() != 4 || rounds < 1 || games < 1) throw std::invalid_argument("count");
    tune_and_print(words[1], rounds, games);
    return 0;
  } catch (const std::logic_error&) {
    std::cerr
        << "Usage: pitstone_tuning kalah|kalah-standard|oware|ouril|togyzqumalaq ROUNDS GAMES_IN_A_ROUND > weights\n";
    return 2;
  }
}
