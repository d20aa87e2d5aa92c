// Moves in the middle of a game. Put straight into their tables' journals, each would rewrite two pages of its own. So
// they are added to the end of `recent`, where a whole batch shares a page, and filed later, many at a time.
#pragma once

#include <map>
#include <unordered_map>

#include "server/store/sqlite/database.hpp"

namespace pitstone {

// The part of a summary that such a move changes.
struct Progress {
  std::int64_t seq{};
  int ply{};
  std::optional<Seat> turn;
  PerSeat<int> stores;
  std::optional<Millis> deadline;
  Millis changed{};
};

Progress progress_after(const TableAppend& append, Millis wall);
void write_progress(sqlite::Database& database, std::int64_t room, const Progress& progress);

class RecentMoves {
 public:
  static constexpr std::int64_t most_rows = 250'000;
  static constexpr Millis longest_wait = std::chrono::minutes(10);

  struct Move {
    std::int64_t seq{};
    Moment at;
    std::string fact;
  };

  // A table's moves since its journal was last written to.
  struct Run {
    std::int64_t room{};
    std::int64_t first_row{};
    std::vector<Move> moves;
    Progress progress;
  };

  // Reads all that is not yet filed. After a rollback, make another.
  explicit RecentMoves(sqlite::Database& database);

  // Null if there is none.
  [[nodiscard]] const Run* run_of(const TableCode& code) const;

  // These belong in a transaction.
  void add(std::int64_t room, const TableAppend& append, Millis wall);
  void file(const TableCode& code);
  // Files what is overdue and deletes what is filed: not much, since moves wait, but faster than `added` grows it.
  void tidy(Millis wall, std::int64_t added);
  // Before the tables are deleted, since their ids may be used again.
  void erase(const std::vector<TableCode>& tables);

 private:
  void note(const TableCode& code, std::int64_t room, std::int64_t row, Move move, const Progress& progress);
  std::optional<Run> take(const TableCode& code);

  sqlite::Database& db_;
  std::unordered_map<TableCode, Run> runs_;
  std::map<std::int64_t, TableCode> by_first_row_;
  std::int64_t first_row_ = 0;
  std::int64_t next_row_ = 0;
};

}  // namespace pitstone
