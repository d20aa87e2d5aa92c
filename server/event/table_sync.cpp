#include "server/event/table_sync.hpp"

#include <algorithm>

namespace pitstone {
namespace {

std::size_t game_at(const Meeting& meeting, const Table& table) {
  return std::ranges::find(meeting.tables, table.code) - meeting.tables.begin();
}

}  // namespace

TableProgress progress_of(const Table& table) {
  TableProgress progress{table.setup.booking->meeting,
                         {table.holder(Seat::south) != nullptr, table.holder(Seat::north) != nullptr},
                         table.play->position().stores,
                         table.ending,
                         table.ply()};
  if (table.status() != Status::playing || table.paused) return progress;
  const Seat seat = *table.turn();
  const bool has_moved = std::ranges::find(table.history, seat, &MoveRecord::by) != table.history.end();
  progress.awaited = {seat, table.turn_began, !has_moved};
  return progress;
}

const PlayerId& player_for(const Event& event, const Meeting& meeting, std::size_t game, Seat seat) {
  return meeting.on_tablet() ? meeting.tablet : event.guest(meeting.guest(side_in(game, seat))).player;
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
    const PlayerId& player = player_for(event, meeting, game, seat);
    const bool granted = !meeting.on_tablet() && event.guest(meeting.guest(side_in(game, seat))).granted;
    if (player != booking.players[seat]) entries.push_back({now, fact::Rebooked{seat, player, granted}});
  }
  for (int index = table.rulings; game == meeting.games.size() && index < std::ssize(meeting.rulings); ++index) {
    entries.push_back({now, fact::Ruled{meeting.rulings[index].ruling}});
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
                           .games = event.settings.best_of.value_or(event.settings.games),
                           .talk = event.settings.talk && !meeting.on_tablet(),
                           .tablet = meeting.on_tablet()};
  for (const Seat seat : both_seats) {
    const Guest& guest = event.guest(meeting.guest(side_in(game, seat)));
    view.guests[seat] = {guest.number, guest.public_name};
  }
  if (event.settings.best_of) {
    const PerSeat<int> wins = games_won(std::span(meeting.games).first(std::min(game, meeting.games.size())));
    view.wins = {wins[side_in(game, Seat::south)], wins[side_in(game, Seat::north)]};
  }
  return view;
}

}  // namespace pitstone
