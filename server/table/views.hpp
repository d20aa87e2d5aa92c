// Builds the messages and the stored rows that describe a table. Seats have no names here: names are stored apart from
// the journal so that they can be erased, and the caller adds them.
#pragma once

#include <optional>

#include "protocol/tables/messages.hpp"
#include "server/table/table.hpp"

namespace pitstone {

// The row that is stored beside a table's journal, so that lists and deadlines can be read without replaying it.
struct Summary {
  message::TableItem item;
  std::optional<Millis> wake_time;
  bool unused{};  // Nobody joined the table, or nobody played at it, so it may be erased after a while.
  std::optional<EventCode> event;
  std::optional<Millis> due_time;

  bool operator==(const Summary&) const = default;
};

Summary summarise(const Table& table);

// Returns the table's rows in the `roles` index.
Roles roles_at(const Table& table);

// The players see every request that has not been declined. Anyone else sees only their own.
std::vector<message::SeatRequest> requests_seen_by(const Table& table, const PlayerId& player);

// Returns the table as a watcher sees it. The caller adds who is connected.
message::Table table_view(const Table& table, Millis now, bool paused);
// The same without `history` and `sweep`, which take a replay of the whole game.
message::Table table_view_without_moves(const Table& table, Millis now, bool paused);

// Returns the `sown` message of a move in the history. It is the same each time, so a repeated move can be answered.
message::Sown sown_view(const Table& table, int ply);

// Returns which seats the person holds, if any.
std::optional<You> role_of(const message::Seats& seats, const PlayerId& player);

}  // namespace pitstone
