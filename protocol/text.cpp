#include "protocol/text.hpp"

#include <pitstone/game.hpp>

#include <algorithm>
#include <sstream>

#include "protocol/unicode.hpp"

namespace pitstone {
namespace {

bool is_control(CodePoint point) {
  const bool overrides_direction = (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  return overrides_direction || utf8proc_category(point) == UTF8PROC_CATEGORY_CC;
}

// Joiners and fillers are allowed in a text, but a text with nothing else is blank.
bool is_visible(CodePoint point) {
  constexpr CodePoint blank_braille = 0x2800;
  return !utf8proc_get_property(point)->ignorable && point != blank_braille;
}

}  // namespace

std::string clean_text(std::string_view text) {
  std::vector<CodePoint> kept;
  bool visible = false;
  bool space_pending = false;
  while (!text.empty()) {
    const CodePoint point = take_code_point(text);
    if (point < 0) continue;
    if (is_space(point)) {
      space_pending = !kept.empty();
    } else if (!is_control(point)) {
      if (space_pending) kept.push_back(' ');
      space_pending = false;
      kept.push_back(point);
      visible = visible || is_visible(point);
    }
  }
  return visible ? composed(std::move(kept)) : std::string();
}

std::string_view shortened(std::string_view text, std::size_t most_characters, std::size_t most_bytes) {
  std::size_t fitting_bytes = 0;
  std::size_t characters = 0;
  utf8proc_int32_t break_state = 0;
  std::string_view rest = text;
  CodePoint previous = rest.empty() ? 0 : take_code_point(rest);
  while (!rest.empty()) {
    const std::size_t offset = text.size() - rest.size();
    const CodePoint point = take_code_point(rest);
    if (utf8proc_grapheme_break_stateful(previous, point, &break_state)) {
      if (offset > most_bytes) break;
      fitting_bytes = offset;
      if (++characters == most_characters) return text.substr(0, fitting_bytes);
    }
    previous = point;
  }
  return text.size() <= most_bytes ? text : text.substr(0, fitting_bytes);
}

std::string clean_name(std::string_view name, std::size_t most_characters) {
  // Shortening can leave a space at the end, or nothing visible.
  return clean_text(shortened(clean_text(name), most_characters, limits::name_bytes));
}

TableCode normal_code(std::string_view typed) {
  constexpr std::size_t longer_than_any_code = 17;
  TableCode code;
  for (const char letter : typed) {
    if (letter == ' ' || letter == '-' || code.size() == longer_than_any_code) continue;
    code.push_back(letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter);
  }
  return code;
}

std::string game_ids() {
  std::string ids;
  for (const Game* game : games()) ids.append(ids.empty() ? "" : ", ").append(game->id());
  return ids;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

std::vector<std::string> split_list(std::string_view typed) {
  std::string text = clean_text(typed);
  std::ranges::replace(text, ',', ' ');
  std::istringstream words(text);
  std::vector<std::string> moves;
  for (std::string move; words >> move;) moves.push_back(move);
  return moves;
}

}  // namespace pitstone
