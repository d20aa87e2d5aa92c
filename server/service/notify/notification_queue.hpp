// Holds each notification until it is due, pushes it to each of its person's devices, and tries again after a failure.
// The queue is only in memory. The devices are read from the store before each try, so one that has been signed out
// meanwhile gets nothing.
#pragma once

#include <functional>

#include "protocol/notifications/messages.hpp"
#include "server/service/notify/push_sender.hpp"
#include "server/service/people/tokens.hpp"
#include "server/service/runtime/runtime.hpp"
#include "server/service/runtime/wake_schedule.hpp"

namespace pitstone {

struct QueuedNotification {
  PlayerId to;
  std::string code;  // The table or event whose page shows the same news.
  message::Notification content;
  Millis lifetime{};
  // The queue calls this before each try, and drops the notification if it returns true. That also catches a change
  // that another node has stored.
  std::function<bool()> is_outdated;
};

class NotificationQueue {
 public:
  NotificationQueue(Runtime& runtime, const Tokens& tokens) : runtime_(runtime), tokens_(tokens) {}

  // A person has at most two notifications for each room: one of talk, and one of anything else. This replaces the
  // earlier one of its sort.
  void add(QueuedNotification notification, Millis delay);
  // Drops both.
  void cancel(const PlayerId& player, const std::string& code);
  void cancel_all_but_talk(const PlayerId& player, const std::string& code);
  void tick();

 private:
  struct Waiting;
  using WaitingPtr = std::shared_ptr<Waiting>;

  void remove(const std::string& key);
  [[nodiscard]] bool is_current(const WaitingPtr& waiting) const;
  void push_to_devices(const WaitingPtr& waiting, const std::vector<SubscriptionRow>& subscriptions);
  void record_answer(const WaitingPtr& waiting, const SubscriptionRow& subscription, const PushAnswer& answer);
  void finish_try(const WaitingPtr& waiting);

  Runtime& runtime_;
  const Tokens& tokens_;
  std::unordered_map<std::string, WaitingPtr> waiting_;
  WakeSchedule schedule_;  // It has the same keys, apart from those whose try is under way.
  bool reading_ = false;
};

}  // namespace pitstone
