#include "server/service/room.hpp"

#include <algorithm>
#include <utility>

#include "server/table/views.hpp"

namespace pitstone {

void Room::set_table(Table table, const People& people) {
  table_ = std::move(table);
  for (const Seat seat : both_seats) {
    const PlayerId* holder = table_.holder(seat);
    if (holder == nullptr || (seated_[seat] && seated_[seat]->id() == *holder)) continue;
    seated_[seat] = people.find(*holder);
    turnout_.away_since[seat].reset();
  }
}

PerSeat<bool> Room::gone() const {
  return {seated_.south && seated_.south->forgotten(), seated_.north && seated_.north->forgotten()};
}

bool Room::update_event_view() {
  const auto before =
      std::exchange(event_view_, std::make_unique<message::TableEvent>(table_event_view(event->event(), table_)));
  return before && *before != *event_view_;
}

void Room::add(Session& session) {
  audience_.push_back(&session);
  ++connections_[session.person->id()];
  session.common.peers.arrive(table_.code, session.person->id());
  for (const Seat seat : both_seats) {
    if (table_.holds(session.person->id(), seat)) seated_[seat] = session.person;
  }
}

void Room::remove(Session& session) {
  std::erase(audience_, &session);
  if (--connections_[session.person->id()] == 0) connections_.erase(session.person->id());
  session.common.peers.depart(table_.code, session.person->id());
}

void Room::note_elsewhere(const PlayerId& player, bool there) {
  if ((connections_[player] += there ? 1 : -1) == 0) connections_.erase(player);
}

void Room::dismiss_audience() {
  connections_.clear();
  for (Session* session : std::exchange(audience_, {})) {
    session->common.peers.depart(table_.code, session->person->id());
    std::erase_if(session->subscriptions, [this](const auto& room) { return room.get() == this; });
  }
}

std::size_t Room::watching() const {
  const bool south = has_player_in(Seat::south);
  const bool north = has_player_in(Seat::north) && !table_.local();
  return connections_.size() - (south ? 1 : 0) - (north ? 1 : 0);
}

bool Room::update_presence(Millis now) {
  const Turnout before = turnout_;
  for (const Seat seat : both_seats) {
    std::optional<Millis>& since = turnout_.away_since[seat];
    since = !table_.holder(seat) || is_here(seat) ? std::nullopt : std::optional(since.value_or(now));
  }
  turnout_.watching = watching();
  turnout_.claim_opens_at = claim_opens_at(table_, turnout_.away_since);
  turnout_.invitation_opens_at = invitation_opens_at(table_, turnout_.away_since);
  return turnout_ != before;
}

message::Presence Room::presence(Millis now) const {
  const bool both_remain = !gone().south && !gone().north;
  const auto wait_until = [&](std::optional<Millis> time) {
    return time ? std::optional(std::max(*time - now, Millis(0))) : std::nullopt;
  };
  return {.table = table_.code,
          .here = {is_here(Seat::south), is_here(Seat::north)},
          .watching = turnout_.watching,
          .claim_in = wait_until(turnout_.claim_opens_at),
          .invite_in = wait_until(both_remain ? turnout_.invitation_opens_at : std::nullopt)};
}

void Room::name(message::Seats& seats) const {
  for (const Seat seat : both_seats) {
    if (seats[seat] && seated_[seat]) seats[seat]->name = seated_[seat]->row.name;
    if (seats[seat]) seats[seat]->gone = gone()[seat];
    if (const auto level = table_.bot_in(seat)) seats[seat]->name = bot_name(*level);
  }
}

void Room::personalise(message::Table& view, const Person* viewer) const {
  view.you = viewer != nullptr ? role_of(view.seats, viewer->id()) : std::nullopt;
  view.reclaim = viewer != nullptr ? table_.reclaimable_by(viewer->id()) : std::nullopt;
  view.requests = requests_seen_by(table_, viewer != nullptr ? viewer->id() : PlayerId());
  if (!view.event) return;
  view.event->reserved.reset();
  for (const Seat seat : both_seats) {
    if (viewer != nullptr && table_.setup.booking->players[seat] == viewer->id()) view.event->reserved = seat;
  }
}

message::Table Room::snapshot(ClockReading clock, const Person* viewer) const {
  message::Table view = table_view(table_, clock.now, clock.paused);
  view.presence = presence(clock.now);
  view.link_key = link_key;
  name(view.seats);
  if (event) {
    // Their own names may be ones that the host has not approved, or has changed.
    view.event = table_event_view(event->event(), table_);
    for (const Seat seat : both_seats) {
      if (view.seats[seat]) view.seats[seat]->name = view.event->guests[seat].name;
    }
  }
  personalise(view, viewer);
  return view;
}

message::TableItem Room::item(const Person& viewer) const {
  message::TableItem item = summarise(table_).item;
  name(item.seats);
  item.you = role_of(item.seats, viewer.id());
  item.watching = turnout_.watching;
  return item;
}

bool Room::is_player(const Session& session) const {
  return session.person == seated_.south || session.person == seated_.north;
}

void Room::tell_watcher(const Session& session, const Frame& frame) const {
  if (audience_.size() <= limits::watchers_told_at_once) return session.send(frame);
  if (session.link != nullptr) session.link->send_soon(frame);
}

void Room::tell_players(const Frame& frame, const Session* except) const {
  for (const Session* session : audience_) {
    if (session != except && is_player(*session)) session->send(frame);
  }
}

void Room::tell_all(const Frame& frame, const Session* except) const {
  tell_players(frame, except);
  for (const Session* session : audience_) {
    if (session != except && !is_player(*session)) tell_watcher(*session, frame);
  }
}

void Room::tell_table(ClockReading clock, const Session* except) const {
  if (std::ranges::all_of(audience_, [&](const Session* session) { return session == except; })) return;
  message::Table view = snapshot(clock, nullptr);
  std::vector<const Session*> watchers;
  for (const Session* session : audience_) {
    if (session == except) continue;
    personalise(view, session->person.get());
    if (view.you || view.reclaim || !view.requests.empty() || (view.event && view.event->reserved)) {
      session->send(to_frame(encode(view)));
    } else {
      watchers.push_back(session);
    }
  }
  if (watchers.empty()) return;
  personalise(view, nullptr);
  const Frame frame = to_frame(encode(view));
  for (const Session* session : watchers) tell_watcher(*session, frame);
}

void Room::tell_presence(Millis now) const { tell_all(to_frame(encode(presence(now))), nullptr); }

}  // namespace pitstone
