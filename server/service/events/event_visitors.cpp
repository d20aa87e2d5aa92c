#include "server/service/events/event_visitors.hpp"

#include "server/service/events/shared_view.hpp"

namespace pitstone {

std::vector<Session*> EventVisitors::sessions() const {
  std::vector<Session*> all;
  all.reserve(visitors_.size());
  for (const auto& [session, visitor] : visitors_) all.push_back(session);
  return all;
}

const EventVisitors::SharedView& EventVisitors::refresh(VisitorViews& views, const request::ViewEvent& wanted) {
  best_meeting_ = views.best_meeting();
  SharedView& kept = latest_[wanted];
  replace_if_different(kept, views.view(wanted));
  return kept;
}

std::string EventVisitors::first_message(Session& session, EventViews& views, const WatchCode& code, Millis now) {
  VisitorViews visitor_views(views, code, best_meeting_);
  Visitor& visitor = visitors_.at(&session);
  visitor.last_sent = refresh(visitor_views, visitor_views.simplified(visitor.wanted));
  return encode(message::EventView{visitor.last_sent.get(), now});
}

void EventVisitors::send_changed_views(EventViews& views, const WatchCode& code, Millis now) {
  // A view that no visitor holds is no longer needed.
  std::erase_if(latest_, [](const auto& kept) { return kept.second.use_count() == 1; });
  VisitorViews visitor_views(views, code, best_meeting_);
  struct Built {
    SharedView view;
    Frame frame;  // It is null until some visitor needs it.
  };
  std::map<request::ViewEvent, Built> built;
  for (auto& [session, visitor] : visitors_) {
    // A slow link would fill with views that are out of date. Its turn comes again once it has sent what it has.
    if (session->is_backed_up()) continue;
    const request::ViewEvent wanted = visitor_views.simplified(visitor.wanted);
    auto& [view, frame] = built[wanted];
    if (!view) view = refresh(visitor_views, wanted);
    if (view == visitor.last_sent) continue;
    if (!frame) frame = to_frame(encode(message::EventView{view.get(), now}));
    visitor.last_sent = view;
    session->send_as_one_of(visitors_.size(), frame);
  }
}

}  // namespace pitstone
