// The refusals that more than one file in this folder returns.
#pragma once

#include "protocol/tables/messages.hpp"

namespace pitstone {

// Empty if the command is accepted.
using MaybeRefusal = std::optional<Refusal>;

inline Refusal not_allowed(std::string reason, std::string message) {
  return {ErrorCode::not_allowed, std::move(message), std::move(reason)};
}

inline Refusal event_has_ended() { return not_allowed("ended", "This event has ended."); }

inline Refusal removed_by_host() { return not_allowed("removed", "The host has removed you from this event."); }

inline Refusal no_such_guest() { return not_allowed("no_such_guest", "There is no such guest."); }

inline Refusal not_in_the_room() {
  return not_allowed("no_such_guest", "One of them is not in the room. Bring them in first.");
}

inline Refusal guest_busy() { return not_allowed("guest_busy", "One of them is playing, or has played this round."); }

inline Refusal not_this_meeting() { return not_allowed("not_this_meeting", "That does not apply to this meeting."); }

inline Refusal paired_again_since() {
  return not_allowed("too_late", "These guests have been paired again since, on the strength of that outcome.");
}

inline Refusal no_rounds_left() { return not_allowed("no_rounds_left", "Every round has been played."); }

inline Refusal too_many_guests() {
  return {ErrorCode::too_many, "An event can have " + std::to_string(limits::guests) + " guests at most.", "guests"};
}

inline Refusal too_many_meetings() {
  return {ErrorCode::too_many, "This event has had all the meetings it can hold. Start a new one.", "meetings"};
}

inline Refusal too_many_changes() {
  return {ErrorCode::too_many, "There have been more changes at this event than it can keep.", "changes"};
}

}  // namespace pitstone
