// Describes a board with four rows of any length.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone {

// Each player has a ring of two rows. Its pits are numbered along the front row from the player's left, and then back
// along the row behind.
inline Board four_row_board(int columns, Stores stores) {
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

}  // namespace pitstone
