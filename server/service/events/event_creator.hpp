// Handles `create_event`, the request with which a host opens a new event, and says who may open one at all.
#pragma once

#include "server/service/events/event_publisher.hpp"
#include "server/service/runtime/server_rate_limit.hpp"

namespace pitstone {

class EventCreator {
 public:
  EventCreator(Runtime& runtime, EventRegistry& events, EventPublisher& publisher, const Tokens& tokens)
      : runtime_(runtime), events_(events), publisher_(publisher), tokens_(tokens) {}

  void create(const RequestContext& context, const request::CreateEvent& create);
  // Checks the owner's key and the rate limits, and either calls `then` or refuses the request.
  void when_allowed(const RequestContext& context, const std::string& key, const std::function<void()>& then);

 private:
  void check_event_key(const RequestContext& context, const std::string& key, const std::function<void()>& then);
  void check_rate_limits(const RequestContext& context, const std::function<void()>& then);
  // `conflicts` counts the codes that were tried and found to be taken.
  void commit(const RequestContext& context, const request::CreateEvent& create, int conflicts);

  Runtime& runtime_;
  EventRegistry& events_;
  EventPublisher& publisher_;
  const Tokens& tokens_;
  ServerRateLimit new_events_{limits::new_events, runtime_};
  ServerRateLimit wrong_keys_{limits::wrong_event_keys, runtime_};
};

}  // namespace pitstone
