// The part of SqliteStore that keeps events.
#include "server/store/row_readers.hpp"
#include "server/store/sqlite/sqlite_store.hpp"

namespace pitstone {

void SqliteStore::append(const EventAppend& append, Millis wall) {
  if (append.expected_seq == 0) db_.run("INSERT INTO events (code) VALUES (?)", append.code);
  const std::int64_t event = db_.integer(
      "UPDATE events SET title = ?, game = ?, seq = ?, changed_ms = ?, unused = ?, ended = ? WHERE code = ? RETURNING "
      "id",
      append.title, append.game, append.expected_seq + std::ssize(append.entries), wall, append.unused, append.ended,
      append.code);
  if (append.roles) write_roles(append.code, *append.roles);
  std::int64_t seq = append.expected_seq;
  for (const EventEntry& entry : append.entries) {
    db_.run("INSERT INTO event_journal VALUES (?, ?, ?, ?, ?)", event, ++seq, entry.at.play, entry.at.wall,
            encode_event_fact(entry.fact));
  }
  for (const GuestRow& guest : append.guests) {
    // The guest may have been forgotten since this change was decided.
    const bool forgotten =
        db_.integer("SELECT count(*) FROM people WHERE player = ? AND token_hash = ''", guest.player) > 0;
    db_.run("INSERT OR REPLACE INTO guests VALUES (?, ?, ?, ?)", event, guest.guest, guest.player,
            forgotten ? std::string() : guest.name);
  }
}

Loading SqliteStore::load_more_of(Event& event) { return read_more_of(event, db_); }

std::vector<message::EventItem> SqliteStore::events_of(const PlayerId& player) {
  return events_in(db_.query(events_query, player, limits::listed_tables));
}

std::optional<EventOutline> SqliteStore::outline_of(const EventCode& code) {
  return outline_in(db_.query(outline_query, code));
}

}  // namespace pitstone
