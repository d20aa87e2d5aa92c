// An opening book: a line for each position, in sorted order and all of one length, so it is searched as it stands.
// "444444444444 +10" is the mover's pits and the opponent's, a digit of base 36 each, and what the mover will gain.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/kalah/solver/rows.hpp"

namespace pitstone::kalah {

// From books/, by way of CMake.
extern const std::string_view house_book;
extern const std::string_view standard_book;

std::optional<int> look_up(std::string_view book, Rows rows);

std::string book_line(Rows rows, int value);

}  // namespace pitstone::kalah
