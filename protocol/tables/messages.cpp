#include "protocol/tables/messages.hpp"

#include <algorithm>

namespace pitstone::message {

std::vector<int> starting_pits(const std::vector<LegalMove>& moves) {
  std::vector<int> pits;
  for (const LegalMove& legal : moves) {
    if (std::ranges::count(pits, legal.start) == 0) pits.push_back(legal.start);
  }
  return pits;
}

std::vector<PreviewChoice> choices_of(const Preview& preview, bool show_landings) {
  std::vector<PreviewChoice> choices;
  for (const Choice& choice : preview.choices) {
    choices.push_back({choice, choice.landing.has_value()});
    if (!show_landings) choices.back().choice.landing.reset();
  }
  return choices;
}

}  // namespace pitstone::message
