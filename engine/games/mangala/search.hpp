// Mangala's moves and evaluation, in the form that search/searcher.hpp asks for.
#pragma once

#include "games/mangala/rules.hpp"
#include "search/searcher.hpp"

namespace pitstone::mangala {

struct SearchRules {
  using State = mangala::State;
  using Move = int;
  static constexpr int most_moves = shape.row_length;
  static constexpr int occurrences = 0;

  // Moves that earn an extra turn are tried first, starting nearest the store. The rest go by how much they store.
  template <class Visit>
  static void for_each_move(const State& state, const Visit& visit) {
    for (int pit = shape.first_pit(state.mover); shape.owns(state.mover, pit); ++pit) {
      if (state.holes[pit] == 0) continue;
      State next = state;
      next.sow(pit);
      const int kept = next.mover == state.mover ? 1000 : next.holes[shape.store_of(state.mover)];
      visit(pit, next, shape.pit_count() * kept + pit);
    }
  }

  static std::uint64_t key(const State& state) { return hash_holes(state.holes, static_cast<int>(state.mover)); }

  // A full row feeds its owner's store, but goes to the opponent at the end, so only the stores are counted.
  static int evaluate(const State& state) { return one_stone * shape.lead_of(state.holes, state.mover); }

  static std::optional<int> ended(const State& state) {
    return state.over ? std::optional(stuck(state)) : std::nullopt;
  }
  static int stuck(const State& state) { return by_lead(shape.lead_of(state.holes, state.mover)); }
};

}  // namespace pitstone::mangala
