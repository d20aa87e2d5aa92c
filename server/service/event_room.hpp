// An event in memory, with its audience: who follows it, and what each of them is told.
#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "protocol/events/requests.hpp"
#include "server/event/decide.hpp"
#include "server/event/table_sync.hpp"
#include "server/event/views.hpp"
#include "server/service/session.hpp"

namespace pitstone {

class EventRoom : public std::enable_shared_from_this<EventRoom> {
 public:
  enum class View : std::uint8_t { guest, desk, wall };

  // A command that waits for the event's next commit.
  struct Errand {
    Call call;
    request::EventCommand command;
    int conflicts = 0;
  };

  EventRoom(Event event, Millis now) : working(event), attendance(now), event_(std::move(event)) {}

  // As stored.
  [[nodiscard]] const Event& event() const { return event_; }
  // Also closes the desks, if the secret is no longer the one that opened them.
  void set_event(Event event, Millis now, const Session* except = nullptr);
  // These change every copy of the event, since a commit may be under way.
  void forget(const PlayerId& player);
  // Only if that is their name as a guest.
  void erase_name(const PlayerId& player, const std::string& name);

  // Keeps what one of its tables has stored, for the event's next decision.
  void note(const Table& table);

  // A desk that asks as a guest stays a desk.
  void follow(Session& session, View view, Millis now);
  // A bracket changes with the whole room, so a guest is sent it only while they look at it.
  void set_wants_bracket(const Session& session, bool wanted);
  void unfollow(Session& session, Millis now);
  // For someone who has come to it, or left it, on the other nodes.
  void note_elsewhere(const PlayerId& player, bool there, Millis now);
  void count_test();
  [[nodiscard]] bool deserted() const { return followers_.empty(); }
  [[nodiscard]] bool has_all_its_watchers() const;
  [[nodiscard]] bool is_wall(const Session& session) const;
  // Tells everyone but `except`, and lets them go.
  void close(Millis now, const Session* except);

  // What the views need from outside the event.
  struct Scene {
    Millis now{};
    const std::vector<std::string>& addresses;
  };
  // The session's `event` message, which it is then not sent again.
  std::string view_for(Session& session, Scene scene, const std::string& host_secret = {});
  // Each tells those whose view has changed.
  void tell_guests(Scene scene);
  void tell_walls_and_desks(Scene scene);

  // The rest is for those who run the event.
  Event working;  // The same as event(), except while a commit is being made, or if it is `outdated`.
  Attendance attendance;
  ProgressByTable news;
  std::vector<std::weak_ptr<Room>> tables;  // Those in memory.
  std::deque<Errand> errands;
  bool outdated = false;
  bool busy = false;
  bool doubtful = false;  // The store may be ahead of us: a commit failed or lost a race.
  bool deleted = false;
  bool stirred = true;  // Something has happened that the event has not yet looked at.
  bool guests_owed = false;
  bool overviews_owed = false;
  Millis kept_up_at{};
  Millis guests_told_at{};
  Millis overviews_told_at{};
  Millis used_at{};

 private:
  // Shared, since a crowd has mostly been told the same.
  struct Told {
    std::shared_ptr<const message::EventOverview> about;
    std::optional<message::GuestView> you;
    message::PlaceClaims claims;
    std::shared_ptr<const message::Wall> wall;
    std::shared_ptr<const message::Desk> desk;
    std::shared_ptr<const message::Bracket> bracket;
  };
  struct Follower {
    Session* session{};
    View view{};
    Told told;
    bool wants_bracket = false;
  };
  class Telling;

  Follower* follower_for(const Session& session);
  template <class Test>
  void send_away(CloseReason reason, Millis now, const Session* except, const Test& test);

  Event event_;
  std::vector<Follower> followers_;
  Told latest_;
  std::shared_ptr<const message::Bracket> latest_desk_bracket_;
  int tests_ = 0;
};

using EventRoomPtr = std::shared_ptr<EventRoom>;

// Who makes a host's request, and by what right.
Requester asker_of(const Call& call, const request::AsHost& host);

}  // namespace pitstone
