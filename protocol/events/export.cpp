#include "protocol/events/export.hpp"

#include "protocol/encode.hpp"
#include "protocol/events/csv_text.hpp"

namespace pitstone {
namespace {

using std::to_string;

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

message::File export_file(const message::EventRecord& record, ExportKind kind) {
  const auto file = [&](const char* ending, const char* media_type, std::string text) {
    return message::File{record.event, "pit-and-stone-" + record.event + ending, media_type, std::move(text)};
  };
  if (kind == ExportKind::json) return file(".json", "application/json", encode(record) + "\n");
  if (kind == ExportKind::games_csv) return file("-games.csv", "text/csv", games_csv(record));
  return file("-standings.csv", "text/csv", standings_csv(record));
}

}  // namespace pitstone
