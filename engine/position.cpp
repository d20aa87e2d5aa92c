#include <pitstone/position.hpp>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <stdexcept>

namespace pitstone {
namespace {

// In the order of Mark::Kind.
constexpr std::string_view mark_letters = "hbt";

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

int read_count(std::string_view digits, std::size_t part) {
  int count = 0;
  const char* const last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, count);
  if (error == std::errc{} && end == last) return count;
  throw std::invalid_argument("Part " + std::to_string(part + 1) + " of the position is not a number of stones.");
}

bool starts_with_letter(std::string_view part, char small_letter) {
  return part.starts_with(small_letter) || part.starts_with(static_cast<char>(small_letter - 'a' + 'A'));
}

void read_suffix(Position& position, std::string_view suffix, std::size_t part) {
  const auto numbers = split(suffix.substr(suffix.empty() ? 0 : 1), '.');
  std::size_t kind = 0;
  while (kind < mark_letters.size() && !starts_with_letter(suffix, mark_letters[kind])) ++kind;
  if (starts_with_letter(suffix, 'c') && numbers.size() == 2) {
    position.captures = {read_count(numbers[0], part), read_count(numbers[1], part)};
  } else if (kind < mark_letters.size() && numbers.size() == 1) {
    position.marks.push_back({read_count(numbers[0], part), static_cast<Mark::Kind>(kind)});
  } else {
    throw std::invalid_argument(
        "Part " + std::to_string(part + 1) +
        " of the position is not a house (h4), a blocked pit (b17), a tuzdyq (t11) or captures (c1.0).");
  }
}

}  // namespace

Position parse_position(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  const auto parts = split(text.substr(0, text.find_last_not_of(blanks) + 1), '-');

  const auto names_the_mover = [](std::string_view part) {
    return part.size() == 1 && (starts_with_letter(part, 's') || starts_with_letter(part, 'n'));
  };
  const std::size_t mover = std::ranges::find_if(parts, names_the_mover) - parts.begin();
  if (mover < 3 || mover == parts.size()) {
    throw std::invalid_argument(
        "A position is the pits, both stores, then S or N to move, joined by hyphens: 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S.");
  }

  Position position{.turn = starts_with_letter(parts[mover], 's') ? Seat::south : Seat::north};
  for (std::size_t part = 0; part + 2 < mover; ++part) position.pits.push_back(read_count(parts[part], part));
  position.stores = {read_count(parts[mover - 2], mover - 2), read_count(parts[mover - 1], mover - 1)};
  for (std::size_t part = mover + 1; part < parts.size(); ++part) read_suffix(position, parts[part], part);
  return position;
}

std::string position_text(const Position& position) {
  using std::to_string;
  std::string text;
  for (const int count : position.pits) text += to_string(count) + '-';
  text += to_string(position.stores.south) + '-' + to_string(position.stores.north);
  text += position.turn == Seat::north ? "-N" : "-S";
  for (const Mark& mark : position.marks)
    text += std::string{'-', mark_letters.at(static_cast<std::size_t>(mark.kind))} + to_string(mark.pit);
  if (position.captures) text += "-c" + to_string(position.captures->south) + '.' + to_string(position.captures->north);
  return text;
}

int count_stones(const Position& position) {
  return std::accumulate(position.pits.begin(), position.pits.end(), position.stores.south + position.stores.north);
}

}  // namespace pitstone
