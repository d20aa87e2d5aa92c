#include "server/event/table_sync.hpp"

#include <algorithm>

namespace pitstone {
namespace {

std::size_t game_at(const Meeting& meeting, const Table& table) {
  return std::ranges::find(meeting.tables, table.code) - meeting.tables.begin();
}

}  // namespace

TableProgress progress_of(const Table& table) {
  return {table.setup.booking->meeting,
          {table.holder(Seat::south) != nullptr, table.holder(Seat::north) != nullptr},
          table.play->position().stores,
          table.ending};
}

bool is_booked_by(const Event& event, const Table& table) {
  const Booking& booking = *table.setup.booking;
  return event.has_meeting(booking.meeting) &&
         std::ranges::count(event.meeting(booking.meeting).tables, table.code) > 0;
}

std::vector<Entry> entries_to_match_event(const Event& event, const Table& table, Moment now) {
  if (table.ending) return {};
  const Booking& booking = *table.setup.booking;
  const Meeting& meeting = event.meeting(booking.meeting);
  const std::size_t game = game_at(meeting, table);
  if (meeting.over()) {
    const auto result = meeting.result ? std::optional(result_in(game, *meeting.result)) : std::nullopt;
    return {{now, fact::Ended{{result, "settled"}}}};
  }
  std::vector<Entry> entries;
  for (const Seat seat : both_seats) {
    const Guest& guest = event.guest(meeting.guest(side_in(game, seat)));
    if (guest.player != booking.players[seat])
      entries.push_back({now, fact::Rebooked{seat, guest.player, guest.granted}});
  }
  return entries;
}

message::TableEvent table_event_view(const Event& event, const Table& table) {
  const Meeting& meeting = event.meeting(table.setup.booking->meeting);
  const std::size_t game = game_at(meeting, table);
  message::TableEvent view{.event = event.code,
                           .title = event.settings.title,
                           .meeting = meeting.number,
                           .number = *meeting.table_number,
                           .game = static_cast<int>(game) + 1,
                           .games = event.settings.games,
                           .talk = event.settings.talk};
  for (const Seat seat : both_seats) {
    const Guest& guest = event.guest(meeting.guest(side_in(game, seat)));
    view.guests[seat] = {guest.number, guest.public_name};
  }
  return view;
}

}  // namespace pitstone
