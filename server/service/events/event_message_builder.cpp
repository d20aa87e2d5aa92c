#include "server/service/events/event_message_builder.hpp"

#include <utility>

#include "protocol/events/list_changes.hpp"
#include "server/service/events/shared_view.hpp"

namespace pitstone {

EventMessageBuilder::EventMessageBuilder(EventRoom& room, Millis now, const std::vector<std::string>& addresses)
    : room_(room), now_(now), addresses_(addresses), views_(room.views()) {
  replace_if_different(room_.latest_parts.about, views_.about(addresses_, room_.watch_code));
  room_.guest_pasts.note(views_.adjustments());
}

Frame EventMessageBuilder::next_if_changed(EventFollower& follower) {
  EventMessageParts parts = parts_for(follower);
  if (parts == follower.last_sent) return nullptr;
  const auto gets_the_same = [&](const auto& known) {
    const EventFollower& wall = known.first;
    if (follower.page != EventPage::wall || wall.wants_changes != follower.wants_changes) return false;
    return !wall.wants_changes || (wall.last_sent == follower.last_sent && wall.last_sent_at == follower.last_sent_at);
  };
  const auto known = std::ranges::find_if(wall_frames_, gets_the_same);
  Frame frame = known != wall_frames_.end() ? known->second : to_frame(encode_for(follower, parts));
  if (known == wall_frames_.end() && follower.page == EventPage::wall) wall_frames_.emplace_back(follower, frame);
  note_sent(follower, std::move(parts));
  return frame;
}

std::string EventMessageBuilder::next(EventFollower& follower, const std::string& host_secret) {
  EventMessageParts parts = parts_for(follower);
  std::string encoded = encode_for(follower, parts, host_secret);
  note_sent(follower, std::move(parts));
  return encoded;
}

EventMessageParts EventMessageBuilder::parts_for(const EventFollower& follower) {
  EventMessageParts& latest = room_.latest_parts;
  EventMessageParts parts{.about = latest.about};
  if (follower.page == EventPage::wall) {
    if (!std::exchange(wall_built_, true)) replace_if_different(latest.wall, views_.wall());
    parts.wall = latest.wall;
  } else {
    const PlayerId& player = follower.session->person->id();
    if (const Guest* guest = room_.event().guest_of(player))
      parts.you = views_.own_part(*guest, room_.guest_pasts.of(*guest, views_));
    parts.claims = views_.claims_of(player);
  }
  if (follower.page == EventPage::desk) {
    if (!std::exchange(desk_built_, true))
      replace_if_different(latest.desk, views_.desk(addresses_, room_.phone_tests()));
    parts.desk = latest.desk;
  }
  if (follower.page != EventPage::guest || follower.wants_bracket)
    parts.bracket = bracket(follower.page == EventPage::desk);
  return parts;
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

std::string EventMessageBuilder::encode_for(const EventFollower& follower, const EventMessageParts& parts,
                                            const std::string& host_secret) const {
  const auto message_of = [&](const EventMessageParts& of, Millis sent_at) {
    return message::Event{of.about.get(), room_.event().seq, of.you ? &*of.you : nullptr,
                          of.wall.get(),  of.desk.get(),     host_secret,
                          sent_at,        of.claims,         of.bracket.get()};
  };
  const message::Event latest = message_of(parts, room_.event().time(now_));
  if (!follower.wants_changes) return encode(latest);
  return encode_as_changes(message_of(follower.last_sent, follower.last_sent_at), latest);
}

void EventMessageBuilder::note_sent(EventFollower& follower, EventMessageParts parts) const {
  follower.last_sent = std::move(parts);
  follower.last_sent_at = room_.event().time(now_);
}

}  // namespace pitstone
