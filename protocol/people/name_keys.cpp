#include "protocol/people/name_keys.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "protocol/text.hpp"
#include "protocol/unicode.hpp"

namespace pitstone {
namespace {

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

}  // namespace pitstone
