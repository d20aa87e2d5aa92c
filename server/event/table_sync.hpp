// Keeps an event and its tables in step. They are committed separately: the event reads its tables' progress before it
// decides anything, and a table catches up with its event before it takes a command. So a move never waits behind the
// event's commands, and after a crash between the two commits the one that is behind simply catches up.
#pragma once

#include <unordered_map>

#include "protocol/tables/messages.hpp"
#include "server/event/event.hpp"
#include "server/table/table.hpp"

namespace pitstone {

struct AwaitedMove {
  Seat seat{};
  Millis since{};
  bool first{};  // That seat has not moved yet.
};

// What an event needs to know of one of its tables, as last stored. Seats are the table's, and not the meeting's sides.
struct TableProgress {
  MeetingNumber meeting{};
  PerSeat<bool> seated;
  PerSeat<int> stores;
  std::optional<Ending> ending;
  int ply{};
  std::optional<AwaitedMove> awaited;  // It is empty unless the game is being played and its table has been loaded.
};
// A table that is missing from the map has not changed since it was opened.
using ProgressByTable = std::unordered_map<TableCode, TableProgress>;

TableProgress progress_of(const Table& table);

// These convert between a table's seats and its meeting's sides, in either direction. The guests swap seats for each
// game, and the first game's index is 0.
constexpr Seat side_in(std::size_t game, Seat seat) { return game % 2 == 0 ? seat : other(seat); }
constexpr Result result_in(std::size_t game, Result result) {
  if (result == Result::draw) return result;
  return win_for(side_in(game, result == Result::south ? Seat::south : Seat::north));
}

// Returns who may take that seat in the meeting's game: a guest's phone, or the table's tablet.
const PlayerId& player_for(const Event& event, const Meeting& meeting, std::size_t game, Seat seat);

// Whether one of the event's meetings lists this table.
bool is_booked_by(const Event& event, const Table& table);

// Returns the entries that such a table needs to catch up with its event: an ending, a guest's new phone, a
// new tablet, or an arbiter's rulings.
std::vector<Entry> entries_to_match_event(const Event& event, const Table& table, Moment now);

// Returns the `event` part of a table's snapshot, with the names that anyone may see.
message::TableEvent table_event_view(const Event& event, const Table& table);

}  // namespace pitstone
