// Tsoro's rules: its compact position, and the sowing routine that tables and search both use.
// A `place` counts round one player's ring, from the left end of their inner row. Sowing goes down through the places.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "boards/sowing.hpp"

namespace pitstone::tsoro {

inline constexpr int fuva_width = 8;
inline constexpr int baia_width = 13;
inline constexpr int opening_place = 2;
// How many more holes a player takes in Baia after their first capture, their second, and every later one.
inline constexpr std::array extra_takes{5, 3, 2};
inline constexpr int most_quiet_moves = 100;

// Bit n stands for place n.
using Places = std::uint32_t;

constexpr bool has(Places places, int place) { return ((places >> place) & 1U) != 0; }

struct Sown {
  int last{};  // A pit, not a place.
  bool endless{};
  Places takeable{};  // Of the opponent's.
  int takes{};
};

struct State {
  std::array<std::uint8_t, 4 * baia_width + 2> holes{};
  PerSeat<std::uint8_t> captures;  // Baia only. It is an index into `extra_takes`, so it stops at 2.
  std::uint8_t quiet_moves = 0;
  Seat mover = Seat::south;
  bool baia = false;

  [[nodiscard]] int width() const { return baia ? baia_width : fuva_width; }
  [[nodiscard]] int ring() const { return 2 * width(); }
  [[nodiscard]] int pit_at(Seat seat, int place) const { return seat == Seat::south ? place : ring() + place; }
  [[nodiscard]] int store_of(Seat seat) const { return 2 * ring() + (seat == Seat::south ? 0 : 1); }
  [[nodiscard]] std::size_t hole_count() const { return store_of(Seat::north) + 1; }
  [[nodiscard]] int at(Seat seat, int place) const { return holes[pit_at(seat, place)]; }

  [[nodiscard]] int stones_of(Seat seat) const {
    int stones = 0;
    for (int place = 0; place < ring(); ++place) stones += at(seat, place);
    return stones;
  }

  [[nodiscard]] Places holding(Seat seat, int least) const {
    Places found = 0;
    for (int place = 0; place < ring(); ++place) found |= at(seat, place) >= least ? 1U << place : 0;
    return found;
  }

  // Whether that player has yet to make Baia's fixed opening. It always captures, so `captures` shows whether they
  // have.
  [[nodiscard]] bool must_open(Seat seat) const {
    return baia && captures[seat] == 0 && at(seat, opening_place) == 2 && at(seat, 0) == 0;
  }

  // Where a move may begin, endless ones included.
  [[nodiscard]] Places starts() const {
    if (must_open(mover)) return 1U << opening_place;
    const Places occupied = holding(mover, 1);
    const int top = ring() - 1;
    if (baia) {
      const Places after_a_gap = occupied & ~((occupied >> 1) | (occupied << top));
      return after_a_gap != 0 ? after_a_gap : occupied;
    }
    const Places plural = holding(mover, 2);
    return plural != 0 ? plural : occupied & ~((occupied << 1) | (occupied >> top));
  }

  // Calls `visit(place, state after sowing, what happened)` for each legal start, until that returns false.
  template <class Visit>
  void for_each_start(const Visit& visit) const {
    for (Places rest = starts(); rest != 0; rest &= rest - 1) {
      const int place = std::countr_zero(rest);
      State next = *this;
      const Sown sown = next.sow(place);
      if (!sown.endless && !visit(place, next, sown)) return;
    }
  }

  [[nodiscard]] bool can_move() const {
    bool found = false;
    for_each_start([&](int /*place*/, const State& /*next*/, const Sown& /*sown*/) {
      found = true;
      return false;
    });
    return found;
  }

  // The place must be among starts(). Any extra takes follow, and then pass_turn(). After an endless move the state
  // means nothing.
  template <class Observer = Unobserved>
  Sown sow(int place, const Observer& observe = {}) {
    const Seat victim = other(mover);
    const bool single = at(mover, place) == 1;
    int laps = 0;
    do {
      if (++laps > most_laps) return {.endless = true};
      place = sow_lap(place, observe);
    } while (at(mover, place) > 1);

    Sown sown{.last = pit_at(mover, place)};
    const int facing = width() - 1 - place;
    if (facing < 0 || at(victim, facing) == 0 || (baia && single && laps == 1)) {
      ++quiet_moves;
      return sown;
    }
    const bool shields_opening = must_open(victim);
    take(facing, observe);
    take(width() + place, observe);
    quiet_moves = 0;
    if (!baia) return sown;

    sown.takeable = holding(victim, 1) & ~(shields_opening ? 1U << opening_place : 0);
    sown.takes = std::min(extra_takes[captures[mover]], std::popcount(sown.takeable));
    if (captures[mover] + 1U < extra_takes.size()) ++captures[mover];
    return sown;
  }

  // Empties a place of the opponent's into the mover's store.
  template <class Observer = Unobserved>
  void take(int place, const Observer& observe = {}) {
    gather(holes, Step::Kind::capture, pit_at(other(mover), place), store_of(mover), observe);
  }

  void pass_turn() { mover = other(mover); }

 private:
  template <class Observer>
  int sow_lap(int place, const Observer& observe) {
    const int first = pit_at(mover, 0);
    const auto next_pit = [first, end = first + ring()](int pit) { return (pit == first ? end : pit) - 1; };
    return sow_pit(holes, first + place, next_pit, observe) - first;
  }
};

}  // namespace pitstone::tsoro
