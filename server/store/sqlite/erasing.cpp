// The part of SqliteStore that deletes tables and events, and the people who have no other.
#include "server/store/row_readers.hpp"
#include "server/store/sqlite/sqlite_store.hpp"

namespace pitstone {

// A forgotten person's empty row stays: it is what keeps their token from working. Anyone else who is deleted is still
// the same person when they come back, since their token says who they are.
void SqliteStore::erase_if_idle(const std::vector<PlayerId>& players) {
  for (const PlayerId& player : players) {
    db_.run(
        "DELETE FROM people WHERE player = ?1 AND token_hash != '' "
        "AND NOT EXISTS (SELECT 1 FROM rooms WHERE south = ?1 OR north = ?1) "
        "AND NOT EXISTS (SELECT 1 FROM guests WHERE player = ?1) AND NOT EXISTS (SELECT 1 FROM roles WHERE player = "
        "?1) "
        "AND NOT EXISTS (SELECT 1 FROM keys WHERE player = ?1)",
        player);
  }
}

void SqliteStore::erase_table(const TableCode& code) {
  const std::int64_t room = db_.integer("DELETE FROM rooms WHERE code = ? RETURNING id", code);
  write_roles(code, {});
  erase_if_idle(codes_in(db_.query(
      "SELECT DISTINCT json_extract(fact, '$.player') FROM journal WHERE room = ? AND json_valid(fact)", room)));
  db_.run("DELETE FROM journal WHERE room = ?", room);
}

void SqliteStore::erase_event(const EventCode& code) {
  const std::int64_t event = db_.integer("DELETE FROM events WHERE code = ? RETURNING id", code);
  recent().erase(codes_in(db_.query("SELECT code FROM rooms WHERE event = ?", code)));
  db_.run("DELETE FROM journal WHERE room IN (SELECT id FROM rooms WHERE event = ?)", code);
  db_.run("DELETE FROM rooms WHERE event = ?", code);
  db_.run("DELETE FROM guests WHERE event = ?", event);
  write_roles(code, {});
  erase_if_idle(codes_in(db_.query(
      "SELECT DISTINCT json_extract(fact, '$.player') FROM event_journal WHERE event = ? AND json_valid(fact)",
      event)));
  db_.run("DELETE FROM event_journal WHERE event = ?", event);
}

void SqliteStore::erase_all(const ErasedRooms& doomed) {
  if (doomed.tables.empty() && doomed.events.empty()) return;
  transaction([&] {
    recent().erase(doomed.tables);
    for (const TableCode& code : doomed.tables) erase_table(code);
    for (const EventCode& code : doomed.events) erase_event(code);
  });
  scrub_log();
}

ErasedRooms SqliteStore::erase_unused_tables(Millis idle_before, int most_kept) {
  if (log_holds_erased_names_) scrub_log();

  const std::int64_t newest_surplus =
      db_.integer("SELECT id FROM rooms WHERE unused ORDER BY id DESC LIMIT 1 OFFSET ?", most_kept);
  ErasedRooms swept{
      codes_in(db_.query("SELECT code FROM rooms WHERE unused AND (id <= ? OR changed_ms < ?) ORDER BY id LIMIT ?",
                         newest_surplus, idle_before, bite_of_tables))};
  if (swept.tables.empty()) return swept;
  // Unused tables have no recent moves.
  transaction([&] {
    for (const TableCode& code : swept.tables) erase_table(code);
  });
  log_holds_erased_names_ = true;
  swept.more = swept.tables.size() == bite_of_tables;
  return swept;
}

std::vector<EventCode> SqliteStore::erase_unused_events(Millis idle_before) {
  const ErasedRooms swept{.events =
                              codes_in(db_.query("SELECT code FROM events WHERE unused AND changed_ms < ? LIMIT ?",
                                                 idle_before, bite_of_events))};
  erase_all(swept);
  return swept.events;
}

bool SqliteStore::changed_since(const TableCode& code, Millis filed, Millis time) {
  const auto* run = recent().run_of(code);
  return (run != nullptr ? run->progress.changed : filed) >= time;
}

// A move changes its table, and not that table's event.
std::vector<EventCode> SqliteStore::one_event_idle_since(Millis time) {
  for (const EventCode& code : codes_in(db_.query("SELECT code FROM events WHERE changed_ms < ?", time))) {
    bool idle = true;
    for (auto row = db_.query("SELECT code, changed_ms FROM rooms WHERE event = ?", code); idle && row.next();) {
      idle = !changed_since(row.text(0), Millis(row.integer(1)), time);
    }
    if (idle) return {code};
  }
  return {};
}

// An index of tables by age would slow every game, for a setting that is usually off. So it walks through them all.
ErasedRooms SqliteStore::erase_expired(Millis idle_before) {
  ErasedRooms swept{.events = one_event_idle_since(idle_before)};
  swept.more = !swept.events.empty();
  for (auto row = db_.query("SELECT id, code, changed_ms, event FROM rooms WHERE id > ? ORDER BY id LIMIT ?",
                            expired_up_to_, tables_looked_at);
       swept.tables.size() < bite_of_tables && row.next();) {
    swept.more = true;
    expired_up_to_ = row.integer(0);
    const TableCode code = row.text(1);
    if (row.is_null(3) && !changed_since(code, Millis(row.integer(2)), idle_before)) swept.tables.push_back(code);
  }
  if (!swept.more) expired_up_to_ = 0;
  erase_all(swept);
  return swept;
}

ErasedRooms SqliteStore::erase(const std::string& code) {
  ErasedRooms swept;
  swept.tables = codes_in(db_.query("SELECT code FROM rooms WHERE code = ? AND event IS NULL", code));
  swept.events = codes_in(db_.query("SELECT code FROM events WHERE code = ?", code));
  erase_all(swept);
  return swept;
}

// Old pages in the write-ahead log would still show an erased name.
void SqliteStore::scrub_log() { log_holds_erased_names_ = !db_.empty_log(); }

}  // namespace pitstone
