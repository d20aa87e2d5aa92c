// What search needs to know of Oware and Ouril.
#pragma once

#include "games/oware_rules.hpp"
#include "search/searcher.hpp"

namespace pitstone::oware {

struct SearchRules {
  using State = oware::State;
  using Move = int;
  static constexpr int most_moves = row_length;
  static constexpr int occurrences = 2;

  // Captures, then the moves that give fewest seeds away.
  template <class Visit>
  static void for_each_move(const State& state, const Visit& visit) {
    const PitSet legal = state.legal();
    for (int pit = first_pit(state.mover); owns(state.mover, pit); ++pit) {
      if (!has(legal, pit)) continue;
      State next = state;
      const int taken = next.sow(pit).taken;
      visit(pit, next, stones_in_all * taken + in_row(next.holes, state.mover));
    }
  }

  static std::uint64_t key(const State& state) { return hash_holes(state.holes, static_cast<int>(state.mover)); }

  static int evaluate(const State& state) {
    return one_stone * lead_of(state.holes, state.mover) + strength_of(state, state.mover) -
           strength_of(state, other(state.mover));
  }

  static std::optional<int> ended(const State& state) {
    return state.decided() || state.legal() == 0 ? std::optional(stuck(state)) : std::nullopt;
  }

  // However it ends, each keeps their own row.
  static int stuck(const State& state) {
    Holes holes = state.holes;
    sweep(holes, Unobserved{});
    return by_lead(lead_of(holes, state.mover));
  }
  static int repeated(const State& state) { return stuck(state); }

 private:
  // Seeds are moves in hand. A pit of fewer than three can be taken, and one that reaches right round threatens a row.
  static int strength_of(const State& state, Seat seat) {
    int strength = 0;
    for (int pit = first_pit(seat); owns(seat, pit); ++pit) {
      const int seeds = state.holes[pit];
      strength += 10 * seeds - (seeds < 3 ? 25 : 0) + (seeds >= pit_count ? 40 : 0);
    }
    return strength;
  }
};

}  // namespace pitstone::oware
