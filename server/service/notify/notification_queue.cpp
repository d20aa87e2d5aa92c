#include "server/service/notify/notification_queue.hpp"

#include <spdlog/spdlog.h>

#include "protocol/encode.hpp"
#include "protocol/text.hpp"

namespace pitstone {
namespace {

std::string notification_key(const PlayerId& player, const std::string& code, bool is_talk) {
  return player + (is_talk ? '+' : ' ') + code;
}

PushOutcome outcome_of(const PushAnswer& answer) {
  if (answer.status / 100 == 2) return PushOutcome::accepted;
  if (answer.status == 404 || answer.status == 410) return PushOutcome::gone;
  const bool may_pass = answer.status == 0 || answer.status == 429 || answer.status / 100 == 5;
  return may_pass ? PushOutcome::failed : PushOutcome::refused;
}

}  // namespace

struct NotificationQueue::Waiting : QueuedNotification {
  std::string key;
  Millis expires{};
  int tries = 0;
  std::set<KeyId> finished_devices;

  // These two are about the try that is under way. There is a pause only if another try is needed.
  int unanswered = 0;
  std::optional<Millis> least_pause;
};

void NotificationQueue::add(QueuedNotification notification, Millis delay) {
  std::string key = notification_key(notification.to, notification.code, notification.content.kind == NewsKind::talk);
  if (waiting_.size() >= limits::waiting_notifications && !waiting_.contains(key)) return;
  // A push holds only about 4 KB, and a text's characters can carry any number of accents.
  std::string& text = notification.content.text;
  text.resize(shortened(text, limits::talk_characters, limits::talk_bytes).size());
  const Millis now = runtime_.clock.steady();
  const Millis expires = now + delay + notification.lifetime;
  schedule_.set(key, now + delay);
  waiting_[key] = std::make_shared<Waiting>(Waiting{std::move(notification), key, expires});
}

void NotificationQueue::remove(const std::string& key) {
  if (waiting_.erase(key) > 0) schedule_.set(key, std::nullopt);
}

void NotificationQueue::cancel(const PlayerId& player, const std::string& code) {
  for (const bool is_talk : {false, true}) remove(notification_key(player, code, is_talk));
}

void NotificationQueue::cancel_all_but_talk(const PlayerId& player, const std::string& code) {
  if (!waiting_.empty()) remove(notification_key(player, code, false));
}

bool NotificationQueue::is_current(const WaitingPtr& waiting) const {
  const auto found = waiting_.find(waiting->key);
  return found != waiting_.end() && found->second == waiting;
}

void NotificationQueue::tick() {
  std::vector<WaitingPtr> due;
  std::set<PlayerId> people;
  while (!reading_ && due.size() < limits::notifications_per_tick) {
    const auto key = schedule_.first_due(runtime_.clock.steady());
    if (!key) break;
    schedule_.set(*key, std::nullopt);
    people.insert(due.emplace_back(waiting_.at(*key))->to);
  }
  if (due.empty()) return;

  reading_ = true;
  runtime_.store_queue.run(
      [players = std::vector(people.begin(), people.end())](Store& store) { return store.subscriptions_of(players); },
      [this, due](const std::optional<std::vector<SubscriptionRow>>& subscriptions) {
        reading_ = false;
        for (const WaitingPtr& waiting : due) {
          if (!is_current(waiting)) continue;
          waiting->least_pause = subscriptions ? std::nullopt : std::optional(Millis(0));
          if (subscriptions) push_to_devices(waiting, *subscriptions);
          if (waiting->unanswered == 0) finish_try(waiting);
        }
      });
}

void NotificationQueue::push_to_devices(const WaitingPtr& waiting, const std::vector<SubscriptionRow>& subscriptions) {
  const Millis lifetime = waiting->expires - runtime_.clock.steady();
  if (lifetime <= Millis(0) || waiting->is_outdated()) return;
  for (const SubscriptionRow& row : subscriptions) {
    if (row.player != waiting->to || waiting->finished_devices.contains(row.device)) continue;
    if (waiting->content.kind == NewsKind::talk && !row.push.talk) continue;
    ++waiting->unanswered;
    runtime_.push_sender->send({row.push, encode(waiting->content), lifetime, tokens_.push_topic(waiting->key)},
                               [this, waiting, row](const PushAnswer& answer) { record_answer(waiting, row, answer); });
  }
}

void NotificationQueue::record_answer(const WaitingPtr& waiting, const SubscriptionRow& subscription,
                                      const PushAnswer& answer) {
  const PushOutcome outcome = outcome_of(answer);
  ++runtime_.metrics.pushes[static_cast<std::size_t>(outcome)];
  if (outcome == PushOutcome::failed) {
    waiting->least_pause = std::max(waiting->least_pause.value_or(Millis(0)), answer.retry_after);
  } else {
    waiting->finished_devices.insert(subscription.device);
  }
  if (outcome == PushOutcome::gone) {
    runtime_.commit_batcher.add({.contact_change = contact_change::Unsubscribe{subscription.push.endpoint}},
                                [](std::optional<CommitStatus> /*status*/) {});
  } else if (outcome != PushOutcome::accepted && waiting->tries == 0) {
    spdlog::warn("The push service {:?} did not take a notification: {}.", origin_of(subscription.push.endpoint),
                 answer.status != 0 ? fmt::format("it answered {}", answer.status) : answer.problem);
  }
  if (--waiting->unanswered == 0 && is_current(waiting)) finish_try(waiting);
}

void NotificationQueue::finish_try(const WaitingPtr& waiting) {
  const Millis usual_pause = limits::first_push_pause * (1 << waiting->tries);
  const Millis next_try = runtime_.clock.steady() + std::max(usual_pause, waiting->least_pause.value_or(Millis(0)));
  if (waiting->least_pause && ++waiting->tries < limits::push_tries && next_try < waiting->expires) {
    schedule_.set(waiting->key, next_try);
  } else {
    remove(waiting->key);
  }
}

}  // namespace pitstone
