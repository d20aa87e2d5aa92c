#include "boards/notation.hpp"

#include <algorithm>

namespace pitstone {

static IllegalMove no_such_pit(const Board& board) {
  if (board.rows > 2) return {"no_such_pit", "A move starts with a pit's name, such as A3 for South or b5 for North."};
  return {"no_such_pit", "A move is a pit's letter: A to " + board.pits[board.columns - 1].name + " for South, a to " +
                             board.pits.back().name + " for North."};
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

}  // namespace pitstone
