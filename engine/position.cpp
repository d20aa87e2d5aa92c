#include <pitstone/position.hpp>

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace pitstone {

Position parse_position(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  text = text.substr(0, text.find_last_not_of(blanks) + 1);

  Position position;
  for (auto hyphen = text.find('-'); hyphen != std::string_view::npos; hyphen = text.find('-')) {
    int count = 0;
    const char* const last = text.data() + hyphen;
    const auto [end, error] = std::from_chars(text.data(), last, count);
    if (error != std::errc{} || end != last) {
      throw std::invalid_argument("Part " + std::to_string(position.pits.size() + 1) +
                                  " of the position is not a number of stones.");
    }
    position.pits.push_back(count);
    text.remove_prefix(hyphen + 1);
  }

  const bool south = text == "S" || text == "s";
  if (position.pits.size() < 3 || !(south || text == "N" || text == "n")) {
    throw std::invalid_argument(
        "A position is the pits, both stores, then S or N to move, joined by hyphens: 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S.");
  }
  position.turn = south ? Seat::south : Seat::north;
  for (const Seat seat : {Seat::north, Seat::south}) {
    position.stores[seat] = position.pits.back();
    position.pits.pop_back();
  }
  return position;
}

}  // namespace pitstone
