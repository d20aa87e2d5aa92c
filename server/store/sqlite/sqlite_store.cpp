// The part of SqliteStore that commits a batch, and reads and writes tables.
#include "server/store/sqlite/sqlite_store.hpp"

#include <algorithm>

#include "server/store/row_readers.hpp"
#include "server/store/table_lists.hpp"

namespace pitstone {

RecentMoves& SqliteStore::recent() { return recent_ ? *recent_ : recent_.emplace(db_); }

void SqliteStore::transaction(const std::function<void()>& work) {
  try {
    db_.transaction(work);
  } catch (...) {
    recent_.reset();
    throw;
  }
}

StartupState SqliteStore::resume(const std::string& fresh_token_key) {
  recent_.emplace(db_);
  // Write only if the row is missing, so that a server can start on a full disk and show its games.
  if (db_.integer("SELECT count(*) FROM server") == 0)
    db_.run("INSERT INTO server VALUES (1, ?, 0, 0)", fresh_token_key);

  auto server = db_.query("SELECT token_key, play_ms, wall_ms FROM server");
  server.next();
  StartupState state{server.text(0), {Millis(server.integer(1)), Millis(server.integer(2))}};
  for (auto row = db_.query("SELECT code, deadline_ms FROM rooms WHERE clock_runs"); row.next();) {
    const auto* pending = recent().pending_for(row.text(0));
    const Millis in_summary(row.integer(1));
    state.wake_times.emplace_back(row.text(0),
                                  pending != nullptr ? pending->update.wake_time.value_or(in_summary) : in_summary);
  }
  return state;
}

std::vector<CommitStatus> SqliteStore::commit(const Batch& batch) {
  // On a full disk the write-ahead log cannot grow, but its space can be reused once it has been emptied.
  if (batch.require_free_space) db_.empty_log();

  std::vector<CommitStatus> statuses;
  transaction([&] {
    if (batch.require_free_space) {
      db_.run("INSERT INTO probe VALUES (zeroblob(65536))");
      db_.run("DELETE FROM probe");
    }
    for (const Change& change : batch.changes) statuses.push_back(store(change, batch.now));
    recent().compact(batch.now.wall, std::ssize(batch.changes));
    db_.run("UPDATE server SET play_ms = ?, wall_ms = ?", batch.now.play, batch.now.wall);
  });
  const auto forgets = [](const Change& change) { return change.erased_event || change.erasure; };
  if (std::ranges::any_of(batch.changes, forgets)) truncate_log();
  return statuses;
}

// Everything is checked before anything is written, so a refused change leaves the rest of its batch alone.
CommitStatus SqliteStore::store(const Change& change, Moment now) {
  std::vector<std::int64_t> rooms;
  for (const TableAppend& part : change.appends) {
    if (const auto* pending = recent().pending_for(part.summary.item.table)) {
      if (pending->update.seq != part.expected_seq) return CommitStatus::conflict;
      rooms.push_back(pending->room);
      continue;
    }
    auto row = db_.query("SELECT id, seq FROM rooms WHERE code = ?", part.summary.item.table);
    const bool exists = row.next();
    if ((exists ? row.integer(1) : 0) != part.expected_seq) return CommitStatus::conflict;
    rooms.push_back(exists ? row.integer(0) : 0);
  }
  const auto seq_of = [this](const EventCode& code) {
    return db_.integer("SELECT seq FROM events WHERE code = ?", code);
  };
  for (const EventAppend& part : change.events) {
    if (seq_of(part.code) != part.expected_seq) return CommitStatus::conflict;
  }
  if (change.erased_event && seq_of(*change.erased_event) != change.erased_at_seq) return CommitStatus::conflict;
  if (change.takes_seat && db_.integer("SELECT count(*) FROM (SELECT id, event FROM rooms WHERE south = ?1 AND status "
                                       "IN ('waiting', 'playing') UNION SELECT id, event FROM rooms WHERE north = ?1 "
                                       "AND status IN ('waiting', 'playing')) WHERE event IS NULL",
                                       *change.takes_seat) >= limits::unfinished_tables_per_person) {
    return CommitStatus::too_many_tables;
  }

  if (const CommitStatus status = check_people(change); status != CommitStatus::stored) return status;
  if (change.contact && is_blocked(*change.contact)) return CommitStatus::blocked;

  const Millis wall = now.wall;
  write_people(change, now);
  if (change.contact_change) write_contact_change(*change.contact_change);
  for (const EventAppend& part : change.events) append(part, wall);
  if (change.erased_event) begin_erasing_event(*change.erased_event);
  for (std::size_t index = 0; index < rooms.size(); ++index) append(change.appends[index], rooms[index], wall);
  return CommitStatus::stored;
}

void SqliteStore::append(const TableAppend& append, std::int64_t room, Millis wall) {
  if (append.is_ordinary_move) return recent().add(room, append, wall);
  const message::TableItem& item = append.summary.item;
  recent().copy_to_journal(item.table);
  if (append.expected_seq == 0) {
    room = db_.integer(
        "INSERT INTO rooms (code, game, opponent, initial_ms, increment_ms, days, event) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        item.table, item.game, item.opponent, item.clock ? std::optional(item.clock->initial) : std::nullopt,
        item.clock ? std::optional(item.clock->increment) : std::nullopt, item.clock ? item.clock->days : std::nullopt,
        append.summary.event);
  }
  std::int64_t seq = append.expected_seq;
  for (const Entry& entry : append.entries) {
    db_.run("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", room, ++seq, entry.at.play, entry.at.wall,
            encode_fact(entry.fact));
  }
  // A game that ended in an earlier format has no `ended_ms`, and takes the time of its last change before this one.
  db_.run(
      "UPDATE rooms SET south = ?1, north = ?2, status = ?3, result = ?4, clock_runs = ?5, unused = ?6, due_ms = ?7, "
      "ended_ms = CASE WHEN status = 'over' THEN coalesce(ended_ms, changed_ms) WHEN ?3 = 'over' THEN ?8 END WHERE id "
      "= ?9",
      player_in(item.seats, Seat::south), player_in(item.seats, Seat::north), item.status, item.result,
      append.summary.wake_time.has_value(), append.summary.unused, append.summary.due_time, wall, room);
  update_summary(db_, room, summary_update_for(append, wall));
  if (append.roles) write_roles(item.table, *append.roles);
}

std::optional<StoredTable> SqliteStore::load_table(const TableCode& code) {
  auto room = db_.query(
      "SELECT id, seq, south, north, (SELECT player FROM roles WHERE code = ?1 AND role IN ('invited', 'declined')) "
      "FROM rooms WHERE code = ?1",
      code);
  if (!room.next()) return std::nullopt;

  StoredTable stored{read_journal<Entry>(
      db_.query("SELECT seq, play_ms, wall_ms, fact FROM journal WHERE room = ? ORDER BY seq", room.integer(0)), 0,
      room.integer(1), decode_fact)};
  if (const auto* pending = recent().pending_for(code)) {
    for (const RecentMoves::Move& move : pending->moves) {
      if (move.seq != std::ssize(stored.entries) + 1) throw missing_entry(std::ssize(stored.entries) + 1);
      stored.entries.push_back({checked(move.at), decode_fact(move.fact)});
    }
  }
  stored.people = find_people({room.text(2), room.text(3), room.text(4)});
  return stored;
}

std::vector<message::TableItem> SqliteStore::tables_of(const PlayerId& player) {
  auto items = read_tables_of(db_, player);
  for (message::TableItem& item : items) {
    if (const auto* pending = recent().pending_for(item.table)) pending->update.apply_to(item);
  }
  return items;
}

std::vector<message::TableItem> SqliteStore::invitations_of(const PlayerId& player, Millis since) {
  return read_invitations_of(db_, player, since);
}

message::Games SqliteStore::games_of(const PlayerId& player, const TableCode& after) {
  return read_games_of(db_, player, after);
}

DueRooms SqliteStore::due_rooms(Moment now) { return read_due_rooms(db_, now); }

std::vector<TableCode> SqliteStore::tables_in_play(const PlayerId& player) {
  return codes_in(db_.query(tables_in_play_query, player));
}

std::optional<Summary> SqliteStore::summary_of(const TableCode& code) {
  auto row = db_.query(summary_query(), code);
  if (!row.next()) return std::nullopt;
  Summary summary = summary_in(row);
  if (const auto* pending = recent().pending_for(code)) {
    pending->update.apply_to(summary.item);
    summary.wake_time = pending->update.wake_time;
  }
  return summary;
}

}  // namespace pitstone
