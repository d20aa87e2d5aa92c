// Reads the pits' names in the text of a move.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone {

// Removes a pit's name from the front of `text`, and returns that pit.
std::optional<int> take_pit(const Board& board, std::string_view& text);

// Does the same for the pit that starts a move, which must be the mover's and hold stones. More text may follow the
// name only if the board has choices.
std::variant<int, IllegalMove> take_start(const Board& board, std::span<const std::uint8_t> holes,
                                          std::optional<Seat> mover, std::string_view& move);

inline IllegalMove endless_move() { return {"endless", "That sowing would never end."}; }

}  // namespace pitstone
