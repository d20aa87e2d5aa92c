// Turns what has happened at a table or an event into notifications, and queues them.
//
// Nobody is notified of what they are looking at. A connection cannot show that, because its page may be hidden or its
// phone out of reach. So a notification for someone who is connected waits briefly, and their page's `seen` cancels it.
#pragma once

#include "server/service/notify/notification_queue.hpp"
#include "server/service/tables/table_room.hpp"

namespace pitstone {

class Notifier {
 public:
  Notifier(Runtime& runtime, NotificationQueue& queue) : runtime_(runtime), queue_(queue) {}

  // Only the node that stored the change calls these three. `seat` is that of the person to tell.
  void tell_of_change(const TableRoom& room, Seat seat, NewsKind kind);
  void tell_of_talk(const TableRoom& room, Seat seat, const TalkWords& words);
  void tell_of_calls(const std::shared_ptr<EventRoom>& room, const std::vector<EventEntry>& entries);

  // Every node calls this when the turn has passed or the game has ended.
  void drop_outdated_news(const TableRoom& room);
  void handle_seen(const RequestContext& context, const std::string& code);

 private:
  void queue_for_seat(const TableRoom& room, Seat seat, message::Notification content);

  Runtime& runtime_;
  NotificationQueue& queue_;
};

}  // namespace pitstone
