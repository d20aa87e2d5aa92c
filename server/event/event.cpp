#include "server/event/event.hpp"

#include <algorithm>

#include "server/event/formats/format.hpp"

namespace pitstone {

std::optional<Result> Meeting::lone_report() const {
  if (reports.south && reports.north) return std::nullopt;
  return reports.south ? reports.south : reports.north;
}

std::optional<PerSeat<int>> Meeting::stones() const {
  std::optional<PerSeat<int>> total;
  for (const GameScore& game : games) {
    // An agreed draw counts as level even if the stores were unequal, so its stones would distort the total of two
    // games.
    if (games.size() > 1 && game.result == Result::draw && game.stones.south != game.stones.north) continue;
    if (!total) total.emplace();
    for (const Seat side : both_seats) (*total)[side] += game.stones[side];
  }
  return total;
}

PerSeat<int> games_won(std::span<const GameScore> games) {
  const auto won_by = [&](Seat side) {
    return static_cast<int>(std::ranges::count(games, win_for(side), &GameScore::result));
  };
  return {won_by(Seat::south), won_by(Seat::north)};
}

const Guest* Event::guest_of(const PlayerId& player) const {
  const auto found = guest_numbers.find(player);
  return found == guest_numbers.end() ? nullptr : &guest(found->second);
}

bool Event::mentions(const PlayerId& player) const {
  const auto was_theirs = [&](const Guest& guest) { return std::ranges::count(guest.earlier_players, player) > 0; };
  return guest_of(player) != nullptr || hosts.contains(player) || requests.contains(player) ||
         naming_choices.contains(player) || std::ranges::any_of(guests, was_theirs);
}

bool Event::is_counted() const { return settings.counted.value_or(!format().is_casual()); }

bool Event::is_rated() const { return settings.rated.value_or(!format().is_casual()); }

bool Event::may_name(std::span<const PlayerId> phones) const {
  NamingChoice latest;
  for (const PlayerId& phone : phones) {
    const auto choice = naming_choices.find(phone);
    if (choice != naming_choices.end() && choice->second.seq > latest.seq) latest = choice->second;
  }
  return latest.allowed;
}

const EventFormat& Event::format() const { return format_of(settings.format); }

bool Event::round_in_play() const { return format().round_in_play(*this); }

bool Event::has_room_for(std::size_t more_meetings) const {
  return meetings.size() + more_meetings <= limits::meetings && seq < limits::event_entries;
}

static bool is_bot_in_the_room(const Guest& guest) { return guest.is_bot() && guest.in_the_room(); }

int Event::bots_in_the_room() const { return static_cast<int>(std::ranges::count_if(guests, is_bot_in_the_room)); }

const Guest* Event::stand_in() const {
  return bots_in_the_room() == 1 ? &*std::ranges::find_if(guests, is_bot_in_the_room) : nullptr;
}

std::vector<GuestNumber> Event::opponents_of(const Guest& guest) const {
  std::vector<GuestNumber> opponents;
  for (const MeetingNumber number : guest.meetings) {
    if (meeting(number).counts()) opponents.push_back(meeting(number).opponent_of(guest.number));
  }
  return opponents;
}

std::optional<Millis> Event::time_limit_of(const Meeting& meeting) const {
  if (!settings.time_limit || !meeting.table_number || meeting.over() || meeting.paused_at) return std::nullopt;
  return meeting.called_at + *settings.time_limit;
}

std::optional<Millis> due_time(const Event& event, Moment now) {
  if (event.awaits_start_time()) return event.settings.starts;
  const std::optional<Millis> end = event.is_running() ? event.format().end_time(event) : std::nullopt;
  return end ? std::optional(now.wall + std::max(*end - now.play, Millis(0))) : std::nullopt;
}

Roles roles_at(const Event& event) {
  Roles roles;
  for (const PlayerId& host : event.hosts) roles.insert({host, Role::host});
  for (const Guest& guest : event.guests) {
    for (const PlayerId& player : guest.earlier_players) roles.insert({player, Role::earlier, guest.number});
  }
  for (const auto& [player, guest] : event.displaced) roles.insert({player, Role::displaced, guest});
  for (const auto& [player, request] : event.requests) {
    if (!request.declined) roles.insert({player, Role::asking});
  }
  for (const auto& [player, choice] : event.naming_choices) roles.insert({player, Role::member});
  return roles;
}

}  // namespace pitstone
