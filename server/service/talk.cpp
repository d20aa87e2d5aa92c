#include "server/service/talk.hpp"

#include "server/event/refusals.hpp"
#include "server/service/room.hpp"

namespace pitstone {

void pass_on_talk(const Call& call, const request::Talk& talk, const Surroundings& world) {
  const auto room = call.session->subscription(talk.table);
  if (!room) return call.answer(not_subscribed());
  if (room->event && !room->event->event().settings.talk)
    return call.answer(Refusal{ErrorCode::not_allowed, "The host has turned table talk off.", "talk_off"});
  auto seat = room->table().seat_of(call.person->id());
  if (room->event) {
    const Guest* guest = room->event->event().guest_of(call.person->id());
    if (guest != nullptr && guest->state == GuestState::removed) return call.answer(removed_by_host());
    // A finished game keeps the phone that played it, though its guest's place may since have gone to another.
    if (guest == nullptr) seat.reset();
  }
  const bool reaction = std::holds_alternative<Reaction>(talk.words);
  if (!seat && !reaction) return call.answer(Refusal{ErrorCode::not_seated, "Only the players can send messages."});
  if (!call.person->talk.take(limits::talk, world) ||
      (!seat && !room->crowd_reactions.take(limits::crowd_reactions, world))) {
    return call.answer(Refusal{ErrorCode::rate_limited, "That is a lot of talk. Wait a moment.", "talk"});
  }

  const Frame frame = to_frame(encode(message::Talk{talk.table, seat, call.person->id(), talk.words}));
  call.answer_encoded(*frame);
  std::string notice;
  add_notice(notice, reaction ? Notice::Kind::reaction : Notice::Kind::talk, talk.table, {*frame});
  call.session->common.peers.remark(notice);
  if (reaction) {
    room->tell_all(frame, call.session.get());
  } else {
    room->tell_players(frame, call.session.get());
  }
}

}  // namespace pitstone
