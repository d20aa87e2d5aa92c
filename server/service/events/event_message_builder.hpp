// Builds the `event` message for each follower in one pass, and says whether it differs from the last one they were
// sent. A part that followers share is built at most once in a pass, and keeps its address for as long as it stays the
// same.
#pragma once

#include "server/service/events/event_room.hpp"

namespace pitstone {

class EventMessageBuilder {
 public:
  EventMessageBuilder(EventRoom& room, Millis now, const std::vector<std::string>& addresses);

  // Each encodes a message and notes it as the follower's last, so the caller must send it. The first gives null if the
  // follower's view is as it was.
  Frame next_if_changed(EventFollower& follower);
  std::string next(EventFollower& follower, const std::string& host_secret);
  EventViews& views() { return views_; }

 private:
  EventMessageParts parts_for(const EventFollower& follower);
  const std::shared_ptr<const message::Bracket>& bracket(bool for_desk);
  [[nodiscard]] std::string encode_for(const EventFollower& follower, const EventMessageParts& parts,
                                       const std::string& host_secret = {}) const;
  void note_sent(EventFollower& follower, EventMessageParts parts) const;

  EventRoom& room_;
  Millis now_;
  const std::vector<std::string>& addresses_;
  EventViews views_;
  // Walls that were last sent the same get the same again, so that is encoded once.
  std::vector<std::pair<EventFollower, Frame>> wall_frames_;
  bool wall_built_ = false;
  bool desk_built_ = false;
  bool bracket_built_ = false;
  bool desk_bracket_built_ = false;
};

}  // namespace pitstone
