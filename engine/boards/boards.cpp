#include "boards/boards.hpp"

#include <algorithm>
#include <stdexcept>

#include "boards/two_rows.hpp"

namespace pitstone {
namespace {

IllegalMove no_such_pit(const Board& board) {
  return {"no_such_pit", board.rows == 2 ? "A move is a pit's letter: A to F for South, a to f for North."
                                         : "A move starts with a pit's name, such as A3 for South or b5 for North."};
}

}  // namespace

Board two_row_board() {
  using namespace two_rows;
  Board board{.rows = 2, .columns = row_length, .stores = Stores::score, .majority = majority};
  for (int pit = 0; pit < pit_count; ++pit) {
    const bool south = owns(Seat::south, pit);
    board.pits.push_back({.name = std::string(1, "ABCDEFabcdef"[pit]),
                          .owner = south ? Seat::south : Seat::north,
                          .row = south ? 1 : 0,
                          .column = south ? pit : opposite(pit)});
  }
  return board;
}

Board four_row_board(int columns, Stores stores) {
  Board board{.rows = 4, .columns = columns, .stores = stores};
  for (const Seat owner : {Seat::south, Seat::north}) {
    const bool south = owner == Seat::south;
    for (int place = 0; place < 2 * columns; ++place) {
      const int back = place < columns ? 0 : 1;
      const int number = back == 0 ? place + 1 : 2 * columns - place;
      board.pits.push_back({.name = (south ? "AB" : "ab")[back] + std::to_string(number),
                            .owner = owner,
                            .row = south ? 2 + back : 1 - back,
                            .column = south ? number - 1 : columns - number});
    }
  }
  return board;
}

std::optional<int> take_pit(const Board& board, std::string_view& text) {
  const std::string_view name = text.substr(0, text.find_first_not_of("0123456789", 1));
  const auto found = std::ranges::find(board.pits, name, &Pit::name);
  if (found == board.pits.end()) return std::nullopt;
  text.remove_prefix(name.size());
  return static_cast<int>(found - board.pits.begin());
}

std::variant<int, IllegalMove> take_start(const Board& board, std::span<const std::uint8_t> holes,
                                          std::optional<Seat> mover, std::string_view& move) {
  if (!mover) return IllegalMove{"game_over", "The game is over."};
  const auto pit = take_pit(board, move);
  if (!pit || (!board.choices && !move.empty())) return no_such_pit(board);
  const std::string& name = board.pits[*pit].name;
  if (board.pits[*pit].owner != mover) return IllegalMove{"not_your_pit", "Pit " + name + " is the opponent's."};
  if (holes[*pit] == 0) return IllegalMove{"empty_pit", "Pit " + name + " is empty."};
  return *pit;
}

IllegalMove endless_move() { return {"endless", "That sowing would never end."}; }

Position position_of(std::span<const std::uint8_t> holes, std::optional<Seat> turn) {
  const auto stores = holes.last(2);
  return {.pits = {holes.begin(), holes.end() - 2}, .stores = {stores[0], stores[1]}, .turn = turn};
}

void fill_holes(std::span<std::uint8_t> holes, const Position& position, const Game& game, int most_stones) {
  const std::string name(game.variant());
  const Board& board = game.board();
  if (position.pits.size() != board.pits.size()) {
    throw std::invalid_argument(name + " has " + std::to_string(board.pits.size()) + " pits, but the position has " +
                                std::to_string(position.pits.size()) + " before its two stores.");
  }
  const Position opening = game.start()->position();
  if (!position.marks.empty() && opening.marks.empty()) {
    throw std::invalid_argument(name + " has no houses or blocked pits.");
  }
  if (position.captures && !opening.captures) throw std::invalid_argument(name + " does not count its captures.");
  if (board.stores == Stores::none && position.stores != PerSeat<int>{}) {
    throw std::invalid_argument(name + " has no stores, so both must be 0.");
  }

  std::vector<int> counts = position.pits;
  counts.insert(counts.end(), {position.stores.south, position.stores.north});
  int room = most_stones;
  for (std::size_t hole = 0; hole < counts.size(); ++hole) {
    if (counts[hole] < 0 || counts[hole] > room) {
      throw std::invalid_argument("A position of " + name + " cannot hold more than " + std::to_string(most_stones) +
                                  " stones in all.");
    }
    room -= counts[hole];
    holes[hole] = static_cast<std::uint8_t>(counts[hole]);
  }
}

std::unique_ptr<Play> unless_mover_is_missing(std::unique_ptr<Play> play, const Position& position) {
  if (!position.turn && play->turn()) throw std::invalid_argument("The position does not say who is to move.");
  return play;
}

}  // namespace pitstone
