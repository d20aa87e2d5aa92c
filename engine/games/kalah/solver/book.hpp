// Reads and writes Kalah's opening books. A book has one line for each position. The lines are sorted and of equal
// length, so a binary search works on the text itself. In "444444444444 +10", the digits (base 36) are the mover's pits
// and then the opponent's, and the number is what the mover gains with best play.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/kalah/solver/rows.hpp"

namespace pitstone::kalah {

// books/books.cmake generates these from the text files.
extern const std::string_view house_book;
extern const std::string_view standard_book;

std::optional<int> look_up(std::string_view book, Rows rows);

std::string book_line(Rows rows, int value);

}  // namespace pitstone::kalah
