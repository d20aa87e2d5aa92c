#include "protocol/clubs/export.hpp"

#include "protocol/events/csv_text.hpp"

namespace pitstone {
namespace {

using std::to_string;

std::string season_csv(const message::Club& report) {
  std::string csv = begin_csv("Place,Name,Points,Evenings,Wins,Draws,Losses");
  if (!report.table) return csv;
  for (const message::SeasonRow& row : *report.table) {
    add_row(csv, {to_string(row.who.place), csv_text(row.who.name.value_or("")), row.points.text(),
                  to_string(row.evenings), to_string(row.wins), to_string(row.draws), to_string(row.losses)});
  }
  return csv;
}

std::string ratings_csv(const message::Club& report) {
  std::string csv = begin_csv("Game,Place,Name,Rating,Deviation,Provisional,Played");
  for (const message::RatingList& list : report.ratings) {
    for (const message::RatingRow& row : list.rows) {
      add_row(csv, {list.game, to_string(row.who.place), csv_text(row.who.name.value_or("")), to_string(row.rating),
                    to_string(row.deviation), row.provisional ? "yes" : "no", to_string(row.played)});
    }
  }
  return csv;
}

}  // namespace

message::File export_file(const message::Club& report, ClubExportKind kind) {
  const std::string start = "pit-and-stone-" + report.club;
  if (kind == ClubExportKind::ratings_csv)
    return {report.club, start + "-ratings.csv", "text/csv", ratings_csv(report)};
  return {report.club, start + "-season-" + to_string(report.season) + ".csv", "text/csv", season_csv(report)};
}

}  // namespace pitstone
