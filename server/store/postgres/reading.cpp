// The part of PostgresStore that reads.
#include <algorithm>

#include "server/store/postgres/postgres_store.hpp"
#include "server/store/row_readers.hpp"
#include "server/store/table_lists.hpp"

namespace pitstone {

bool PostgresStore::could_be_a_code(const std::string& code) {
  return std::ranges::all_of(code, [](char letter) { return letter > ' ' && letter <= '~'; });
}

std::optional<StoredTable> PostgresStore::load_table(const TableCode& code) {
  if (!could_be_a_code(code)) return std::nullopt;
  auto rows = query(
      "SELECT journal.seq, play_ms, wall_ms, fact, rooms.seq, south, north, "
      "(SELECT min(player) FROM roles WHERE roles.code = $1 AND role IN ('invited', 'declined')) "
      "FROM rooms LEFT JOIN journal ON room = id WHERE code = $1 ORDER BY journal.seq",
      code);
  if (!rows.next()) return std::nullopt;
  const std::int64_t seq = rows.integer(4);
  std::vector<PersonRow> people = find_people({rows.text(5), rows.text(6), rows.text(7)});
  rows.rewind();
  return StoredTable{read_journal<Entry>(std::move(rows), 0, seq, decode_fact), std::move(people)};
}

std::optional<Summary> PostgresStore::summary_of(const TableCode& code) {
  if (!could_be_a_code(code)) return std::nullopt;
  auto row = query(summary_query(), code);
  return row.next() ? std::optional(summary_in(row)) : std::nullopt;
}

std::vector<message::TableItem> PostgresStore::tables_of(const PlayerId& player) {
  return with_connection([&](postgres::Connection& database) { return read_tables_of(database, player); });
}

std::vector<message::TableItem> PostgresStore::invitations_of(const PlayerId& player, Millis since) {
  return with_connection([&](postgres::Connection& database) { return read_invitations_of(database, player, since); });
}

message::Games PostgresStore::games_of(const PlayerId& player, const TableCode& after) {
  if (!could_be_a_code(after)) return {};
  return with_connection([&](postgres::Connection& database) { return read_games_of(database, player, after); });
}

DueRooms PostgresStore::due_rooms(Moment now) {
  return with_connection([&](postgres::Connection& database) { return read_due_rooms(database, now); });
}

std::vector<TableCode> PostgresStore::tables_in_play(const PlayerId& player) {
  return codes_in(query(tables_in_play_query, player));
}

Loading PostgresStore::load_more_of(Event& event) {
  if (!could_be_a_code(event.code)) return Loading::not_found;
  Loading loading{};
  std::optional<BrokenJournal> damage;
  read_snapshot([&](postgres::Connection& database) {
    // An exception from here would close the connection, and a damaged journal is no reason to.
    try {
      loading = read_more_of(event, database);
    } catch (const BrokenJournal& error) {
      damage = error;
    }
  });
  if (damage) throw BrokenJournal(*damage);
  return loading;
}

std::vector<message::EventItem> PostgresStore::events_of(const PlayerId& player) {
  return events_in(query(events_query, player, limits::listed_tables));
}

std::vector<EveningVersion> PostgresStore::evenings_of(const EventCode& club) {
  return versions_in(query(evenings_query, club));
}

std::vector<EventCode> PostgresStore::clubs_of(const PlayerId& player) { return codes_in(query(clubs_query, player)); }

std::optional<std::string> PostgresStore::picture_of(const EventCode& code, const std::string& digest) {
  return with_connection([&](postgres::Connection& database) { return read_picture(database, code, digest); });
}

std::size_t PostgresStore::picture_bytes() {
  return with_connection([](postgres::Connection& database) { return read_picture_bytes(database); });
}

std::optional<EventOutline> PostgresStore::outline_of(const EventCode& code) {
  return could_be_a_code(code) ? outline_in(query(outline_query, code)) : std::nullopt;
}

std::vector<OverdueTable> PostgresStore::overdue_tables(Millis before) {
  std::vector<OverdueTable> tables;
  for (auto row = query("SELECT code, event FROM rooms WHERE clock_runs AND deadline_ms < $1 ORDER BY deadline_ms "
                        "LIMIT $2",
                        before, limits::orphans_at_once);
       row.next();) {
    tables.push_back({row.text(0), row.is_null(1) ? std::nullopt : std::optional(row.text(1))});
  }
  return tables;
}

std::vector<std::int64_t> PostgresStore::seqs_of(const std::vector<TableCode>& tables) {
  std::vector<std::int64_t> seqs;
  for (auto row = query("SELECT (SELECT seq FROM rooms WHERE code = wanted) FROM unnest($1::text[]) WITH ORDINALITY "
                        "AS asked (wanted, place) ORDER BY place",
                        postgres::array_of(tables));
       row.next();) {
    seqs.push_back(row.integer(0));
  }
  return seqs;
}

}  // namespace pitstone
