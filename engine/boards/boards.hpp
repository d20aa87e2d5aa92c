// What the games share in facing the outside: boards, pits' names, and positions as rows of holes.
#pragma once

#include <pitstone/game.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

namespace pitstone {

// Two rows of six, lettered in sowing order, with a score.
Board two_row_board();
// A ring for each player: along their front row from their left, and home along the back row.
Board four_row_board(int columns, Stores stores);

// Takes a pit's name off the front of `text`.
std::optional<int> take_pit(const Board& board, std::string_view& text);
// The same for the start of a move, which must be a pit of the mover's with stones in it. Nothing may follow
// unless the board has choices.
std::variant<int, IllegalMove> take_start(const Board& board, std::span<const std::uint8_t> holes,
                                          std::optional<Seat> mover, std::string_view& move);
IllegalMove endless_move();

// `holes` is the pits and then the two stores.
Position position_of(std::span<const std::uint8_t> holes, std::optional<Seat> turn);
// The reverse. Throws std::invalid_argument if the position has other pits, too many stones, or anything that the
// game's own opening has no use for.
void fill_holes(std::span<std::uint8_t> holes, const Position& position, const Game& game, int most_stones);
// Throws std::invalid_argument if a position with nobody to move turned out not to be finished.
std::unique_ptr<Play> unless_mover_is_missing(std::unique_ptr<Play> play, const Position& position);

}  // namespace pitstone
