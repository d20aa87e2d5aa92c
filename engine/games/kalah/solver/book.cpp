#include "games/kalah/solver/book.hpp"

#include <algorithm>
#include <cstdlib>

namespace pitstone::kalah {
namespace {

constexpr std::size_t line_length = std::string_view("444444444444 +10\n").size();

// A pit that is too full for one digit becomes '?', which matches no line.
std::string pits_text(Rows rows) {
  constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz?";
  std::string text;
  for (const Row row : {rows.own, rows.other}) {
    for (int pit = 0; pit < row_length; ++pit) {
      text += digits[std::min<std::size_t>(count_in(row, pit), digits.size() - 1)];
    }
  }
  return text;
}

}  // namespace

std::optional<int> look_up(std::string_view book, Rows rows) {
  const std::string wanted = pits_text(rows);
  for (std::size_t first = 0, end = book.size() / line_length; first < end;) {
    const std::size_t middle = (first + end) / 2;
    const std::string_view line = book.substr(middle * line_length, line_length);
    if (line.starts_with(wanted)) return std::stoi(std::string(line.substr(wanted.size())));
    if (line < wanted) {
      first = middle + 1;
    } else {
      end = middle;
    }
  }
  return std::nullopt;
}

std::string book_line(Rows rows, int value) {
  return pits_text(rows) + (value < 0 ? " -" : " +") + std::to_string(100 + std::abs(value)).substr(1) + '\n';
}

}  // namespace pitstone::kalah
