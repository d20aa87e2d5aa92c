// Togyzqumalaq's position as its mover sees it, in two 16-byte vectors, so that a sowing is two additions.
#pragma once

#include <bit>

#include "games/togyzqumalaq/rules.hpp"

namespace pitstone::togyzqumalaq {

inline constexpr int pits_in_a_row = full_shape.row_length;

// One player's pits in sowing order, and then the lanes that are named below.
using Side = std::uint8_t __attribute__((vector_size(16)));

inline constexpr int store_lane = pits_in_a_row;
inline constexpr int tuzdyq_lane = store_lane + 1;  // Holds the lane of the pit that this player has won.
// Stands for no tuzdyq. It is always empty, so collecting from it needs no test.
inline constexpr int spare_lane = 15;

// What sowing so many stones from a pit adds to each side, before any capture.
struct SowingEffect {
  std::array<std::uint8_t, sizeof(Side)> own;
  std::array<std::uint8_t, sizeof(Side)> other;
};
using SowingEffects = std::array<std::array<SowingEffect, full_shape.stones_in_all() + 1>, pits_in_a_row>;

inline constexpr SowingEffects sowing_effects = [] {
  SowingEffects all{};
  for (int pit = 0; pit < pits_in_a_row; ++pit) {
    const auto move_one_to = [pit](SowingEffect& effect, int hole) {
      --effect.own[pit];
      ++(hole < pits_in_a_row ? effect.own : effect.other)[hole % pits_in_a_row];
    };
    move_one_to(all[pit][1], pit + 1);
    // Two stones do the same as one, because the first stays behind.
    all[pit][2] = all[pit][1];
    for (int stones = 3; stones <= full_shape.stones_in_all(); ++stones) {
      all[pit][stones] = all[pit][stones - 1];
      move_one_to(all[pit][stones], (pit + stones - 1) % full_shape.pit_count());
    }
  }
  return all;
}();

struct Sides {
  Side own{};
  Side other{};

  [[nodiscard]] int lead() const { return own[store_lane] - other[store_lane]; }
  [[nodiscard]] int stones() const { return in_row(own + other); }
  [[nodiscard]] bool has_a_tuzdyq() const { return own[tuzdyq_lane] != spare_lane || other[tuzdyq_lane] != spare_lane; }
  [[nodiscard]] bool has_no_move() const { return (first_eight(own) | own[pits_in_a_row - 1]) == 0; }
  [[nodiscard]] bool decided() const {
    return own[store_lane] >= full_shape.majority() || other[store_lane] >= full_shape.majority();
  }
  // The mover's lead if each took their own row.
  [[nodiscard]] int swept_lead() const { return lead() + in_row(own) - in_row(other); }

  // The pit must hold stones. The result is from the side of the opponent, who moves next.
  [[nodiscard]] Sides after(int pit) const {
    const int stones = own[pit];
    const SowingEffect& effect = sowing_effects[pit][stones];
    Sides next{.own = other + std::bit_cast<Side>(effect.other), .other = own + std::bit_cast<Side>(effect.own)};
    Side& sower = next.other;
    Side& opponent = next.own;
    take(sower, opponent, own[tuzdyq_lane]);
    take(opponent, sower, other[tuzdyq_lane]);

    const int last = (pit + std::max(stones - 1, 1)) % full_shape.pit_count() - pits_in_a_row;
    if (last < 0) return next;
    const bool wins_pit = opponent[last] == stones_for_a_tuzdyq && own[tuzdyq_lane] == spare_lane &&
                          last != pits_in_a_row - 1 && last != other[tuzdyq_lane];
    if (wins_pit) sower[tuzdyq_lane] = static_cast<std::uint8_t>(last);
    if (wins_pit || opponent[last] % 2 == 0) take(sower, opponent, last);
    return next;
  }

 private:
  static std::uint64_t first_eight(Side side) { return std::bit_cast<std::array<std::uint64_t, 2>>(side)[0]; }

  // The product's top byte is the sum of all eight, since no sum exceeds 255.
  static int in_row(Side side) {
    return static_cast<int>((first_eight(side) * 0x0101'0101'0101'0101) >> 56) + side[pits_in_a_row - 1];
  }

  static void take(Side& taker, Side& from, int lane) {
    taker[store_lane] += from[lane];
    from[lane] = 0;
  }
};

inline Sides sides_of(const FullState& state) {
  const auto side_of = [&](Seat seat) {
    Side side{};
    for (int pit = 0; pit < pits_in_a_row; ++pit) side[pit] = state.holes[full_shape.first_pit(seat) + pit];
    side[store_lane] = state.holes[full_shape.store_of(seat)];
    side[tuzdyq_lane] = state.tuzdyq[seat] == FullState::nowhere ? spare_lane : state.tuzdyq[seat] % pits_in_a_row;
    return side;
  };
  return {side_of(state.mover), side_of(other(state.mover))};
}

}  // namespace pitstone::togyzqumalaq
