#include "server/service/events/event_message_builder.hpp"

#include <utility>

namespace pitstone {
namespace {

template <class Part>
void replace_if_different(std::shared_ptr<const Part>& kept, Part built) {
  if (!kept || *kept != built) kept = std::make_shared<const Part>(std::move(built));
}

}  // namespace

EventMessageBuilder::EventMessageBuilder(EventRoom& room, Millis now, const std::vector<std::string>& addresses)
    : room_(room), now_(now), addresses_(addresses), views_(room.event(), room.attendance, now) {
  replace_if_different(room_.latest_parts.about, views_.about(addresses_));
}

bool EventMessageBuilder::update(EventFollower& follower) {
  EventMessageParts& latest = room_.latest_parts;
  EventMessageParts parts{.about = latest.about};
  if (follower.page == EventPage::wall) {
    if (!std::exchange(wall_built_, true)) replace_if_different(latest.wall, views_.wall());
    parts.wall = latest.wall;
  } else {
    const PlayerId& player = follower.session->person->id();
    if (const Guest* guest = room_.event().guest_of(player)) parts.you = views_.own_part(*guest);
    parts.claims = views_.claims_of(player);
  }
  if (follower.page == EventPage::desk) {
    if (!std::exchange(desk_built_, true))
      replace_if_different(latest.desk, views_.desk(addresses_, room_.phone_tests()));
    parts.desk = latest.desk;
  }
  if (follower.page != EventPage::guest || follower.wants_bracket)
    parts.bracket = bracket(follower.page == EventPage::desk);

  if (parts == follower.last_sent) return false;
  follower.last_sent = std::move(parts);
  return true;
}

// The desk has a bracket of its own, since it shows names that are hidden from everyone else.
const std::shared_ptr<const message::Bracket>& EventMessageBuilder::bracket(bool for_desk) {
  auto& kept = for_desk ? room_.latest_desk_bracket : room_.latest_parts.bracket;
  if (std::exchange(for_desk ? desk_bracket_built_ : bracket_built_, true)) return kept;
  if (auto built = views_.bracket(for_desk)) {
    replace_if_different(kept, std::move(*built));
  } else {
    kept.reset();
  }
  return kept;
}

std::string EventMessageBuilder::encode_for(const EventFollower& follower, const std::string& host_secret) const {
  const EventMessageParts& parts = follower.last_sent;
  return encode(message::Event{parts.about.get(), room_.event().seq, parts.you ? &*parts.you : nullptr,
                               parts.wall.get(), parts.desk.get(), host_secret, room_.event().time(now_), parts.claims,
                               parts.bracket.get()});
}

}  // namespace pitstone
