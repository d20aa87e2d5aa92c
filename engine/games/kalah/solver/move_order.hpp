// Chooses the order in which the solver tries moves. No value depends on it, but the size of a proof does, many times
// over. The best move to try is one that is good enough and also ends the game soon, or leaves the opponent few
// replies. A network says how good a move is, and a few counts say the rest.
#pragma once

#include "games/kalah/solver/rows.hpp"
#include "search/network.hpp"

namespace pitstone::kalah {

class MoveOrder {
 public:
  // What to add for the move that was best in an earlier search.
  static constexpr int best_before = 350;

  explicit MoveOrder(bool captures_lone_stone);

  // Higher is tried sooner. The weights are in hundredths of a stone, and were fitted to make proofs small.
  [[nodiscard]] int priority_of(Rows before, int stones, int pit, const Successor& move) const {
    const int worth = move.worth(estimate(move.rows, plies_ahead_with(stones)), one_stone);
    if (move.again) return worth + 340 + 80 * pit + 120 * extra_turns_in(move.rows.own);
    const Rows after = move.rows.turned();
    return worth + 170 * move.gain + 36 * pit + (pit == row_length - 1 ? 145 : 0) + 85 * extra_turns_in(after.own) +
           24 * (occupied_pits(after.own) - occupied_pits(before.own)) -
           100 * (occupied_pits(after.other) - occupied_pits(before.other));
  }

  // What the mover can expect to gain on the opponent, in hundredths of a stone, looking that many moves ahead.
  [[nodiscard]] int estimate(Rows rows, int plies) const {
    return plies == 0 ? network_.gain(rows) : search(rows, plies, -won, won);
  }

 private:
  // Large positions are few, and a wrong first move there costs the most, so they are worth a short search.
  static int plies_ahead_with(int stones) { return std::max(stones - 29, 0) / 4; }

  static int extra_turns_in(Row row) {
    constexpr Row distances_to_the_store = 0x0102'0304'0506;
    return row_length - occupied_pits(row ^ distances_to_the_store);
  }

  [[nodiscard]] int search(Rows rows, int plies, int alpha, int beta) const;

  bool captures_lone_stone_;
  const Network& network_;
};

}  // namespace pitstone::kalah
