#include "server/store/sqlite/recent_moves.hpp"

#include "protocol/json/writer.hpp"
#include "server/store/journal/table_codec.hpp"

namespace pitstone {

Progress progress_after(const TableAppend& append, Millis wall) {
  const message::TableItem& item = append.summary.item;
  return {.seq = append.expected_seq + std::ssize(append.entries),
          .ply = item.ply,
          .turn = item.turn,
          .stores = item.stores,
          .deadline = append.summary.deadline,
          .changed = wall};
}

void write_progress(sqlite::Database& database, std::int64_t room, const Progress& progress) {
  database.run(
      "UPDATE rooms SET seq = ?, ply = ?, turn = ?, south_store = ?, north_store = ?, deadline_ms = ?, changed_ms = ? "
      "WHERE id = ?",
      progress.seq, progress.ply, progress.turn, progress.stores.south, progress.stores.north, progress.deadline,
      progress.changed, room);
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
    note(row.text(0), row.integer(1), row.integer(2), move,
         {.seq = move.seq,
          .ply = static_cast<int>(row.integer(7)),
          .turn = from_spelling<Seat>(row.text(8)),
          .stores = {static_cast<int>(row.integer(9)), static_cast<int>(row.integer(10))},
          .deadline = row.is_null(11) ? std::nullopt : std::optional(Millis(row.integer(11))),
          .changed = move.at.wall});
  }
}

const RecentMoves::Run* RecentMoves::run_of(const TableCode& code) const {
  const auto found = runs_.find(code);
  return found == runs_.end() ? nullptr : &found->second;
}

void RecentMoves::note(const TableCode& code, std::int64_t room, std::int64_t row, Move move,
                       const Progress& progress) {
  Run& run = runs_[code];
  if (run.moves.empty()) {
    run = {.room = room, .first_row = row};
    by_first_row_.emplace(row, code);
  }
  run.moves.push_back(std::move(move));
  run.progress = progress;
}

void RecentMoves::add(std::int64_t room, const TableAppend& append, Millis wall) {
  const Progress progress = progress_after(append, wall);
  Move move{progress.seq, append.entries.front().at, encode_fact(append.entries.front().fact)};
  db_.run("INSERT INTO recent VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", next_row_, room, move.seq, move.at.play,
          move.at.wall, move.fact, progress.ply, progress.turn, progress.stores.south, progress.stores.north,
          progress.deadline);
  note(append.summary.item.table, room, next_row_++, std::move(move), progress);
}

std::optional<RecentMoves::Run> RecentMoves::take(const TableCode& code) {
  const auto entry = runs_.extract(code);
  if (!entry) return std::nullopt;
  by_first_row_.erase(entry.mapped().first_row);
  return std::move(entry.mapped());
}

void RecentMoves::file(const TableCode& code) {
  const std::optional<Run> run = take(code);
  if (!run) return;
  for (const Move& move : run->moves) {
    // One table's damaged journal must not fail everyone's commits.
    db_.run("INSERT OR IGNORE INTO journal VALUES (?, ?, ?, ?, ?)", run->room, move.seq, move.at.play, move.at.wall,
            move.fact);
  }
  write_progress(db_, run->room, run->progress);
}

void RecentMoves::tidy(Millis wall, std::int64_t added) {
  for (std::int64_t filed = 0; filed <= added && !by_first_row_.empty(); ++filed) {
    const auto [row, code] = *by_first_row_.begin();
    if (next_row_ - row <= most_rows && runs_.at(code).moves.front().at.wall > wall - longest_wait) break;
    file(code);
  }

  constexpr std::int64_t bite = 1000;
  const std::int64_t needed_from = by_first_row_.empty() ? next_row_ : by_first_row_.begin()->first;
  if (needed_from - first_row_ < bite) return;
  first_row_ = std::min(needed_from, first_row_ + bite + added);
  db_.run("DELETE FROM recent WHERE id < ?", first_row_);
}

void RecentMoves::erase(const std::vector<TableCode>& tables) {
  if (tables.empty()) return;
  JsonWriter codes;
  codes.value(tables);
  for (const TableCode& code : tables) take(code);
  // It has no index, so it is gone through once for them all.
  db_.run("DELETE FROM recent WHERE room IN (SELECT id FROM rooms WHERE code IN (SELECT value FROM json_each(?)))",
          codes.take());
}

}  // namespace pitstone
