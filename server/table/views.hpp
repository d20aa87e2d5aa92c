// What a table looks like from outside. Seats come without names, which are kept apart from the journal.
#pragma once

#include <optional>

#include "protocol/tables/messages.hpp"
#include "server/table/table.hpp"

namespace pitstone {

// The row kept beside a journal, so that lists and deadlines need no replay.
struct Summary {
  message::TableItem item;
  std::optional<Millis> deadline;
  bool unused{};  // Nobody joined it, or nobody played: it may be deleted in time.
  std::optional<EventCode> event;

  bool operator==(const Summary&) const = default;
};

Summary summarise(const Table& table);

Roles roles_at(const Table& table);

// The players see the requests that wait, and anyone else sees only their own.
std::vector<message::SeatRequest> requests_seen_by(const Table& table, const PlayerId& player);

// As a watcher sees it, and without presence.
message::Table table_view(const Table& table, Millis now, bool paused);

// The `sown` of a move in the history, the same however often it is asked for.
message::Sown sown_view(const Table& table, int ply);

std::optional<You> role_of(const message::Seats& seats, const PlayerId& player);

}  // namespace pitstone
