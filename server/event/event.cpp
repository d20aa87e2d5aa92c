#include "server/event/event.hpp"

#include <algorithm>

#include "protocol/text.hpp"
#include "server/event/formats/format.hpp"

namespace pitstone {
namespace {

// Finds which of some guests could be mistaken for another of them.
class Namesakes {
 public:
  void add(const Guest& guest) {
    ++same_[guest.name_key];
    ++alike_[guest.look_key];
  }
  bool include(const Guest& guest) { return same_[guest.name_key] > 1 || alike_[guest.look_key] > 1; }

 private:
  std::unordered_map<std::string_view, int> same_;
  std::unordered_map<std::string_view, int> alike_;
};

}  // namespace

// A cleaned name has no control characters.
constexpr char name_separator = '\x1F';

std::string Guest::stored_name() const {
  std::string stored;
  for (const std::string& former : former_names) stored.append(former).push_back(name_separator);
  return stored + name;
}

void Guest::set_name(std::string_view stored) {
  former_names.clear();
  for (std::size_t end = 0; (end = stored.find(name_separator)) != std::string_view::npos;) {
    former_names.emplace_back(stored.substr(0, end));
    stored.remove_prefix(end + 1);
  }
  name = stored;
  name_key = pitstone::name_key(name);
  look_key = pitstone::look_key(name);
}

void Guest::rename(const std::string& new_name) {
  std::string new_key = pitstone::name_key(new_name);
  if (!name.empty() && new_key != name_key) former_names.push_back(name);
  // The first is the likeliest to be the one on the guest list.
  if (former_names.size() > limits::former_names) former_names.erase(former_names.begin() + 1);
  name = new_name;
  name_key = std::move(new_key);
  look_key = pitstone::look_key(name);
}

std::optional<Result> Meeting::lone_report() const {
  if (reports.south && reports.north) return std::nullopt;
  return reports.south ? reports.south : reports.north;
}

std::optional<PerSeat<int>> Meeting::stones() const {
  std::optional<PerSeat<int>> total;
  for (const GameScore& game : games) {
    // A draw that was agreed on unequal stores counts level, so its stones would falsify a pair's total.
    if (games.size() > 1 && game.result == Result::draw && game.stones.south != game.stones.north) continue;
    if (!total) total.emplace();
    for (const Seat side : both_seats) (*total)[side] += game.stones[side];
  }
  return total;
}

const Guest* Event::guest_of(const PlayerId& player) const {
  const auto found = guest_numbers.find(player);
  return found == guest_numbers.end() ? nullptr : &guest(found->second);
}

bool Event::mentions(const PlayerId& player) const {
  const auto was_theirs = [&](const Guest& guest) { return std::ranges::count(guest.earlier_players, player) > 0; };
  return guest_of(player) != nullptr || hosts.contains(player) || requests.contains(player) ||
         std::ranges::any_of(guests, was_theirs);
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

bool Event::allows_name_of(const Guest& guest) const {
  return !guest.hidden && (guest.approved || !settings.approve_names);
}

bool Event::shows_name_of(const Guest& guest) const {
  return allows_name_of(guest) && guest.state != GuestState::expected && guest.state != GuestState::removed;
}

std::vector<GuestNumber> Event::opponents_of(const Guest& guest) const {
  std::vector<GuestNumber> opponents;
  for (const MeetingNumber number : guest.meetings) {
    if (meeting(number).counts()) opponents.push_back(meeting(number).opponent_of(guest.number));
  }
  return opponents;
}

std::optional<Millis> Event::time_limit_of(const Meeting& meeting) const {
  if (!settings.time_limit || !meeting.table_number || meeting.over()) return std::nullopt;
  return meeting.called_at + *settings.time_limit;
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
  return roles;
}

bool forget_person(Event& event, const PlayerId& player) {
  bool found = false;
  for (Guest& guest : event.guests) {
    if (guest.player != player && std::ranges::count(guest.earlier_players, player) == 0) continue;
    guest.set_name({});
    guest.forgotten = guest.forgotten || guest.player == player;
    found = true;
  }
  if (const auto request = event.requests.find(player); request != event.requests.end()) {
    request->second.asker_forgotten = true;
    found = true;
  }
  if (found) update_public_names(event);
  return found;
}

void update_public_names(Event& event) {
  Namesakes all;
  Namesakes shown;
  for (const Guest& guest : event.guests) {
    all.add(guest);
    if (event.shows_name_of(guest)) shown.add(guest);
  }
  for (Guest& guest : event.guests) {
    guest.has_namesake = !guest.name.empty() && all.include(guest);
    guest.public_name = event.shows_name_of(guest) ? guest.name : "";
    // Someone who types "Sam #17" must not pass for that Sam.
    const bool ambiguous = shown.include(guest) || guest.name_key.find('#') != std::string::npos;
    if (ambiguous && !guest.public_name.empty()) guest.public_name += " #" + std::to_string(guest.number);
  }
}

}  // namespace pitstone
