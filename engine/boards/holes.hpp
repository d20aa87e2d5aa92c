// Converts between the public Position and a game's `holes`: an array of counts, the pits first and then both stores.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone {

Position position_of(std::span<const std::uint8_t> holes, std::optional<Seat> turn);

// Throws std::invalid_argument if the position has the wrong number of pits, too many stones, or anything else that the
// game has no use for. The caller reads the marks, which must be of the kinds in `marks`.
void fill_holes(std::span<std::uint8_t> holes, const Position& position, const Game& game, int most_stones,
                std::initializer_list<Mark::Kind> marks = {});

}  // namespace pitstone
