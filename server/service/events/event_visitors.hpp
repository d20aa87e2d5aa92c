// The connections that watch an event from outside, each with the one view that its screen shows. A view is built and
// encoded once for all who want it, and sent only when it has changed.
#pragma once

#include <map>
#include <unordered_map>

#include "server/event/visitor_view.hpp"
#include "server/service/sessions/session.hpp"

namespace pitstone {

class EventVisitors {
 public:
  void add(Session& session, const request::ViewEvent& wanted) { visitors_[&session] = {wanted}; }
  void remove(Session& session) {
    visitors_.erase(&session);
    if (visitors_.empty()) latest_.clear();
  }
  [[nodiscard]] std::size_t size() const { return visitors_.size(); }
  [[nodiscard]] std::vector<Session*> sessions() const;

  // Encodes the visitor's view and notes it as their last, so the caller must send it. `now` is by the event's clock.
  std::string first_message(Session& session, EventViews& views, const WatchCode& code, Millis now);
  void send_changed_views(EventViews& views, const WatchCode& code, Millis now);

 private:
  using SharedView = std::shared_ptr<const message::VisitorView>;
  struct Visitor {
    request::ViewEvent wanted;
    SharedView last_sent;
  };

  const SharedView& refresh(VisitorViews& views, const request::ViewEvent& wanted);

  std::unordered_map<Session*, Visitor> visitors_;
  std::map<request::ViewEvent, SharedView> latest_;
  std::optional<MeetingNumber> best_meeting_;
};

}  // namespace pitstone
