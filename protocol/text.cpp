#include "protocol/text.hpp"

#include <pitstone/game.hpp>

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>
#include <sstream>
#include <vector>

namespace pitstone {
namespace {

using CodePoint = utf8proc_int32_t;

// Takes the next code point off the text. A byte that is not valid UTF-8 gives a negative number.
CodePoint take_code_point(std::string_view& text) {
  CodePoint point = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &point);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return point;
}

bool is_space(CodePoint point) {
  const auto category = utf8proc_category(point);
  return (point >= '\t' && point <= '\r') || category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

bool is_control(CodePoint point) {
  const bool overrides_direction = (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  return overrides_direction || utf8proc_category(point) == UTF8PROC_CATEGORY_CC;
}

// Joiners and fillers are allowed in a text, but a text with nothing else is blank.
bool is_visible(CodePoint point) {
  constexpr CodePoint blank_braille = 0x2800;
  return !utf8proc_get_property(point)->ignorable && point != blank_braille;
}

std::string composed(std::vector<CodePoint> points) {
  const auto count = static_cast<utf8proc_ssize_t>(points.size());
  points.push_back(0);  // Room for the NUL that utf8proc writes.
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  const auto bytes = utf8proc_reencode(points.data(), count, options);
  return {reinterpret_cast<const char*>(points.data()), bytes > 0 ? static_cast<std::size_t>(bytes) : 0};
}

struct Replacement {
  CodePoint point;
  std::u32string_view text;
};

// Defines `plain_letters` and `look_alikes`, each in order of code point. name_tables.py writes it.
#include <name_tables.inc>

std::vector<CodePoint> replaced(const std::vector<CodePoint>& points, std::span<const Replacement> table) {
  std::vector<CodePoint> result;
  for (const CodePoint point : points) {
    const auto found = std::ranges::lower_bound(table, point, {}, &Replacement::point);
    if (found == table.end() || found->point != point) {
      result.push_back(point);
    } else {
      for (const char32_t part : found->text) result.push_back(static_cast<CodePoint>(part));
    }
  }
  return result;
}

bool is_among(CodePoint point, std::u32string_view characters) {
  return characters.find(static_cast<char32_t>(point)) != std::u32string_view::npos;
}

// Keyboards and word processors put any of these for an apostrophe, and people often leave it out.
bool is_quote(CodePoint point) {
  const auto category = utf8proc_category(point);
  return category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF || is_among(point, U"'\"`´ʹʻʼʽʾʿ′‚„＇ꞌꞋ");
}

// Splits accents from their letters, makes wide and ornate letters ordinary, and drops quotes and invisible characters.
std::vector<CodePoint> decomposed(std::string_view name, int more_options = 0) {
  // Quotes go first, because an acute accent that is typed as one would decompose into a space.
  std::string text;
  while (!name.empty()) {
    const std::string_view before = name;
    if (!is_quote(take_code_point(name))) text.append(before.substr(0, before.size() - name.size()));
  }
  const auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | more_options);
  const auto decompose = [&](std::vector<CodePoint>& into) {
    return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), into.data(),
                              std::ssize(into), options);
  };
  std::vector<CodePoint> points;
  points.resize(std::max<utf8proc_ssize_t>(decompose(points), 0));
  decompose(points);
  return points;
}

// Only Latin, Greek and Cyrillic have accents. In other scripts the marks are vowels, or make another consonant.
bool is_accent(CodePoint mark, CodePoint letter) {
  constexpr CodePoint breve = 0x306;
  constexpr CodePoint diaeresis = 0x308;
  // Айда and Аида are different names, but ё is usually typed as е.
  const bool cyrillic = letter >= 0x400 && letter <= 0x52F;
  if (cyrillic && (mark == breve || (mark == diaeresis && letter != U'е'))) return false;
  return (mark >= 0x300 && mark <= 0x36F) || (mark >= 0x1AB0 && mark <= 0x1AFF) || (mark >= 0x1DC0 && mark <= 0x1DFF);
}

bool separates_words(CodePoint point) {
  return is_space(point) || utf8proc_category(point) == UTF8PROC_CATEGORY_PD || is_among(point, U".,_·・");
}

// Chinese, Japanese and Korean names are written with or without a space. Elsewhere it tells Li Na from Lina.
bool needs_no_space_before(CodePoint point) {
  return utf8proc_category(point) == UTF8PROC_CATEGORY_LO && utf8proc_charwidth(point) == 2;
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

std::string name_key(std::string_view name) {
  const std::string clean = clean_text(name);
  std::vector<CodePoint> key;
  bool space_pending = false;
  for (const CodePoint point : replaced(decomposed(clean, UTF8PROC_CASEFOLD), plain_letters)) {
    if (separates_words(point)) {
      space_pending = !key.empty();
    } else if (!is_accent(point, key.empty() ? 0 : key.back())) {
      if (space_pending && !needs_no_space_before(point)) key.push_back(' ');
      space_pending = false;
      key.push_back(point);
    }
  }
  // A name that is all punctuation must not match a guest who has no name.
  return key.empty() ? clean : composed(std::move(key));
}

std::string look_key(std::string_view name) {
  const std::string clean = clean_text(name);
  // Letter case is folded afterwards, because a Cyrillic Н looks like H only as a capital.
  const std::string key = name_key(composed(replaced(decomposed(clean), look_alikes)));
  return key.empty() ? clean : key;
}

TableCode normal_code(std::string_view typed) {
  constexpr std::size_t longer_than_any_code = 15;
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

std::vector<std::string> split_list(std::string_view typed) {
  std::string text = clean_text(typed);
  std::ranges::replace(text, ',', ' ');
  std::istringstream words(text);
  std::vector<std::string> moves;
  for (std::string move; words >> move;) moves.push_back(move);
  return moves;
}

}  // namespace pitstone
