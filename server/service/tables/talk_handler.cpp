#include "server/service/tables/talk_handler.hpp"

#include "server/event/refusals.hpp"
#include "server/service/events/event_room.hpp"
#include "server/service/tables/table_room.hpp"

namespace pitstone {

void relay_talk(const RequestContext& context, const request::Talk& talk) {
  Runtime& runtime = context.session->runtime;
  const TableRoomPtr room = context.session->followed_table(talk.table);
  if (!room) return context.answer(not_subscribed());
  auto seat = room->table().seat_of(context.person->id());
  if (room->event) {
    const Event& event = room->event->event();
    if (!event.settings.talk) {
      return context.answer(Refusal{ErrorCode::not_allowed, "The host has turned table talk off.", "talk_off"});
    }
    const Guest* guest = event.guest_of(context.person->id());
    if (guest != nullptr && guest->state == GuestState::removed) return context.answer(removed_by_host());
    // A finished game keeps the phone that played it, even if the guest has since moved to another phone.
    if (guest == nullptr) seat.reset();
  }
  const bool reaction = is<Reaction>(talk.words);
  if (!seat && !reaction) return context.answer(Refusal{ErrorCode::not_seated, "Only the players can send messages."});
  if (!context.person->talk.take(limits::talk, runtime) ||
      (!seat && !room->watchers_reactions.take(limits::crowd_reactions, runtime))) {
    return context.answer(Refusal{ErrorCode::rate_limited, "That is a lot of talk. Wait a moment.", "talk"});
  }

  const Frame frame = to_frame(encode(message::Talk{talk.table, seat, context.person->id(), talk.words}));
  context.answer_encoded(*frame);
  runtime.cluster->send_notice(reaction ? Notice::Kind::reaction : Notice::Kind::talk, talk.table, {*frame});
  if (reaction) {
    room->send_to_all(frame, context.session.get());
  } else {
    room->send_to_players(frame, context.session.get());
  }
}

}  // namespace pitstone
