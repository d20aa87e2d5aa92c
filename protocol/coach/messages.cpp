#include "protocol/coach/messages.hpp"

#include <algorithm>

#include "protocol/people/messages.hpp"

namespace pitstone {

std::string stones_text(int value) {
  const int size = std::abs(value);
  std::string text = (value < 0 ? "-" : "") + std::to_string(size / one_stone) + '.' +
                     std::to_string(one_stone + size % one_stone).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::vector<const Game*> message::games_with_puzzles() {
  std::vector<const Game*> found;
  std::ranges::copy_if(games(), std::back_inserter(found), [](const Game* game) { return has_puzzles(*game); });
  return found;
}

}  // namespace pitstone
