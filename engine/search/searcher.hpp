// Alpha-beta search with iterative deepening, over any game's compact state. `Rules` has:
//   State, with its `mover`, and Move;
//   most_moves, and for_each_move(state, visit), which calls visit(move, next state, ordering promise);
//   key(state), a hash, and evaluate(state), for the mover;
//   ended(state), its value if the game is over before any move is looked for, and stuck(state), if there is no move;
//   occurrences, how many of one state end the game (0 for none), and if so repeated(state), its value then.
#pragma once

#include <pitstone/analysis.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

#include "search/deepening.hpp"
#include "search/transpositions.hpp"

namespace pitstone {

template <std::size_t Size>
std::uint64_t hash_holes(const std::array<std::uint8_t, Size>& holes, std::uint64_t rest) {
  const auto mix = [](std::uint64_t word) {
    word *= 0x9E37'79B9'7F4A'7C15;
    return word ^ (word >> 31);
  };
  std::uint64_t hash = mix(rest + 1);
  for (std::size_t start = 0; start < Size; start += sizeof hash) {
    std::uint64_t word = 0;
    std::memcpy(&word, &holes[start], std::min(sizeof word, Size - start));
    hash = mix(hash ^ word);
  }
  return mix(hash);
}

template <class Rules>
class Searcher {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  // `earlier` is the states that came before, as far back as one could be repeated.
  Searcher(const SearchLimits& limits, std::span<const State> earlier) : limits_(limits), budget_(limits) {
    for (const State& state : earlier) path_.push_back(Rules::key(state));
    path_.reserve(path_.size() + most_plies + 1);
  }

  // The game must not be over. `spell(move)` gives a move's text.
  template <class Spell>
  Analysis analyse(const State& root, const Spell& spell) {
    root_ = root;
    path_.push_back(Rules::key(root));
    std::vector<ValuedMove> moves;
    for (const Child& child : list_children(root, first_moves_)) {
      moves.push_back({spell(child.move), 0, Rules::ended(child.state).has_value()});
    }
    return Deepening(*this, limits_, budget_, std::move(moves)).run();
  }

 private:
  friend class Deepening<Searcher>;

  static constexpr int most_plies = 120;
  static constexpr int most_turns = most_plies;
  static constexpr std::uint8_t to_the_end = 255;

  struct Child {
    Move move;
    State state;
    int promise;
    std::uint8_t number;
  };
  using Children = std::array<Child, Rules::most_moves>;

  struct Entry {
    std::uint64_t key{};
    std::int16_t least{};
    std::int16_t most{};
    std::uint8_t depth{};
    std::uint8_t best{};

    bool operator==(const Entry&) const = default;
    [[nodiscard]] std::uint64_t hash() const { return key; }
  };

  void begin_round() {
    reached_horizon_ = false;
    table_.grow_for(budget_.nodes());
  }
  int worth(std::size_t move, int depth, int alpha, int beta) {
    return worth_of(root_, first_moves_[move].state, depth, 0, alpha, beta);
  }
  // Some games' moves are only sampled, and the table does not know which states would be repeats.
  static bool proves(int /*value*/) { return false; }
  [[nodiscard]] bool settled(int /*depth*/, int /*value*/) const { return !reached_horizon_; }

  static std::span<Child> list_children(const State& state, Children& children) {
    std::uint8_t count = 0;
    Rules::for_each_move(state, [&](const Move& move, const State& next, int promise) {
      children[count] = {move, next, promise, count};
      ++count;
    });
    return std::span(children).first(count);
  }

  // A win that is further off is worth a little less. The table holds values as seen from their own state.
  static int from_afar(int value, int plies) {
    if (std::abs(value) < surely_won) return value;
    return value > 0 ? value - plies : value + plies;
  }

  // An extra turn changes neither the point of view nor the depth, so a turn is always seen whole.
  int worth_of(const State& state, const State& next, int depth, int ply, int alpha, int beta) {
    if (next.mover == state.mover) return search(next, depth, ply + 1, alpha, beta);
    return -search(next, depth - 1, ply + 1, -beta, -alpha);
  }

  int search(const State& state, int depth, int ply, int alpha, int beta) {
    if (budget_.spend()) return 0;
    if (const std::optional<int> value = Rules::ended(state)) return from_afar(*value, ply);
    const std::uint64_t key = Rules::key(state);
    if constexpr (Rules::occurrences > 0) {
      if (std::ranges::count(path_, key) + 1 >= Rules::occurrences) {
        ++repeats_;
        return from_afar(Rules::repeated(state), ply);
      }
    }
    if (depth == 0 || ply == most_plies) {
      reached_horizon_ = true;
      return Rules::evaluate(state);
    }

    const Entry known = table_[key];
    if (known.key == key && known.depth >= depth) {
      const int least = from_afar(known.least, ply);
      const int most = from_afar(known.most, ply);
      if (least >= beta || most <= alpha || least == most) {
        reached_horizon_ = reached_horizon_ || known.depth != to_the_end;
        return least >= beta ? least : most;
      }
    }
    return search_moves(state, key, known.key == key ? known.best : -1, depth, ply, alpha, beta);
  }

  int search_moves(const State& state, std::uint64_t key, int likely, int depth, int ply, int alpha, int beta) {
    Children children;
    const std::span moves = list_children(state, children);
    if (moves.empty()) return from_afar(Rules::stuck(state), ply);
    if (likely >= 0 && likely < std::ssize(moves)) moves[likely].promise = std::numeric_limits<int>::max();

    const std::uint64_t repeats_before = repeats_;
    const bool reached_before = std::exchange(reached_horizon_, false);
    path_.push_back(key);
    int best = -unbounded;
    std::uint8_t best_number = 0;
    for (std::size_t tried = 0; tried < moves.size() && best < beta && !budget_.spent(); ++tried) {
      Child& child = *std::ranges::max_element(moves, {}, &Child::promise);
      child.promise = std::numeric_limits<int>::min();
      const int floor = std::max(alpha, best);
      // Later moves are expected to be worse, which a narrow window shows more cheaply.
      int value = worth_of(state, child.state, depth, ply, floor, tried == 0 ? beta : floor + 1);
      if (tried > 0 && value > floor && value < beta) value = worth_of(state, child.state, depth, ply, floor, beta);
      if (value <= best) continue;
      best = value;
      best_number = child.number;
    }
    path_.pop_back();

    // A value that a repeat had a hand in holds only for the way here.
    const bool reusable = repeats_ == repeats_before && !budget_.spent();
    const auto bound = [&](int value) { return static_cast<std::int16_t>(from_afar(value, -ply)); };
    table_[key] = {.key = key,
                   .least = bound(best > alpha ? best : -unbounded),
                   .most = bound(best < beta ? best : unbounded),
                   .depth = static_cast<std::uint8_t>(!reusable ? 0 : (reached_horizon_ ? depth : to_the_end)),
                   .best = best_number};
    reached_horizon_ = reached_horizon_ || reached_before;
    return best;
  }

  const SearchLimits& limits_;
  SearchBudget budget_;
  Transpositions<Entry, 1 << 19> table_;
  State root_;
  Children first_moves_;
  std::vector<std::uint64_t> path_;
  std::uint64_t repeats_ = 0;
  bool reached_horizon_ = false;
};

}  // namespace pitstone
