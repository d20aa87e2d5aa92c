// What search needs to know of Kalah.
#pragma once

#include "games/kalah/rules.hpp"
#include "search/searcher.hpp"

namespace pitstone::kalah {

struct SearchRules {
  using State = kalah::State;
  using Move = int;
  static constexpr int most_moves = row_length;
  static constexpr int occurrences = 0;

  // Extra turns from the store backwards, then the largest gain.
  template <class Visit>
  static void for_each_move(const State& state, const Visit& visit) {
    for (int pit = first_pit(state.mover); owns(state.mover, pit); ++pit) {
      if (state.holes[pit] == 0) continue;
      State next = state;
      next.sow(pit);
      const int kept = next.mover == state.mover ? 1000 : next.holes[store_of(state.mover)];
      visit(pit, next, pit_count * kept + pit);
    }
  }

  static std::uint64_t key(const State& state) { return hash_holes(state.holes, static_cast<int>(state.mover)); }

  // A stone in one's own row is a little likelier to end up in one's own store.
  static int evaluate(const State& state) {
    const int in_rows = in_row(state.holes, state.mover) - in_row(state.holes, other(state.mover));
    return one_stone * lead_of(state.holes, state.mover) + one_stone / 8 * in_rows;
  }

  static std::optional<int> ended(const State& state) {
    return state.over ? std::optional(stuck(state)) : std::nullopt;
  }
  static int stuck(const State& state) { return evaluate(state); }
};

}  // namespace pitstone::kalah
