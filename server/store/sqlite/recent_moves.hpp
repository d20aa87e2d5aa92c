// A write buffer for ordinary moves. Writing a move straight to `journal` and `rooms` would rewrite two pages for each
// move. So moves are appended to the SQL table `recent`, where a whole batch shares a page, and are copied to `journal`
// later, many at a time.
//
// Rows stay in `recent` for a time after they are copied. Readers skip any row whose `seq` is not above the table's
// `seq` in `rooms`.
#pragma once

#include <map>
#include <unordered_map>

#include "server/store/sqlite/database.hpp"

namespace pitstone {

// The columns of a table's summary that an ordinary move changes.
struct SummaryUpdate {
  std::int64_t seq{};
  int ply{};
  std::optional<Seat> turn;
  PerSeat<int> stores;
  std::optional<Millis> wake_time;
  Millis changed{};

  void apply_to(message::TableItem& item) const {
    item.ply = ply;
    item.turn = turn;
    item.stores = stores;
  }
};

SummaryUpdate summary_update_for(const TableAppend& append, Millis wall);
void update_summary(sqlite::Database& database, std::int64_t room, const SummaryUpdate& update);

class RecentMoves {
 public:
  // A move is copied to its journal once this many rows have followed it, or it has waited this long.
  static constexpr std::int64_t most_rows = 250'000;
  static constexpr Millis longest_wait = std::chrono::minutes(10);

  struct Move {
    std::int64_t seq{};
    Moment at;
    std::string fact;
  };

  // One table's moves that have not yet been copied to its journal.
  struct PendingMoves {
    std::int64_t room{};
    std::int64_t first_row{};
    std::vector<Move> moves;
    SummaryUpdate update;
  };

  // Loads every move that has not been copied yet. After a rollback, discard this object and make a new one.
  explicit RecentMoves(sqlite::Database& database);

  // Null if the table has no such moves.
  [[nodiscard]] const PendingMoves* pending_for(const TableCode& code) const;

  // The four methods below must be called inside a transaction.
  void add(std::int64_t room, const TableAppend& append, Millis wall);
  void copy_to_journal(const TableCode& code);
  // Copies overdue moves to their journals, and deletes rows that have been copied. Commits wait for it, so it does
  // only a little, but more than the `added` rows that the batch brought.
  void compact(Millis wall, std::int64_t added);
  // Call this before deleting the tables, because their ids may be reused.
  void erase(const std::vector<TableCode>& tables);

 private:
  void remember(const TableCode& code, std::int64_t room, std::int64_t row, Move move, const SummaryUpdate& update);
  std::optional<PendingMoves> take(const TableCode& code);

  sqlite::Database& db_;
  std::unordered_map<TableCode, PendingMoves> pending_;
  std::map<std::int64_t, TableCode> by_first_row_;
  std::int64_t first_row_ = 0;
  std::int64_t next_row_ = 0;
};

}  // namespace pitstone
