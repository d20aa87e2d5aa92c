// The last step of every change to an event, after it has been stored: answers the commands that made it, and sends new
// views to the guests, walls, desks and visitors, and to the event's tables.
#pragma once

#include "server/service/clubs/club_handler.hpp"
#include "server/service/events/event_batch_decider.hpp"
#include "server/service/runtime/reachable_addresses.hpp"
#include "server/service/tables/automatic_changes.hpp"

namespace pitstone {

class EventPublisher {
 public:
  EventPublisher(Runtime& runtime, AutomaticChanges& automatic_changes, ReachableAddresses& addresses,
                 ClubHandler& clubs)
      : runtime_(runtime), automatic_changes_(automatic_changes), addresses_(addresses), clubs_(clubs) {}

  // Unless the command was refused, its connection follows the event from now on.
  void answer(const QueuedEventCommand& command, const EventRoomPtr& room, const EventCommandResult& result);
  void answer_with_view(const RequestContext& context, const EventRoomPtr& room, EventPage page,
                        const std::string& host_secret = {});

  // Sends each follower their view, if it has changed. A large event is published less often than a small one, and a
  // call that comes too soon does nothing, so this is also called on every tick.
  void publish(const EventRoomPtr& room);

 private:
  void answer_visitor(const RequestContext& context, request::ViewEvent wanted, const EventRoomPtr& room);
  void answer_host(const RequestContext& context, const request::AsHost& host, const EventRoomPtr& room,
                   const EventCommandResult& result);
  void publish_to_tables(EventRoom& room);

  Runtime& runtime_;
  AutomaticChanges& automatic_changes_;
  ReachableAddresses& addresses_;
  ClubHandler& clubs_;
};

}  // namespace pitstone
