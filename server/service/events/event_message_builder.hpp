// Builds the `event` message for each follower in one pass, and says whether it differs from the last one they were
// sent. A part that followers share is built at most once in a pass, and keeps its address for as long as it stays the
// same.
#pragma once

#include "server/service/events/event_room.hpp"

namespace pitstone {

class EventMessageBuilder {
 public:
  EventMessageBuilder(EventRoom& room, Millis now, const std::vector<std::string>& addresses);

  // Brings `follower.last_sent` up to date, and returns whether it changed.
  bool update(EventFollower& follower);
  // Encodes `follower.last_sent`.
  [[nodiscard]] std::string encode_for(const EventFollower& follower, const std::string& host_secret = {}) const;

 private:
  const std::shared_ptr<const message::Bracket>& bracket(bool for_desk);

  EventRoom& room_;
  Millis now_;
  const std::vector<std::string>& addresses_;
  EventViews views_;
  bool wall_built_ = false;
  bool desk_built_ = false;
  bool bracket_built_ = false;
  bool desk_bracket_built_ = false;
};

}  // namespace pitstone
