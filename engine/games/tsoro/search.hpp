// Tsoro's moves and evaluation, in the form that search/searcher.hpp asks for.
#pragma once

#include "games/tsoro/rules.hpp"
#include "search/searcher.hpp"

namespace pitstone::tsoro {

struct SearchRules {
  using State = tsoro::State;
  struct Move {
    int place;
    Places takes;
  };
  static constexpr int most_moves = 4 * baia_width;
  static constexpr int occurrences = 0;

  // There are too many ways to choose extra takes, so only two are tried. Both take the fullest holes: one breaks ties
  // towards the inner row, and the other towards the outer row.
  template <class Visit>
  static void for_each_move(const State& state, const Visit& visit) {
    state.for_each_start([&](int place, const State& sown_state, const Sown& sown) {
      const auto finish = [&](Places takes) {
        State next = sown_state;
        for (Places rest = takes; rest != 0; rest &= rest - 1) next.take(std::countr_zero(rest));
        next.pass_turn();
        visit(Move{place, takes}, next, next.holes[state.store_of(state.mover)]);
      };
      const Places inner = fullest(sown_state, sown, -1);
      finish(inner);
      if (const Places outer = fullest(sown_state, sown, 1); outer != inner) finish(outer);
      return true;
    });
  }

  static std::uint64_t key(const State& state) {
    const int captures = static_cast<int>(extra_takes.size()) * state.captures.south + state.captures.north;
    return hash_holes(state.holes, (16 * state.quiet_moves + captures) * 2 + static_cast<int>(state.mover));
  }

  static int evaluate(const State& state) {
    return one_stone * (state.stones_of(state.mover) - state.stones_of(other(state.mover)));
  }

  static std::optional<int> ended(const State& state) {
    if (state.stones_of(state.mover) == 0) return -won;
    if (state.quiet_moves < most_quiet_moves) return std::nullopt;
    return state.can_move() ? by_lead(evaluate(state)) : -won;
  }
  static int stuck(const State& /*state*/) { return -won; }

 private:
  // Among equally full holes, `leaning` is 1 for the later places and -1 for the earlier.
  static Places fullest(const State& state, const Sown& sown, int tie_break) {
    const auto priority = [&](int place) {
      return 2 * state.ring() * state.at(other(state.mover), place) + tie_break * place;
    };
    Places chosen = 0;
    for (int count = 0; count < sown.takes; ++count) {
      Places rest = sown.takeable & ~chosen;
      int best = std::countr_zero(rest);
      for (; rest != 0; rest &= rest - 1) {
        if (priority(std::countr_zero(rest)) > priority(best)) best = std::countr_zero(rest);
      }
      chosen |= 1U << best;
    }
    return chosen;
  }
};

}  // namespace pitstone::tsoro
