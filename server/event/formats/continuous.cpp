#include "server/event/formats/continuous.hpp"

#include <algorithm>

namespace pitstone {

MaybeRefusal ContinuousFormat::start_round(EventEditor& editor) const {
  if (!editor.event.is_running()) editor.record(event_fact::PhaseSet{Phase::running});
  if (editor.event.round == 0) editor.record(event_fact::RoundBegan{});
  return std::nullopt;
}

MaybeRefusal ContinuousFormat::pair_by_hand(EventEditor& editor, PerSeat<GuestNumber> guests) const {
  const Event& event = editor.event;
  for (const Seat side : both_seats) {
    if (event.is_playing(event.guest(guests[side]), editor.now.play)) return guest_busy();
  }
  for (const Seat side : both_seats) free_for_pairing(editor, event.guest(guests[side]));
  editor.record(event_fact::Paired{1, guests.south, guests.north});
  return std::nullopt;
}

Millis waiting_since(const Event& event, const Guest& guest) {
  return std::max({guest.state_since, guest.freed_at, event.phase_since});
}

bool seat_together(EventEditor& editor, FreeTables& tables, const Guest& one, const Guest& another) {
  const Event& event = editor.event;
  const auto number = tables.first_for(event, {one.number, another.number});
  if (!number || !event.has_room_for(1)) return false;
  const PerSeat<GuestNumber> guests = with_seats(entrant_for(event, one), entrant_for(event, another));
  editor.record(event_fact::Paired{event.round, guests.south, guests.north});
  tables.call(editor, event.meetings.back(), *number);
  return true;
}

}  // namespace pitstone
