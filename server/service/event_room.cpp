#include "server/service/event_room.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "protocol/encode.hpp"
#include "server/service/secrets.hpp"

namespace pitstone {

Requester asker_of(const Call& call, const request::AsHost& host) {
  return {.player = call.person->id(),
          .name = call.person->row.name,
          .shown_secret = hash_of(host.secret.value_or("")),
          .as_person = !host.secret && !call.session->limited};
}

// One pass over some followers. A shared part is made at most once, and keeps its address while it stays the same.
class EventRoom::Telling {
 public:
  Telling(EventRoom& room, Scene scene) : room_(room), scene_(scene), views_(room.event_, room.attendance, scene.now) {
    renew(room_.latest_.about, views_.about(scene_.addresses));
  }

  // Says whether anything is new to them.
  bool update(Follower& follower) {
    Told now{.about = room_.latest_.about};
    if (follower.view == View::wall) now.wall = wall();
    if (follower.view == View::desk) now.desk = desk();
    if (follower.view != View::guest || follower.wants_bracket) now.bracket = bracket(follower.view == View::desk);
    const Guest* guest = room_.event_.guest_of(follower.session->person->id());
    if (guest != nullptr && follower.view != View::wall) now.you = views_.own_part(*guest);
    if (follower.view != View::wall) now.claims = views_.claims_of(follower.session->person->id());

    const Told& told = follower.told;
    if (now.about == told.about && now.wall == told.wall && now.desk == told.desk && now.you == told.you &&
        now.claims == told.claims && now.bracket == told.bracket)
      return false;
    follower.told = std::move(now);
    return true;
  }

  // After update().
  [[nodiscard]] std::string text_for(const Follower& follower, const std::string& host_secret = {}) const {
    const Told& told = follower.told;
    return encode(message::Event{told.about.get(), room_.event_.seq, told.you ? &*told.you : nullptr, told.wall.get(),
                                 told.desk.get(), host_secret, room_.event_.time(scene_.now), told.claims,
                                 told.bracket.get()});
  }

 private:
  template <class Part>
  static void renew(std::shared_ptr<const Part>& kept, Part fresh) {
    if (!kept || *kept != fresh) kept = std::make_shared<const Part>(std::move(fresh));
  }

  const std::shared_ptr<const message::Wall>& wall() {
    if (!std::exchange(wall_made_, true)) renew(room_.latest_.wall, views_.wall());
    return room_.latest_.wall;
  }

  const std::shared_ptr<const message::Desk>& desk() {
    if (!std::exchange(desk_made_, true)) renew(room_.latest_.desk, views_.desk(scene_.addresses, room_.tests_));
    return room_.latest_.desk;
  }

  const std::shared_ptr<const message::Bracket>& bracket(bool for_desk) {
    auto& kept = for_desk ? room_.latest_desk_bracket_ : room_.latest_.bracket;
    if (std::exchange(for_desk ? desk_bracket_made_ : bracket_made_, true)) return kept;
    if (auto fresh = views_.bracket(for_desk)) {
      renew(kept, std::move(*fresh));
    } else {
      kept.reset();
    }
    return kept;
  }

  EventRoom& room_;
  Scene scene_;
  EventViews views_;
  bool wall_made_ = false;
  bool desk_made_ = false;
  bool bracket_made_ = false;
  bool desk_bracket_made_ = false;
};

template <class Test>
void EventRoom::send_away(CloseReason reason, Millis now, const Session* except, const Test& test) {
  const Frame frame = to_frame(encode(message::EventClosed{event_.code, reason}));
  std::vector<Session*> leaving;
  for (const Follower& follower : followers_) {
    if (test(follower)) leaving.push_back(follower.session);
  }
  for (Session* session : leaving) {
    if (session != except) session->send(frame);
    unfollow(*session, now);
  }
}

void EventRoom::set_event(Event event, Millis now, const Session* except) {
  const bool replaced = event.secret_hash != event_.secret_hash;
  event_ = std::move(event);
  guests_owed = overviews_owed = true;
  std::erase_if(news, [&](const auto& table) { return event_.meeting(table.second.meeting).over(); });
  if (!replaced) return;
  send_away(CloseReason::replaced, now, except, [](const Follower& follower) { return follower.view == View::desk; });
}

void EventRoom::note(const Table& table) {
  const Meeting& meeting = event_.meeting(table.setup.booking->meeting);
  if (meeting.over() || meeting.tables.back() != table.code) return;
  TableProgress& known = news[table.code];
  const TableProgress fresh = progress_of(table);
  stirred = stirred || fresh.seated != known.seated || fresh.ending;
  known = fresh;
}

void EventRoom::forget(const PlayerId& player) {
  forget_person(working, player);
  if (forget_person(event_, player)) stirred = guests_owed = overviews_owed = true;
}

void EventRoom::erase_name(const PlayerId& player, const std::string& name) {
  for (Event* copy : {&event_, &working}) {
    const Guest* guest = copy->guest_of(player);
    if (guest == nullptr || (guest->name != name && std::ranges::count(guest->former_names, name) == 0)) continue;
    copy->guest(guest->number).set_name({});
    update_public_names(*copy);
    guests_owed = overviews_owed = true;
  }
}

void EventRoom::close(Millis now, const Session* except) {
  send_away(CloseReason::deleted, now, except, [](const Follower& /*follower*/) { return true; });
  deleted = true;
  // Its tables may linger with their watchers.
  for (Guest& guest : event_.guests) guest.set_name({});
  update_public_names(event_);
}

EventRoom::Follower* EventRoom::follower_for(const Session& session) {
  const auto found = std::ranges::find(followers_, &session, &Follower::session);
  return found == followers_.end() ? nullptr : &*found;
}

void EventRoom::follow(Session& session, View view, Millis now) {
  if (const Follower* known = follower_for(session)) {
    if (known->view == view || (known->view == View::desk && view == View::guest)) return;
    unfollow(session, now);
  }
  followers_.push_back({&session, view});
  session.events.push_back(shared_from_this());
  if (view != View::wall) {
    attendance.arrive(session.person->id());
    session.common.peers.arrive(event_.code, session.person->id());
  }
  stirred = guests_owed = overviews_owed = true;
}

void EventRoom::set_wants_bracket(const Session& session, bool wanted) {
  if (Follower* follower = follower_for(session)) follower->wants_bracket = wanted;
}

bool EventRoom::is_wall(const Session& session) const {
  return std::ranges::any_of(followers_,
                             [&](const Follower& one) { return one.session == &session && one.view == View::wall; });
}

void EventRoom::unfollow(Session& session, Millis now) {
  const Follower* follower = follower_for(session);
  if (follower == nullptr) return;
  if (follower->view != View::wall) {
    attendance.depart(session.person->id(), event_, now);
    session.common.peers.depart(event_.code, session.person->id());
  }
  followers_.erase(followers_.begin() + (follower - followers_.data()));
  guests_owed = overviews_owed = true;
  std::erase_if(session.events, [&](const EventRoomPtr& room) { return room.get() == this; });
}

void EventRoom::note_elsewhere(const PlayerId& player, bool there, Millis now) {
  there ? attendance.arrive(player) : attendance.depart(player, event_, now);
  stirred = guests_owed = overviews_owed = true;
}

void EventRoom::count_test() {
  tests_ = std::min(tests_, std::numeric_limits<int>::max() - 1) + 1;
  overviews_owed = true;
}

bool EventRoom::has_all_its_watchers() const {
  const auto only_watches = [&](const Follower& follower) {
    return follower.view != View::desk && event_.guest_of(follower.session->person->id()) == nullptr;
  };
  return followers_.size() >= limits::event_watchers &&
         std::cmp_greater_equal(std::ranges::count_if(followers_, only_watches), limits::event_watchers);
}

std::string EventRoom::view_for(Session& session, Scene scene, const std::string& host_secret) {
  Follower& follower = *follower_for(session);
  Telling telling(*this, scene);
  telling.update(follower);
  return telling.text_for(follower, host_secret);
}

void EventRoom::tell_guests(Scene scene) {
  Telling telling(*this, scene);
  for (Follower& follower : followers_) {
    if (follower.view == View::guest && telling.update(follower)) {
      follower.session->send(to_frame(telling.text_for(follower)));
    }
  }
}

void EventRoom::tell_walls_and_desks(Scene scene) {
  Telling telling(*this, scene);
  Frame for_walls;
  for (Follower& follower : followers_) {
    if (follower.view == View::guest || !telling.update(follower)) continue;
    if (follower.view == View::wall && !for_walls) for_walls = to_frame(telling.text_for(follower));
    follower.session->send(follower.view == View::wall ? for_walls : to_frame(telling.text_for(follower)));
  }
}

}  // namespace pitstone
