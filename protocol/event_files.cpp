#include "protocol/event_files.hpp"

#include <algorithm>
#include <initializer_list>

#include "protocol/encode_events.hpp"

namespace pitstone {
namespace {

using std::to_string;

bool starts_a_formula(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
  constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  return std::ranges::any_of(signs, [&](const char* sign) { return text.starts_with(sign); });
}

bool looks_like_a_value(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos &&
         text.find_first_not_of("0123456789 .,:/-+()%$eE") == std::string_view::npos;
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
  std::string cell = starts_a_formula(text) || looks_like_a_value(text) ? "\"'" : "\"";
  for (std::size_t index = 0; index < text.size(); ++index) {
    cell.push_back(text[index]);
    if (text[index] == '"') cell.push_back('"');
    // Where semicolons are the custom, a spreadsheet splits at one even inside these quotes.
    if (text[index] == ';' && starts_a_formula(text.substr(index + 1))) cell.push_back('\'');
  }
  return cell + '"';
}

message::File export_file(const message::EventRecord& record, ExportKind kind) {
  const auto file = [&](const char* ending, const char* media_type, std::string text) {
    return message::File{record.event, "pit-and-stone-" + record.event + ending, media_type, std::move(text)};
  };
  if (kind == ExportKind::json) return file(".json", "application/json", encode(record));
  if (kind == ExportKind::games_csv) return file("-games.csv", "text/csv", games_csv(record));
  return file("-standings.csv", "text/csv", standings_csv(record));
}

}  // namespace pitstone
