#include "server/event/decide_place.hpp"

#include <algorithm>
#include <utility>

#include "protocol/people/name_keys.hpp"
#include "server/event/meetings.hpp"

namespace pitstone {
namespace {

bool may_be_reclaimed(const Event& event, const Guest& guest) {
  return std::ranges::any_of(event.displaced, [&](const auto& right) { return right.second == guest.number; });
}

MaybeRefusal check_phone_is_free(const EventEditor& editor, const PlayerId& player) {
  const Guest* own = editor.event.guest_of(player);
  if (own == nullptr || !editor.event.is_playing(*own, editor.now.play)) return std::nullopt;
  return not_allowed("guest_busy", "This phone is in a game as another guest. Finish that first.");
}

void give_place(EventEditor& editor, const Guest& place, const PlayerId& player, std::optional<PhoneCause> cause) {
  const Event& event = editor.event;
  // The person may have joined again as a new guest before asking for their old place. That second guest is withdrawn.
  if (const Guest* second = event.guest_of(player)) {
    const bool has_played = event.opponents_of(*second).size() > (second->current_meeting ? 1 : 0);
    const bool stays = (has_played || may_be_reclaimed(event, *second)) && second->state != GuestState::removed;
    withdraw(editor, *second, stays ? GuestState::left : GuestState::removed);
    editor.record(event_fact::PhoneSet{second->number, {}});
  }
  // The club knew the guest by their old phone, and must still know them.
  if (const Regular* regular = editor.club.find(place); regular != nullptr && place.visits.empty()) {
    editor.record(event_fact::Recognised{place.number, regular->visits});
  }
  editor.record(event_fact::PhoneSet{place.number, player, cause});
  // Who has left can affect the standings, so viewing an event that has ended must not mark the guest as present again.
  const bool looks_back = event.phase == Phase::ended && place.state == GuestState::left;
  if (!place.in_the_room() && !looks_back) editor.set_state(place, GuestState::ready);
}

std::optional<GuestNumber> only_guest_named(const Event& event, const std::string& name, const PlayerId& requester) {
  const std::string key = name_key(name);
  std::vector<GuestNumber> found;
  for (const Guest& guest : event.guests) {
    if (guest.player == requester || check_place_can_move(guest)) continue;
    if (guest.name_key == key || name_key(guest.public_name) == key) found.push_back(guest.number);
  }
  return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

}  // namespace

MaybeRefusal check_place_can_move(const Guest& guest) {
  if (guest.is_bot()) return not_allowed("bot", "A bot needs no phone.");
  if (guest.state == GuestState::removed) return not_allowed("removed", "That guest was removed. Bring them in first.");
  if (guest.forgotten) return not_allowed("forgotten", "That guest asked to be forgotten. They can join afresh.");
  return std::nullopt;
}

MaybeRefusal decide_using_pass(EventEditor& editor, const Requester& requester) {
  const Event& event = editor.event;
  const auto owner = std::ranges::find_if(
      event.guests, [&](const Guest& guest) { return guest.pass && guest.pass->hash == requester.shown_secret; });
  if (owner != event.guests.end() && owner->player == requester.player) return std::nullopt;
  if (owner == event.guests.end() || owner->forgotten || editor.now.wall >= owner->pass->expires) {
    return Refusal{ErrorCode::bad_pass, "That link has been used or has expired. Ask the host for a new one."};
  }
  if (owner->state == GuestState::removed) return removed_by_host();
  if (MaybeRefusal refusal = check_phone_is_free(editor, requester.player)) return refusal;
  give_place(editor, *owner, requester.player, std::nullopt);
  return std::nullopt;
}

// The answer is the same whether or not a guest has that name, so that asking cannot reveal a hidden name.
MaybeRefusal decide_asking_for_place(EventEditor& editor, const request::AskForPlace& ask, const Requester& requester) {
  const Event& event = editor.event;
  if (const Guest* own = event.guest_of(requester.player); own != nullptr && own->state == GuestState::removed) {
    return removed_by_host();
  }
  if (const auto earlier = event.requests.find(requester.player); earlier != event.requests.end()) {
    if (!earlier->second.declined) return std::nullopt;
    return not_allowed("declined", "The host has said no. Talk to them.");
  }
  const auto open = std::ranges::count_if(event.requests, [](const auto& entry) { return entry.second.is_open(); });
  if (std::cmp_greater_equal(open, event.guests.size() + limits::spare_place_requests) ||
      event.requests_made >= limits::place_requests || event.seq >= limits::event_entries) {
    return Refusal{ErrorCode::too_many, "Too many people have asked for a place. Talk to the host.", "requests"};
  }
  editor.record(event_fact::PlaceRequested{requester.player, only_guest_named(event, ask.name, requester.player)});
  return std::nullopt;
}

// A request that is no longer open is skipped, because another host may have answered it a moment ago.
MaybeRefusal decide_answering(EventEditor& editor, const request::host::AnswerRequests& answer) {
  const Event& event = editor.event;
  const std::set<int> numbers(answer.requests.begin(), answer.requests.end());
  std::vector<std::pair<PlayerId, std::optional<GuestNumber>>> answered;
  for (const auto& [player, request] : event.requests) {
    if (request.is_open() && numbers.contains(request.number)) {
      answered.emplace_back(player, answer.place ? answer.place : request.guest);
    }
  }
  if (!answer.accept) {
    for (const auto& [player, place] : answered) editor.record(event_fact::RequestDeclined{player});
    return std::nullopt;
  }

  std::set<GuestNumber> places;
  for (const auto& [player, place] : answered) {
    if (!place || !event.has_guest(*place) || event.guest(*place).player == player) return no_such_guest();
    if (MaybeRefusal refusal = check_place_can_move(event.guest(*place))) return refusal;
    if (MaybeRefusal refusal = check_phone_is_free(editor, player)) return refusal;
    const Guest* own = event.guest_of(player);
    if (!places.insert(*place).second || (own != nullptr && !places.insert(own->number).second)) {
      return not_allowed("same_place", "Two of those requests are about one place. Answer them one at a time.");
    }
  }
  for (const auto& [player, place] : answered) give_place(editor, event.guest(*place), player, PhoneCause::granted);
  return std::nullopt;
}

MaybeRefusal decide_reclaiming_place(EventEditor& editor, const Requester& requester) {
  const Event& event = editor.event;
  const auto right = event.displaced.find(requester.player);
  if (right == event.displaced.end()) {
    if (event.guest_of(requester.player) != nullptr) return std::nullopt;
    return Refusal{ErrorCode::not_guest, "You have no place to take back at this event."};
  }
  const Guest& place = event.guest(right->second);
  if (place.state == GuestState::removed) return removed_by_host();
  if (MaybeRefusal refusal = check_phone_is_free(editor, requester.player)) return refusal;
  // The name is empty if the other phone's owner asked to be forgotten. The host has not approved the name that
  // replaces it.
  const bool nameless = place.name.empty();
  give_place(editor, place, requester.player, PhoneCause::reclaimed);
  if (nameless) editor.rename(place, requester.name);
  if (nameless && place.approved && event.settings.approve_names) {
    editor.record(event_fact::Approved{.guest = place.number, .waits = true});
  }
  return std::nullopt;
}

}  // namespace pitstone
