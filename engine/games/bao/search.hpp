// Bao's moves and evaluation, in the form that search/searcher.hpp asks for.
#pragma once

#include "games/bao/rules.hpp"
#include "search/searcher.hpp"

namespace pitstone::bao {

struct SearchRules {
  using State = bao::State;
  using Move = bao::Move;
  static constexpr int most_moves = 2 * ring;
  static constexpr int occurrences = most_occurrences;

  template <class Visit>
  static void for_each_move(const State& state, const Visit& visit) {
    state.for_each_move([&](const Move& move, const State& next, const Sown& /*sown*/) {
      visit(move, next, -evaluate(next));
      return true;
    });
  }

  static std::uint64_t key(const State& state) {
    const int houses = (state.owns_house.south ? 1 : 0) + (state.owns_house.north ? 2 : 0);
    return hash_holes(state.holes, (4 * (state.blocked - nowhere) + houses) * 2 + static_cast<int>(state.mover));
  }

  static int evaluate(const State& state) {
    return strength_of(state, state.mover) - strength_of(state, other(state.mover));
  }

  static std::optional<int> ended(const State& state) {
    return state.front_pits_holding(state.mover, 1) == 0 ? std::optional(-won) : std::nullopt;
  }
  static int stuck(const State& /*state*/) { return -won; }
  static int repeated(const State& /*state*/) { return 0; }

 private:
  // A captured seed counts for one side and against the other, so each is half a stone of lead.
  static int strength_of(const State& state, Seat seat) {
    int seeds = state.holes[reserve_of(seat)];
    for (int place = 0; place < ring; ++place) seeds += state.at(seat, place);
    return one_stone / 2 * (seeds + state.front_pits_holding(seat, 1)) + (state.house_works(seat) ? one_stone : 0);
  }
};

}  // namespace pitstone::bao
