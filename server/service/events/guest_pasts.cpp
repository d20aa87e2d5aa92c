#include "server/service/events/guest_pasts.hpp"

#include <utility>

namespace pitstone {

const GuestPast& GuestPasts::of(const Guest& guest, const EventViews& views) {
  auto& [past, stale] = cached(guest.number);
  if (std::exchange(stale, false)) {
    GuestPast built = views.past_of(guest);
    if (past.history && *past.history == *built.history) built.history = past.history;
    past = std::move(built);
  }
  return past;
}

void GuestPasts::note(const EventEntry& entry, const Event& event) {
  if (event.format().revisits_meetings() || is<event_fact::Configured>(entry.fact)) {
    mark_all_stale();
  } else if (const auto* settled = std::get_if<event_fact::Settled>(&entry.fact)) {
    mark_stale(event.meeting(settled->meeting));
  } else if (is<event_fact::Paired>(entry.fact)) {
    // A new meeting pushes the oldest out of a history that is full.
    const Meeting& meeting = event.meetings.back();
    const auto is_full = [&](GuestNumber guest) { return event.guest(guest).meetings.size() > limits::guest_history; };
    if (is_full(meeting.south) || is_full(meeting.north.value_or(meeting.south))) mark_stale(meeting);
  }
}

void GuestPasts::note(const Adjustments& adjustments) {
  if (adjustments.withdrawn == withdrawn_) return;
  withdrawn_ = adjustments.withdrawn;
  mark_all_stale();
}

void GuestPasts::mark_all_stale() {
  for (Cached& each : by_guest_) each.stale = true;
}

GuestPasts::Cached& GuestPasts::cached(GuestNumber guest) {
  if (guest > std::ssize(by_guest_)) by_guest_.resize(guest);
  return by_guest_[guest - 1];
}

void GuestPasts::mark_stale(const Meeting& meeting) {
  cached(meeting.south).stale = true;
  if (meeting.north) cached(*meeting.north).stale = true;
}

}  // namespace pitstone
