// Handles the requests that switch a device's notifications on and off, and that ask whether an opponent has any.
#pragma once

#include "server/service/runtime/server_rate_limit.hpp"
#include "server/service/sessions/request_context.hpp"

namespace pitstone {

class SubscriptionHandler {
 public:
  explicit SubscriptionHandler(Runtime& runtime) : runtime_(runtime) {}

  void subscribe(const RequestContext& context, const PushSubscription& wanted);
  void unsubscribe(const RequestContext& context);
  void check_opponent(const RequestContext& context, const TableCode& code);

 private:
  // Gives the subscription of the device that asks, or refuses the request.
  static void read_own(const RequestContext& context, const std::function<void(const PushSubscription*)>& then);
  void commit(const RequestContext& context, ContactChange change);

  Runtime& runtime_;
  ServerRateLimit newly_stored_{limits::people_with_only_keys, runtime_};
};

}  // namespace pitstone
