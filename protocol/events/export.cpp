#include "protocol/events/export.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <set>

#include "protocol/encode.hpp"
#include "protocol/text.hpp"

namespace pitstone {
namespace {

using std::to_string;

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
    utf8proc_int32_t point = 0;
    const auto bytes =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
    text.remove_prefix(std::max<utf8proc_ssize_t>(bytes, 1));
    const auto is_among = [point](std::u32string_view characters) {
      return characters.find(static_cast<char32_t>(point)) != std::u32string_view::npos;
    };
    if (utf8proc_category_string(point)[0] == 'N' || (after_numeral && is_among(units))) return true;
    after_numeral = is_among(numerals);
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

// Without the byte order mark, Excel reads the file in the system's old code page.
std::string begin_csv(std::string_view header) { return "\xEF\xBB\xBF" + std::string(header) + "\r\n"; }

void add_row(std::string& csv, std::initializer_list<std::string> cells) {
  for (const std::string& cell : cells) csv.append(cell).push_back(',');
  csv.back() = '\r';
  csv.push_back('\n');
}

std::string standings_csv(const message::EventRecord& record) {
  std::string csv = begin_csv("Place,Guest,Name,Points,Played,Wins,Draws,Losses,Buchholz,Sonneborn-Berger");
  for (const message::Placing& row : record.standings) {
    add_row(csv, {to_string(row.place), to_string(row.guest.guest), csv_text(row.guest.name), row.points.text(),
                  to_string(row.played()), to_string(row.wins), to_string(row.draws), to_string(row.losses),
                  row.buchholz.text(), row.sonneborn_berger.text()});
  }
  return csv;
}

template <class Enum>
std::string word(std::optional<Enum> value) {
  return value ? std::string(spell(*value)) : "";
}

// A result is a word, since a spreadsheet would take "1-0" for a date.
std::string games_csv(const message::EventRecord& record) {
  std::string csv = begin_csv(
      "Meeting,Round,Table,Played on,South guest,South,North guest,North,Result,How,South stones,North stones");
  for (const message::Meeting& row : record.meetings) {
    const char* surface = row.board ? "board" : "screens";
    add_row(csv, {to_string(row.meeting), to_string(row.round), row.number ? to_string(*row.number) : "",
                  row.number ? surface : "", to_string(row.south.guest), csv_text(row.south.name),
                  row.north ? to_string(row.north->guest) : "", row.north ? csv_text(row.north->name) : "",
                  word(row.result), word(row.how), row.stones ? to_string(row.stones->south) : "",
                  row.stones ? to_string(row.stones->north) : ""});
  }
  return csv;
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

message::File export_file(const message::EventRecord& record, ExportKind kind) {
  const auto file = [&](const char* ending, const char* media_type, std::string text) {
    return message::File{record.event, "pit-and-stone-" + record.event + ending, media_type, std::move(text)};
  };
  if (kind == ExportKind::json) return file(".json", "application/json", encode(record) + "\n");
  if (kind == ExportKind::games_csv) return file("-games.csv", "text/csv", games_csv(record));
  return file("-standings.csv", "text/csv", standings_csv(record));
}

}  // namespace pitstone
