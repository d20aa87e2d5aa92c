// Bestemshe's moves and evaluation, in the form that search/searcher.hpp asks for.
#pragma once

#include "games/togyzqumalaq/rules.hpp"
#include "search/searcher.hpp"

namespace pitstone::togyzqumalaq {

struct BestemsheRules {
  using State = BestemsheState;
  using Move = int;
  static constexpr TwoRows shape = bestemshe_shape;
  static constexpr int most_moves = shape.row_length;
  static constexpr int occurrences = 2;

  // The largest capture is tried first.
  template <class Visit>
  static void for_each_move(const State& state, const Visit& visit) {
    for (int pit = shape.first_pit(state.mover); shape.owns(state.mover, pit); ++pit) {
      if (state.holes[pit] == 0) continue;
      State next = state;
      next.sow(pit);
      visit(pit, next, shape.pit_count() * next.holes[shape.store_of(state.mover)] - pit);
    }
  }

  static std::uint64_t key(const State& state) { return hash_holes(state.holes, static_cast<int>(state.mover)); }

  // Stones in one's own row put off the time when one has no move, and are kept if the opponent has none.
  static int evaluate(const State& state) {
    return one_stone * shape.lead_of(state.holes, state.mover) + one_stone / 4 * lead_in_rows(state);
  }

  static std::optional<int> ended(const State& state) {
    return state.decided() || state.has_no_move() ? std::optional(stuck(state)) : std::nullopt;
  }
  static int stuck(const State& state) {
    return by_lead(shape.lead_of(state.holes, state.mover) + lead_in_rows(state));
  }
  static int repeated(const State& state) { return stuck(state); }

 private:
  static int lead_in_rows(const State& state) {
    return shape.in_row(state.holes, state.mover) - shape.in_row(state.holes, other(state.mover));
  }
};

}  // namespace pitstone::togyzqumalaq
