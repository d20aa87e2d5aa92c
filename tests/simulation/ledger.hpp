// Records what was asked for, stored and acknowledged in a simulation. It checks that nobody hears of a change before
// it is stored, and that each acknowledged move is stored exactly once.
#pragma once

#include <map>
#include <set>
#include <stdexcept>
#include <tuple>

#include "server/store/store.hpp"
#include "server/table/table.hpp"

namespace pitstone::testing {

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

struct MoveId {
  TableCode table;
  int takebacks{};
  int ply{};
  std::string move;

  auto operator<=>(const MoveId&) const = default;
};

class Ledger {
 public:
  void asked(const MoveId& move) { asked_.insert(move); }

  void stored(const Change& change) {
    for (const EventAppend& append : change.events)
      stored_event_seq_[append.code] = append.expected_seq + std::ssize(append.entries);
    for (const TableAppend& append : change.appends) {
      stored_seq_[append.summary.item.table] = append.expected_seq + std::ssize(append.entries);
    }
  }

  void told(const TableCode& table, std::int64_t seq) {
    require(seq <= stored_seq_[table], "someone heard of a change before it was stored");
  }

  void told_of_event(const EventCode& event, std::int64_t seq) {
    require(seq <= stored_event_seq_[event], "someone heard of a change to an event before it was stored");
  }

  void acknowledged(const MoveId& move, std::int64_t seq) { acknowledged_.emplace(move, seq); }

  // Reads every journal back from the store.
  std::map<TableCode, Table> audit(Store& store) const {
    std::map<TableCode, Table> tables;
    std::set<std::pair<MoveId, std::int64_t>> kept;
    for (const auto& [code, seq] : stored_seq_) {
      const auto room = store.load_table(code);
      require(room.has_value(), "a stored table is gone");
      Table table{.code = code};
      for (const Entry& entry : room->entries) {
        if (const auto* moved = std::get_if<fact::Moved>(&entry.fact)) {
          const MoveId move{code, table.takebacks, table.ply(), moved->move};
          require(asked_.contains(move), "a move was applied twice, or in a position that it was not meant for");
          kept.emplace(move, table.seq + 1);
        }
        pitstone::apply(table, entry);
      }
      tables.emplace(code, std::move(table));
    }
    for (const auto& move : acknowledged_) require(kept.contains(move), "an acknowledged move is lost");
    return tables;
  }

  [[nodiscard]] std::int64_t acknowledged_moves() const { return std::ssize(acknowledged_); }

 private:
  std::set<MoveId> asked_;
  std::map<TableCode, std::int64_t> stored_seq_;
  std::map<EventCode, std::int64_t> stored_event_seq_;
  std::set<std::pair<MoveId, std::int64_t>> acknowledged_;
};

}  // namespace pitstone::testing
