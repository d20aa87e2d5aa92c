#include "server/service/notify/subscription_handler.hpp"

#include <algorithm>

#include "protocol/notifications/messages.hpp"
#include "server/service/notify/push_sender.hpp"
#include "server/service/tables/table_room.hpp"

namespace pitstone {

void SubscriptionHandler::read_own(const RequestContext& context,
                                   const std::function<void(const PushSubscription*)>& then) {
  // A limited cookie may have reached a stranger, who must not get the person's messages on their own device.
  if (context.session->limited) return context.answer(limited_device());
  context.read_store([player = context.person->id()](Store& store) { return store.subscriptions_of({player}); },
                     [context, then](const std::vector<SubscriptionRow>& rows) {
                       const auto own = std::ranges::find(rows, context.session->device, &SubscriptionRow::device);
                       then(own == rows.end() ? nullptr : &own->push);
                     });
}

void SubscriptionHandler::commit(const RequestContext& context, ContactChange change) {
  if ((!context.person->may_be_stored && !newly_stored_.take(context.session->address)) ||
      !context.person->key_changes.take(limits::key_changes, runtime_)) {
    return context.answer(slow_down("changes"));
  }
  context.commit_contact_change(std::move(change), [context] { context.answer(message::TypeOnly::ok); });
}

void SubscriptionHandler::subscribe(const RequestContext& context, const PushSubscription& wanted) {
  if (runtime_.push_sender == nullptr) {
    return context.answer(Refusal{ErrorCode::not_allowed, "This server sends no notifications.", "no_push"});
  }
  if (const auto fault = runtime_.push_sender->fault_in(wanted)) {
    return context.answer(Refusal{ErrorCode::not_allowed, *fault, "bad_subscription"});
  }
  // A page sends its subscription on every load, so there is usually nothing to store.
  read_own(context, [this, context, wanted](const PushSubscription* stored) {
    if (stored != nullptr && *stored == wanted) return context.answer(message::TypeOnly::ok);
    commit(context, SubscriptionRow{context.session->device, context.person->id(), wanted});
  });
}

void SubscriptionHandler::unsubscribe(const RequestContext& context) {
  read_own(context, [this, context](const PushSubscription* stored) {
    if (stored == nullptr) return context.answer(message::TypeOnly::ok);
    commit(context, contact_change::Unsubscribe{stored->endpoint});
  });
}

void SubscriptionHandler::check_opponent(const RequestContext& context, const TableCode& code) {
  const TableRoomPtr room = context.session->followed_table(code);
  if (!room) return context.answer(not_subscribed());
  const auto seat = room->table().seat_of(context.person->id());
  if (!seat) return context.answer(Refusal{ErrorCode::not_seated, "Only the players at this table can do that."});
  const std::shared_ptr<Person>& opponent = room->person_for(other(*seat));
  if (!opponent || runtime_.push_sender == nullptr) return context.answer(message::PushStatus{code, false});
  context.read_store([player = opponent->id()](Store& store) { return !store.subscriptions_of({player}).empty(); },
                     [context, code](bool notified) {
                       context.answer(message::PushStatus{code, notified});
                     });
}

}  // namespace pitstone
