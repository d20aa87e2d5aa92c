#include "server/store/sqlite/recent_moves.hpp"

#include "protocol/json/writer.hpp"
#include "server/store/journal/table_codec.hpp"

namespace pitstone {

SummaryUpdate summary_update_for(const TableAppend& append, Millis wall) {
  const message::TableItem& item = append.summary.item;
  return {.seq = append.expected_seq + std::ssize(append.entries),
          .ply = item.ply,
          .turn = item.turn,
          .stores = item.stores,
          .wake_time = append.summary.wake_time,
          .changed = wall};
}

void update_summary(sqlite::Database& database, std::int64_t room, const SummaryUpdate& update) {
  database.run(
      "UPDATE rooms SET seq = ?, ply = ?, turn = ?, south_store = ?, north_store = ?, deadline_ms = ?, changed_ms = ? "
      "WHERE id = ?",
      update.seq, update.ply, update.turn, update.stores.south, update.stores.north, update.wake_time, update.changed,
      room);
}

RecentMoves::RecentMoves(sqlite::Database& database)
    : db_(database),
      first_row_(db_.integer("SELECT min(id) FROM recent")),
      next_row_(db_.integer("SELECT max(id) FROM recent") + 1) {
  for (auto row = db_.query("SELECT code, room, r.id, r.seq, play_ms, wall_ms, fact, r.ply, r.turn, r.south_store, "
                            "r.north_store, r.deadline_ms FROM recent AS r CROSS JOIN rooms ON rooms.id = room "
                            "WHERE r.seq > rooms.seq ORDER BY r.id");
       row.next();) {
    const Move move{row.integer(3), {Millis(row.integer(4)), Millis(row.integer(5))}, row.text(6)};
    remember(row.text(0), row.integer(1), row.integer(2), move,
             {.seq = move.seq,
              .ply = static_cast<int>(row.integer(7)),
              .turn = from_spelling<Seat>(row.text(8)),
              .stores = {static_cast<int>(row.integer(9)), static_cast<int>(row.integer(10))},
              .wake_time = row.is_null(11) ? std::nullopt : std::optional(Millis(row.integer(11))),
              .changed = move.at.wall});
  }
}

const RecentMoves::PendingMoves* RecentMoves::pending_for(const TableCode& code) const {
  const auto found = pending_.find(code);
  return found == pending_.end() ? nullptr : &found->second;
}

void RecentMoves::remember(const TableCode& code, std::int64_t room, std::int64_t row, Move move,
                           const SummaryUpdate& update) {
  PendingMoves& pending = pending_[code];
  if (pending.moves.empty()) {
    pending = {.room = room, .first_row = row};
    by_first_row_.emplace(row, code);
  }
  pending.moves.push_back(std::move(move));
  pending.update = update;
}

void RecentMoves::add(std::int64_t room, const TableAppend& append, Millis wall) {
  const SummaryUpdate update = summary_update_for(append, wall);
  Move move{update.seq, append.entries.front().at, encode_fact(append.entries.front().fact)};
  db_.run("INSERT INTO recent VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", next_row_, room, move.seq, move.at.play,
          move.at.wall, move.fact, update.ply, update.turn, update.stores.south, update.stores.north, update.wake_time);
  remember(append.summary.item.table, room, next_row_++, std::move(move), update);
}

std::optional<RecentMoves::PendingMoves> RecentMoves::take(const TableCode& code) {
  const auto entry = pending_.extract(code);
  if (!entry) return std::nullopt;
  by_first_row_.erase(entry.mapped().first_row);
  return std::move(entry.mapped());
}

void RecentMoves::copy_to_journal(const TableCode& code) {
  const std::optional<PendingMoves> pending = take(code);
  if (!pending) return;
  for (const Move& move : pending->moves) {
    // Ignore a row that exists already, so that one table's damaged journal does not fail everyone's commits.
    db_.run("INSERT OR IGNORE INTO journal VALUES (?, ?, ?, ?, ?)", pending->room, move.seq, move.at.play, move.at.wall,
            move.fact);
  }
  update_summary(db_, pending->room, pending->update);
}

void RecentMoves::compact(Millis wall, std::int64_t added) {
  for (std::int64_t copied = 0; copied <= added && !by_first_row_.empty(); ++copied) {
    const auto [row, code] = *by_first_row_.begin();
    if (next_row_ - row <= most_rows && pending_.at(code).moves.front().at.wall > wall - longest_wait) break;
    copy_to_journal(code);
  }

  constexpr std::int64_t rows_per_delete = 1000;
  const std::int64_t needed_from = by_first_row_.empty() ? next_row_ : by_first_row_.begin()->first;
  if (needed_from - first_row_ < rows_per_delete) return;
  first_row_ = std::min(needed_from, first_row_ + rows_per_delete + added);
  db_.run("DELETE FROM recent WHERE id < ?", first_row_);
}

void RecentMoves::erase(const std::vector<TableCode>& tables) {
  if (tables.empty()) return;
  JsonWriter codes;
  codes.value(tables);
  for (const TableCode& code : tables) take(code);
  // `recent` has no index by table, so scan it once for all of them.
  db_.run("DELETE FROM recent WHERE room IN (SELECT id FROM rooms WHERE code IN (SELECT value FROM json_each(?)))",
          codes.take());
}

}  // namespace pitstone
