// The run-time interface to every game. It assumes little: boards have any number of rows, a move is any string,
// turns need not alternate, and an ending may depend on everything played so far.
#pragma once

#include <pitstone/position.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pitstone {

// Rows and columns are as South sees the board: row 0 is the far one and column 0 the leftmost.
struct Pit {
  std::string name;
  Seat owner{};
  int row{};
  int column{};
};

struct Board {
  int rows{};
  int columns{};
  std::vector<Pit> pits;
  std::optional<int> majority;  // The store that can no longer be beaten.
};

struct LegalMove {
  std::string move;
  int landing{};  // The hole that takes the last stone.
};

struct Sowing {
  std::string move;  // In its canonical spelling.
  std::vector<Step> steps;
};

struct IllegalMove {
  std::string reason;  // A stable code, such as "empty_pit".
  std::string message;
};

struct Outcome {
  Result result{};
  std::string reason;  // A stable code, such as "row_empty".
};

// One play of a game, from some position on.
class Play {
 public:
  virtual ~Play() = default;

  [[nodiscard]] virtual std::unique_ptr<Play> clone() const = 0;
  [[nodiscard]] virtual Position position() const = 0;
  [[nodiscard]] virtual std::optional<Seat> turn() const = 0;
  [[nodiscard]] virtual std::optional<Outcome> outcome() const = 0;
  // A game whose moves go on to more choices than can be listed gives only their beginnings.
  [[nodiscard]] virtual std::vector<LegalMove> legal_moves() const = 0;
  // Plays the move, or changes nothing and says why not.
  virtual std::variant<Sowing, IllegalMove> sow(std::string_view move) = 0;
};

// A ruleset. Games are immutable and live as long as the program.
class Game {
 public:
  virtual ~Game() = default;

  [[nodiscard]] virtual std::string_view id() const = 0;
  [[nodiscard]] virtual const Board& board() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Play> start() const = 0;
  // Throws std::invalid_argument, which says why, if the position does not fit this game.
  [[nodiscard]] virtual std::unique_ptr<Play> start_from(const Position& position) const = 0;
  // The number of move sequences of that length from the opening.
  [[nodiscard]] virtual std::uint64_t perft(int depth) const = 0;
};

// Every game, the default first.
std::span<const Game* const> games();
// Null if there is none.
const Game* find_game(std::string_view id);

}  // namespace pitstone
