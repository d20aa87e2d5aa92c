#include "games/kalah/solver/move_order.hpp"

namespace pitstone::kalah {
namespace {

constexpr Network network_for_house_rules{
#include "games/kalah/weights/kalah.inc"
};
constexpr Network network_for_standard_rules{
#include "games/kalah/weights/kalah-standard.inc"
};

}  // namespace

MoveOrder::MoveOrder(bool captures_lone_stone)
    : captures_lone_stone_(captures_lone_stone),
      network_(captures_lone_stone ? network_for_house_rules : network_for_standard_rules) {}

// Alpha-beta search. The pits nearest the store go first, since they are the likeliest to be best.
int MoveOrder::search(Rows rows, int plies, int alpha, int beta) const {
  if (rows.either_is_empty()) return one_stone * rows.swept();
  if (plies == 0) return network_.gain(rows);
  for (int pit = row_length - 1; pit >= 0 && alpha < beta; --pit) {
    if (count_in(rows.own, pit) == 0) continue;
    const Successor move = successor_of(rows, pit, captures_lone_stone_);
    const int gain = one_stone * move.gain;
    const int rest = move.again ? search(move.rows, plies - 1, alpha - gain, beta - gain)
                                : search(move.rows, plies - 1, gain - beta, gain - alpha);
    alpha = std::max(alpha, move.worth(rest, one_stone));
  }
  return alpha;
}

}  // namespace pitstone::kalah
