// Builds the messages that describe a table. server/table/views.hpp gives what the journal knows, and this adds names,
// presence and what is particular to each viewer.
#pragma once

#include "server/service/tables/table_room.hpp"

namespace pitstone {

// A snapshot is the `table` message, which holds the table's whole state. With no viewer, it is a watcher's.
message::Table snapshot_of(const TableRoom& room, Runtime& runtime, const Person* viewer);

// A snapshot as it is sent: `shared_start`, if that is not null, and then `rest`.
struct EncodedSnapshot {
  Frame shared_start;
  std::string rest;

  [[nodiscard]] std::string joined() && { return shared_start ? *shared_start + rest : std::move(rest); }
};
EncodedSnapshot encoded_snapshot_of(const TableRoom& room, Runtime& runtime, const Person* viewer);

message::Presence presence_of(const TableRoom& room, Millis now);
message::TableItem list_item_of(const TableRoom& room, const Person& viewer);

// Sends each follower their snapshot. TablePublisher calls this for stored changes. Others call it when a snapshot has
// changed with no new entry, as after a new name.
void send_snapshots(const TableRoom& room, Runtime& runtime, const Session* except = nullptr);

}  // namespace pitstone
