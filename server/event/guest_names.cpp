// Guests' names: how they are stored, shown and erased, and how they are matched against a guest list.
#include <algorithm>
#include <utility>

#include "protocol/people/name_keys.hpp"
#include "server/event/decide.hpp"

namespace pitstone {
namespace {

// Counts names, to find the guests who could be mistaken for one another.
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

// This cannot appear in a name, because cleaning a name removes control characters.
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
  // Keep the oldest name, which is the likeliest to be the one on the guest list.
  if (former_names.size() > limits::former_names) former_names.erase(former_names.begin() + 1);
  name = new_name;
  name_key = std::move(new_key);
  look_key = pitstone::look_key(name);
}

bool Event::allows_name_of(const Guest& guest) const {
  return !guest.hidden && (guest.approved || !settings.approve_names);
}

bool Event::shows_name_of(const Guest& guest) const {
  return allows_name_of(guest) && guest.state != GuestState::expected && guest.state != GuestState::removed;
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

bool shown_names_changed(const Event& event) {
  return std::ranges::any_of(event.guests, [&](const Guest& guest) {
    return guest.public_name.empty() == (event.shows_name_of(guest) && !guest.name.empty());
  });
}

bool update_public_names(Event& event) {
  bool changed = false;
  Namesakes all;
  Namesakes shown;
  for (const Guest& guest : event.guests) {
    all.add(guest);
    if (event.shows_name_of(guest)) shown.add(guest);
  }
  for (Guest& guest : event.guests) {
    guest.has_namesake = !guest.name.empty() && all.include(guest);
    const std::string before = std::exchange(guest.public_name, event.shows_name_of(guest) ? guest.name : "");
    // Someone who types "Sam #17" must not pass for that Sam.
    const bool ambiguous = shown.include(guest) || guest.name_key.find('#') != std::string::npos;
    if (ambiguous && !guest.public_name.empty()) guest.public_name += " #" + std::to_string(guest.number);
    changed = changed || (guest.public_name != before && !guest.meetings.empty());
  }
  return changed;
}

// Each guest matches at most one name on the list. A renamed guest is matched by their oldest name first, because their
// new name may belong to someone else on the list.
std::vector<message::ListedName> match_guest_list(const Event& event, const std::vector<std::string>& names) {
  std::vector<message::ListedName> listed;
  std::multimap<std::string, std::size_t> unclaimed;
  listed.reserve(names.size());
  for (const std::string& name : names) {
    unclaimed.emplace(name_key(name), listed.size());
    listed.push_back({name, true});
  }
  const auto claim = [&](const std::string& key) {
    const auto found = unclaimed.lower_bound(key);
    if (found == unclaimed.end() || found->first != key) return false;
    listed[found->second].added = false;
    unclaimed.erase(found);
    return true;
  };
  for (const Guest& guest : event.guests) {
    if (guest.former_names.empty()) claim(guest.name_key);
  }
  for (const Guest& guest : event.guests) {
    const auto claim_former = [&](const std::string& former) { return claim(name_key(former)); };
    if (!guest.former_names.empty() && std::ranges::none_of(guest.former_names, claim_former)) claim(guest.name_key);
  }
  return listed;
}

}  // namespace pitstone
