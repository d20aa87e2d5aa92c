// The part of SqliteStore that keeps events.
#include "server/store/sqlite_store.hpp"
#include "server/store/stored_rows.hpp"

namespace pitstone {

void SqliteStore::append(const EventAppend& append, Millis wall) {
  if (append.expected_seq == 0) db_.run("INSERT INTO events (code) VALUES (?)", append.code);
  const std::int64_t event =
      db_.integer("UPDATE events SET title = ?, seq = ?, changed_ms = ?, unused = ? WHERE code = ? RETURNING id",
                  append.title, append.expected_seq + std::ssize(append.entries), wall, append.unused, append.code);
  std::int64_t seq = append.expected_seq;
  for (const EventEntry& entry : append.entries) {
    db_.run("INSERT INTO event_journal VALUES (?, ?, ?, ?, ?)", event, ++seq, entry.at.play, entry.at.wall,
            encode_event_fact(entry.fact));
  }
  for (const GuestRow& guest : append.guests) {
    // They may have asked to be forgotten while this was being decided.
    const bool forgotten =
        db_.integer("SELECT count(*) FROM people WHERE player = ? AND token_hash = ''", guest.player) > 0;
    db_.run("INSERT OR REPLACE INTO guests VALUES (?, ?, ?, ?)", event, guest.guest, guest.player,
            forgotten ? std::string() : guest.name);
  }
}

std::optional<Event> SqliteStore::load_event(const EventCode& code) {
  auto row = db_.query("SELECT id, seq FROM events WHERE code = ?", code);
  if (!row.next()) return std::nullopt;
  const std::int64_t event = row.integer(0);
  return read_event(
      code, row.integer(1),
      db_.query("SELECT seq, play_ms, wall_ms, fact FROM event_journal WHERE event = ? ORDER BY seq", event),
      db_.query("SELECT number, player, name FROM guests WHERE event = ? ORDER BY number", event));
}

std::vector<message::EventItem> SqliteStore::events_of(const PlayerId& player) {
  std::vector<message::EventItem> items;
  for (auto row = db_.query("SELECT code, title FROM guests JOIN events ON id = event WHERE player = ? "
                            "ORDER BY event DESC LIMIT ?",
                            player, limits::listed_tables);
       row.next();) {
    items.push_back({row.text(0), row.text(1)});
  }
  return items;
}

}  // namespace pitstone
