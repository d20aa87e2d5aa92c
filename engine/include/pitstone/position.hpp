// The values that every sowing game shares: seats, positions, and the steps that lead from one to the next.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pitstone {

enum class Seat : std::uint8_t { south, north };

constexpr Seat other(Seat seat) { return seat == Seat::south ? Seat::north : Seat::south; }

template <class T>
struct PerSeat {
  T south{};
  T north{};

  constexpr T& operator[](Seat seat) { return seat == Seat::south ? south : north; }
  constexpr const T& operator[](Seat seat) const { return seat == Seat::south ? south : north; }
  bool operator==(const PerSeat&) const = default;
};

enum class Result : std::uint8_t { south, north, draw };

constexpr Result win_for(Seat seat) { return seat == Seat::south ? Result::south : Result::north; }

constexpr Result higher(int south, int north) {
  if (south == north) return Result::draw;
  return south > north ? Result::south : Result::north;
}

// A tuzdyq is a pit that has been won. It stays empty, and belongs to the player whose row it is not in.
struct Mark {
  enum class Kind : std::uint8_t { house, blocked, tuzdyq };

  int pit{};
  Kind kind{};

  bool operator==(const Mark&) const = default;
};

// What can be seen on the board. Whatever else the rules remember stays inside a Play.
struct Position {
  std::vector<int> pits;
  PerSeat<int> stores;       // Reserves, in games that have those instead.
  std::optional<Seat> turn;  // Nobody, once the game is over.
  std::vector<Mark> marks;
  std::optional<PerSeat<int>> captures;  // How many each has made, in games where that changes the rules.

  bool operator==(const Position&) const = default;
};

// `count` stones go from one hole to another. A hole is a pit's index; with n pits, n is South's store and n + 1 is
// North's. A lift ends in the hand, as a capture may, and a drop starts there. A place is from a reserve. A
// collect takes the stones that fell in a tuzdyq to its owner's store, whoever sowed them.
struct Step {
  enum class Kind : std::uint8_t { lift, drop, capture, sweep, place, collect };
  static constexpr int hand = -1;

  Kind kind{};
  int from{};
  int to{};
  int count{};

  bool operator==(const Step&) const = default;
};

// Reads the pits, both stores and the mover, joined by hyphens: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S". Houses ("-h4"), a
// blocked pit ("-b17"), tuzdyqs ("-t11") and captures ("-c1.0") may follow. Throws std::invalid_argument, which says
// what is wrong.
Position parse_position(std::string_view text);
// The reverse, for a position with someone to move.
std::string position_text(const Position& position);

// In pits and stores together.
int count_stones(const Position& position);

}  // namespace pitstone
