#include "protocol/events/csv_text.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "protocol/people/name_keys.hpp"
#include "protocol/text.hpp"
#include "protocol/unicode.hpp"

namespace pitstone {
namespace {

bool starts_a_formula(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
  constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  return std::ranges::any_of(signs, [&](const char* sign) { return text.starts_with(sign); });
}

// A number, date, time or amount has a numeral in it, whatever the language of the words around it. Chinese and
// Japanese numerals are common in names too, so they count only alone, or before a unit of a date or a time.
bool has_a_number(std::string_view text) {
  constexpr std::u32string_view numerals = U"零一二三四五六七八九十廿百千万萬亿億";
  constexpr std::u32string_view units = U"年月日时時点點";
  bool after_numeral = false;
  bool only_numerals = true;
  while (!text.empty()) {
    const CodePoint point = take_code_point(text);
    if (utf8proc_category_string(point)[0] == 'N' || (after_numeral && is_among(point, units))) return true;
    after_numeral = is_among(point, numerals);
    only_numerals = only_numerals && after_numeral;
  }
  return after_numeral && only_numerals;
}

// Spreadsheets translate TRUE and FALSE into the user's language.
bool is_true_or_false(std::string_view text) {
  static const std::set<std::string> keys = [] {
    std::set<std::string> all;
    for (const std::string& word : split_list(
             "true false wahr falsch vrai faux verdadero verdadeiro vero falso cert fals adevărat egia egiazkoa "
             "faltsua gezurra waar onwaar sand sann sant falsk falskt usann satt ósatt tosi epätosi tõene väär tiesa "
             "netiesa patiess aplams igaz hamis prawda fałsz pravda nepravda točno netočno tačno netačno istina laž "
             "resnično neresnično doğru yanlış YANLIŞ benar salah palsu đúng sai истина ложь лъжа вярно невярно "
             "істина хибність ісціна хлусня тачно нетачно ақиқат жалған αληθές ψευδές αληθής ψευδής "
             "صواب صحيح خطأ درست نادرست אמת שקר จริง เท็จ 真 假 偽 참 거짓")) {
      all.insert(name_key(word));
    }
    return all;
  }();
  return keys.contains(name_key(text));
}

// An error value, such as #N/A or #WERT!, starts with the same sign in every language.
bool needs_an_apostrophe(std::string_view text) {
  return starts_a_formula(text) || has_a_number(text) || is_true_or_false(text) || text.starts_with('#') ||
         text.starts_with(" #");
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string cell = "\"";
  for (std::size_t index = 0; index < text.size(); ++index) {
    // Where semicolons are the custom, a spreadsheet starts a new cell after one even inside these quotes.
    const bool starts_a_cell = index == 0 || text[index - 1] == ';';
    if (starts_a_cell && needs_an_apostrophe(text.substr(index, text.find(';', index) - index))) cell.push_back('\'');
    cell.push_back(text[index]);
    if (text[index] == '"') cell.push_back('"');
  }
  return cell + '"';
}

// Without the byte order mark, Excel reads the file in the system's old code page.
std::string begin_csv(std::string_view header) { return "\xEF\xBB\xBF" + std::string(header) + "\r\n"; }

void add_row(std::string& csv, std::initializer_list<std::string> cells) {
  for (const std::string& cell : cells) csv.append(cell).push_back(',');
  csv.back() = '\r';
  csv.push_back('\n');
}

}  // namespace pitstone
