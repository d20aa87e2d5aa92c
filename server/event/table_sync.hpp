// How an event and its tables keep in step. Neither waits for the other: the event takes in its tables' news before it
// decides anything, and a table follows its event before it takes any command. So a move never queues behind a crowd,
// and a crash between the two leaves only something to catch up on.
#pragma once

#include <unordered_map>

#include "protocol/tables/messages.hpp"
#include "server/event/event.hpp"
#include "server/table/table.hpp"

namespace pitstone {

// As stored, by the table's own seats.
struct TableProgress {
  MeetingNumber meeting{};
  PerSeat<bool> seated;
  PerSeat<int> stores;
  std::optional<Ending> ending;
};
// A table that is not here has not been touched.
using ProgressByTable = std::unordered_map<TableCode, TableProgress>;

TableProgress progress_of(const Table& table);

// Between a table's seats and its meeting's sides, either way. They are swapped in the second game, which is game 1.
constexpr Seat side_in(std::size_t game, Seat seat) { return game % 2 == 0 ? seat : other(seat); }
constexpr Result result_in(std::size_t game, Result result) {
  if (result == Result::draw) return result;
  return win_for(side_in(game, result == Result::south ? Seat::south : Seat::north));
}

// Whether the event knows this table as its own.
bool is_booked_by(const Event& event, const Table& table);

// What such a table must store to agree with its event: an ending, or a guest's new phone.
std::vector<Entry> entries_to_match_event(const Event& event, const Table& table, Moment now);

// As a watcher sees it.
message::TableEvent table_event_view(const Event& event, const Table& table);

}  // namespace pitstone
