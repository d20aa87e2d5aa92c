// The middle step of every change to an event: has an EventBatch decide the queued commands, and stores the result.
// Only when the store has it does the event in memory change, and EventPublisher tell anyone. Commands that arrive
// during one commit share the next.
#pragma once

#include "server/service/events/event_publisher.hpp"

namespace pitstone {

class EventCommitter {
 public:
  EventCommitter(Runtime& runtime, EventRegistry& events, TableRegistry& tables, EventPublisher& publisher)
      : runtime_(runtime), events_(events), tables_(tables), publisher_(publisher) {}

  void enqueue(QueuedEventCommand command, const EventRoomPtr& room);
  // Starts a batch with no commands at each event where a game has ended or a wait may have run out.
  void tick();

 private:
  using BatchPtr = std::shared_ptr<EventBatch>;

  // These are a batch's steps, in order.
  void start_batch(const EventRoomPtr& room);
  void pair_round(const BatchPtr& batch);
  void commit(const BatchPtr& batch);
  void finish(EventBatch& batch, bool stored);

  bool try_deciding(EventBatch& batch, const std::function<void()>& decide);
  void retry_after_conflict(EventBatch& batch);
  void reload(const EventRoomPtr& room);
  void release(const EventRoomPtr& room);

  Runtime& runtime_;
  EventRegistry& events_;
  TableRegistry& tables_;
  EventPublisher& publisher_;
};

}  // namespace pitstone
