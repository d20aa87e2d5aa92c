// Bao's rules: its compact position, and the sowing routine that tables and search both use.
// A `place` counts round one player's ring of 16 pits, from the left end of their front row. Direction +1 is rightwards
// along that row. The game's own words:
//   namua, mtaji  The stage in which a player still has seeds in reserve, and the stage after it.
//   kichwa        The pit at either end of a front row, where captured seeds enter.
//   takasa        A move that does not begin with a capture.
//   safari        Lifting the house and sowing on, instead of stopping in it.
//   takasia       The rule that blocks a threatened pit for one move.
#pragma once

#include <array>
#include <cstdint>

#include "boards/sowing.hpp"

namespace pitstone::bao {

inline constexpr int row_length = 8;
inline constexpr int ring = 2 * row_length;
inline constexpr int pit_count = 2 * ring;
inline constexpr int house_place = 4;
inline constexpr int working_house = 6;
inline constexpr int nowhere = -1;
// The game is drawn when one position has occurred this often.
inline constexpr int most_occurrences = 3;

constexpr int pit_at(Seat seat, int place) { return seat == Seat::south ? place : ring + place; }
constexpr int reserve_of(Seat seat) { return seat == Seat::south ? pit_count : pit_count + 1; }
constexpr bool in_front(int place) { return place < row_length; }
constexpr int facing(int place) { return row_length - 1 - place; }
constexpr int onwards(int place, int distance) { return (place + distance) & (ring - 1); }
constexpr int kichwa(int direction) { return direction > 0 ? 0 : row_length - 1; }

// Seeds captured near an end enter at that end.
constexpr int direction_after_capture(int place, int direction) {
  if (place <= 1) return 1;
  return place >= row_length - 2 ? -1 : direction;
}

struct Move {
  int place{};
  int direction{};
  bool safari{};
};

// The ways in which a move may begin, endless ones included.
struct Starts {
  std::uint32_t bits = 0;
  bool capturing = false;

  static constexpr std::uint32_t bit(int place, int direction) { return 1U << (2 * place + (direction > 0 ? 1 : 0)); }
  [[nodiscard]] bool has(int place, int direction) const { return (bits & bit(place, direction)) != 0; }
  void add(int place, int direction) { bits |= bit(place, direction); }
  void add_both_ways(int place) { bits |= bit(place, 1) | bit(place, -1); }
};

struct Sown {
  int last{};  // A pit, not a place.
  int direction{};
  bool endless{};
  bool taxed{};
  bool offered_safari{};
};

struct State {
  std::array<std::uint8_t, pit_count + 2> holes{};
  PerSeat<bool> owns_house;
  std::int8_t blocked = nowhere;  // A place of the mover's.
  Seat mover = Seat::south;
  bool has_takasia = false;

  bool operator==(const State&) const = default;

  [[nodiscard]] int at(Seat seat, int place) const { return holes[pit_at(seat, place)]; }
  [[nodiscard]] bool in_namua() const { return holes[reserve_of(mover)] > 0; }
  [[nodiscard]] bool house_works(Seat seat) const { return owns_house[seat] && at(seat, house_place) >= working_house; }

  [[nodiscard]] int front_pits_holding(Seat seat, int least) const {
    int count = 0;
    for (int place = 0; in_front(place); ++place) count += at(seat, place) >= least ? 1 : 0;
    return count;
  }

  // An occupied front pit that faces another.
  [[nodiscard]] bool captures_at(Seat seat, int place) const {
    return in_front(place) && at(seat, place) > 0 && at(other(seat), facing(place)) > 0;
  }

  [[nodiscard]] Starts starts() const {
    Starts found = in_namua() ? namua_captures() : mtaji_captures(mover);
    if (found.bits != 0) return found;
    found = in_namua() ? namua_takasas() : mtaji_takasas();
    // A lone kichwa sown outwards could empty the front row.
    if (front_pits_holding(mover, 1) == 1) found.bits &= ~(Starts::bit(0, -1) | Starts::bit(row_length - 1, 1));
    return found;
  }

  // Calls `visit(move, state after it, what happened)` for each legal move, until that returns false.
  template <class Visit>
  void for_each_move(const Visit& visit) const {
    const Starts found = starts();
    for (int place = 0; place < ring; ++place) {
      for (const int direction : {-1, 1}) {
        if (!found.has(place, direction)) continue;
        for (const bool safari : {false, true}) {
          const Move move{place, direction, safari};
          State next = *this;
          const Sown sown = next.sow(move, found.capturing);
          if (!sown.endless && !visit(move, next, sown)) return;
          if (!sown.offered_safari) break;
        }
      }
    }
  }

  [[nodiscard]] bool can_move() const {
    bool found = false;
    for_each_move([&](const Move& /*move*/, const State& /*next*/, const Sown& /*sown*/) {
      found = true;
      return false;
    });
    return found;
  }

  // The move must be among starts(). After an endless one the state means nothing.
  template <class Observer = Unobserved>
  Sown sow(const Move& move, bool capturing, const Observer& observe = {}) {
    const bool namua = in_namua();
    Hand hand{.place = move.place, .direction = move.direction};
    Sown sown{.taxed = namua && !capturing && move.place == house_place && house_works(mover)};
    if (namua) {
      --holes[reserve_of(mover)];
      ++holes[pit_at(mover, move.place)];
      observe({Step::Kind::place, reserve_of(mover), pit_at(mover, move.place), 1});
    }
    if (namua && capturing) {
      capture(hand, observe);
    } else {
      lift(hand, sown.taxed ? 2 : at(mover, move.place), observe);
    }

    for (int laps = 1;; ++laps) {
      sown.endless = laps > most_laps;
      if (sown.endless) return sown;
      sow_lap(hand, observe);
      if (at(mover, hand.place) == 1 || (capturing && front_pits_holding(other(mover), 1) == 0)) break;
      if (capturing && captures_at(mover, hand.place)) {
        capture(hand, observe);
        continue;
      }
      if (namua && hand.place == house_place && house_works(mover)) {
        sown.offered_safari = capturing;
        if (!capturing || !move.safari) break;
      }
      if (hand.place == blocked) break;
      lift(hand, at(mover, hand.place), observe);
    }

    sown.last = pit_at(mover, hand.place);
    sown.direction = hand.direction;
    blocked = static_cast<std::int8_t>(has_takasia && !capturing ? pinned_place() : nowhere);
    mover = other(mover);
    return sown;
  }

 private:
  // The hand is above `place`, and its next seed goes into the pit after that.
  struct Hand {
    int place{};
    int direction{};
    int seeds{};
  };

  [[nodiscard]] Starts namua_captures() const {
    Starts found{.capturing = true};
    for (int place = 0; in_front(place); ++place) {
      if (!captures_at(mover, place)) continue;
      for (const int direction : {-1, 1}) found.add(place, direction_after_capture(place, direction));
    }
    return found;
  }

  [[nodiscard]] Starts namua_takasas() const {
    const bool house_waits = house_works(mover) && front_pits_holding(mover, 1) > 1;
    const int least = !owns_house[mover] && front_pits_holding(mover, 2) > 0 ? 2 : 1;
    Starts found;
    for (int place = 0; in_front(place); ++place) {
      if (at(mover, place) >= least && !(house_waits && place == house_place)) found.add_both_ways(place);
    }
    return found;
  }

  [[nodiscard]] Starts mtaji_captures(Seat seat) const {
    Starts found{.capturing = true};
    for (int place = 0; place < ring; ++place) {
      const int seeds = at(seat, place);
      if (seeds < 2 || seeds >= ring) continue;
      for (const int direction : {-1, 1}) {
        if (captures_at(seat, onwards(place, direction * seeds))) found.add(place, direction);
      }
    }
    return found;
  }

  [[nodiscard]] Starts mtaji_takasas() const {
    const int first = front_pits_holding(mover, 2) > 0 ? 0 : row_length;
    Starts found;
    for (int place = first; place < first + row_length; ++place) {
      if (at(mover, place) >= 2 && place != blocked) found.add_both_ways(place);
    }
    return found;
  }

  // The opponent's place that takasia blocks, if any: the only one that the mover's takasa has left under threat.
  [[nodiscard]] int pinned_place() const {
    const Seat victim = other(mover);
    if (in_namua() || holes[reserve_of(victim)] > 0 || mtaji_captures(victim).bits != 0) return nowhere;
    const Starts threats = mtaji_captures(mover);
    int target = nowhere;
    for (int place = 0; place < ring; ++place) {
      for (const int direction : {-1, 1}) {
        if (!threats.has(place, direction)) continue;
        const int threatened = facing(onwards(place, direction * at(mover, place)));
        if (target != nowhere && target != threatened) return nowhere;
        target = threatened;
      }
    }
    if (target == nowhere || (target == house_place && house_works(victim))) return nowhere;
    const bool needed = front_pits_holding(victim, at(victim, target) >= 2 ? 2 : 1) == 1;
    return needed ? nowhere : target;
  }

  template <class Observer>
  void lift(Hand& hand, int seeds, const Observer& observe) {
    const int pit = pit_at(mover, hand.place);
    hand.seeds = seeds;
    holes[pit] -= seeds;
    if (hand.place == house_place && holes[pit] == 0) owns_house[mover] = false;
    observe({Step::Kind::lift, pit, Step::hand, seeds});
  }

  template <class Observer>
  void capture(Hand& hand, const Observer& observe) {
    const int pit = pit_at(other(mover), facing(hand.place));
    if (facing(hand.place) == house_place) owns_house[other(mover)] = false;
    hand.seeds = holes[pit];
    holes[pit] = 0;
    observe({Step::Kind::capture, pit, Step::hand, hand.seeds});
    hand.direction = direction_after_capture(hand.place, hand.direction);
    hand.place = onwards(kichwa(hand.direction), -hand.direction);
  }

  template <class Observer>
  void sow_lap(Hand& hand, const Observer& observe) {
    for (; hand.seeds > 0; --hand.seeds) {
      hand.place = onwards(hand.place, hand.direction);
      ++holes[pit_at(mover, hand.place)];
      observe({Step::Kind::drop, Step::hand, pit_at(mover, hand.place), 1});
    }
  }
};

}  // namespace pitstone::bao
