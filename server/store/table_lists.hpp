// The queries of tables' summaries that work in both stores, and the functions that read their rows. row_readers.hpp
// says what `Rows` is, and how parameters must be numbered.
#pragma once

#include "server/store/store.hpp"

namespace pitstone {

inline constexpr const char* summary_columns =
    "code, game, opponent, status, turn, ply, south_store, north_store, result, south, north, initial_ms, "
    "increment_ms, clock_runs, deadline_ms, unused, event, days, due_ms";

inline const char* summary_query() {
  static const std::string sql = std::string("SELECT ") + summary_columns + " FROM rooms WHERE code = $1";
  return sql.c_str();
}

// The row starts with `summary_columns`.
template <class Rows>
Summary summary_in(const Rows& row) {
  Summary summary{.item = {.table = row.text(0),
                           .game = row.text(1),
                           .opponent = from_spelling<Opponent>(row.text(2)).value_or(Opponent::a_friend),
                           .status = from_spelling<Status>(row.text(3)).value_or(Status::waiting),
                           .turn = from_spelling<Seat>(row.text(4)),
                           .ply = static_cast<int>(row.integer(5)),
                           .stores = {static_cast<int>(row.integer(6)), static_cast<int>(row.integer(7))},
                           .result = from_spelling<Result>(row.text(8))},
                  .unused = row.integer(15) != 0};
  if (!row.is_null(9)) summary.item.seats.south = message::Player{.player = row.text(9)};
  if (!row.is_null(10)) summary.item.seats.north = message::Player{.player = row.text(10)};
  if (!row.is_null(11)) summary.item.clock = TimeControl{Millis(row.integer(11)), Millis(row.integer(12))};
  if (row.integer(13) != 0) summary.wake_time = Millis(row.integer(14));
  if (!row.is_null(16)) summary.event = row.text(16);
  if (!row.is_null(17)) summary.item.clock = TimeControl::by_days(static_cast<int>(row.integer(17)));
  if (!row.is_null(18)) summary.due_time = Millis(row.integer(18));
  return summary;
}

// Makes the query for one of the lists of the person $1. `chosen` selects each table's `id`, and the `sort_key` and
// `tie_break` by which the list is sorted, the highest first. A game that ended in an earlier format has no `ended_ms`.
inline std::string list_query(const std::string& chosen) {
  return "WITH chosen AS (" + chosen + ") SELECT " + summary_columns +
         ", (SELECT name FROM people WHERE player = south), (SELECT name FROM people WHERE player = north), "
         "CASE WHEN status = 'over' THEN coalesce(ended_ms, changed_ms) END, "
         "(SELECT count(*) FROM talk WHERE talk.code = rooms.code AND unread "
         "AND seat = CASE WHEN south = $1 THEN 'north' WHEN north = $1 THEN 'south' END), "
         "invited, (SELECT name FROM people WHERE player = invited), "
         "EXISTS (SELECT 1 FROM roles WHERE roles.code = rooms.code AND role = 'declined') FROM ("
         "SELECT rooms.*, sort_key, tie_break, (SELECT min(player) FROM roles WHERE roles.code = rooms.code "
         "AND role IN ('invited', 'declined') AND (south IS NULL OR north IS NULL)) AS invited "
         "FROM chosen CROSS JOIN rooms WHERE rooms.id = chosen.id) AS rooms ORDER BY sort_key DESC, tie_break DESC";
}

// The rows come from a list_query().
template <class Rows>
std::vector<message::TableItem> tables_in(Rows rows) {
  std::vector<message::TableItem> items;
  while (rows.next()) {
    message::TableItem& item = items.emplace_back(summary_in(rows).item);
    for (const Seat seat : both_seats) {
      if (!item.seats[seat]) continue;
      const auto level = bot_level(item.seats[seat]->player);
      item.seats[seat]->name = level ? bot_name(*level) : rows.text(seat == Seat::south ? 19 : 20);
    }
    if (!rows.is_null(21)) item.ended_at = Millis(rows.integer(21));
    item.unread = static_cast<int>(rows.integer(22));
    if (!rows.is_null(23)) item.invitation = {{rows.text(23), rows.text(24)}, rows.integer(25) != 0};
  }
  return items;
}

// Does Store::tables_of(). Each seat has its own SELECT, so that SQLite reads the newest tables off the ends of the two
// indexes.
template <class Database>
std::vector<message::TableItem> read_tables_of(Database& database, const PlayerId& player) {
  static const std::string sql = list_query(
      "SELECT id, 1 AS sort_key, id AS tie_break FROM (SELECT id FROM rooms WHERE south = $1 "
      "AND status IN ('waiting', 'playing') AND event IS NULL UNION SELECT id FROM rooms WHERE north = $1 "
      "AND status IN ('waiting', 'playing') AND event IS NULL ORDER BY id DESC LIMIT $2) AS unfinished UNION ALL "
      "SELECT id, 0, id FROM (SELECT id FROM rooms WHERE south = $1 AND status = 'over' AND event IS NULL UNION "
      "SELECT id FROM rooms WHERE north = $1 AND status = 'over' AND event IS NULL ORDER BY id DESC LIMIT $3) "
      "AS finished");
  return tables_in(database.query(sql.c_str(), player, limits::unfinished_tables_per_person, limits::listed_tables));
}

// Does Store::invitations_of(). It leaves out those whose sender has since been blocked or forgotten.
template <class Database>
std::vector<message::TableItem> read_invitations_of(Database& database, const PlayerId& player, Millis since) {
  static const std::string sql = list_query(
      "SELECT id, changed_ms AS sort_key, id AS tie_break FROM roles JOIN rooms USING (code) WHERE player = $1 "
      "AND role = 'invited' AND changed_ms >= $2 "
      "AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player = $1 AND blocked IN (south, north)) "
      "AND NOT EXISTS (SELECT 1 FROM people WHERE people.player IN (south, north) AND token_hash = '') "
      "ORDER BY sort_key DESC LIMIT $3");
  return tables_in(database.query(sql.c_str(), player, since, limits::listed_tables));
}

// Does Store::games_of(). `after` is looked for only among the person's own games, so it cannot be used to test codes.
template <class Database>
message::Games read_games_of(Database& database, const PlayerId& player, const TableCode& after) {
  static const std::string sql = list_query(
      "WITH theirs AS (SELECT id, code, coalesce(ended_ms, changed_ms) AS ended FROM rooms "
      "WHERE ((south = $1 AND status = 'over') OR (north = $1 AND status = 'over')) AND event IS NULL) "
      "SELECT id, ended AS sort_key, id AS tie_break FROM theirs "
      "WHERE $2 = '' OR (ended, id) < (SELECT ended, id FROM theirs WHERE code = $2) "
      "ORDER BY sort_key DESC, tie_break DESC LIMIT $3");
  message::Games page{tables_in(database.query(sql.c_str(), player, after, limits::listed_tables + 1))};
  page.more = std::ssize(page.games) > limits::listed_tables;
  if (page.more) page.games.pop_back();
  return page;
}

}  // namespace pitstone
