// What a client may ask about notifications. docs/reference/notifications.md explains each request.
#pragma once

#include "protocol/field_readers.hpp"

namespace pitstone {

// Where and how to send a device's notifications, as its browser and its page give it.
struct PushSubscription {
  std::string endpoint;    // An address at the browser's push service.
  std::string public_key;  // This and the secret are in base64url, and are what the message is encrypted with.
  std::string secret;
  std::string site;  // The page's origin. A push service wants to know whom to contact about the sender.
  bool talk = true;  // Whether the device wants to be told of messages.

  bool operator==(const PushSubscription&) const = default;
};
JSON_OBJECT(PushSubscription, ("endpoint", self.endpoint, as::text(limits::push_endpoint_bytes)),
            ("p256dh", self.public_key, as::text(limits::push_key_bytes)),
            ("auth", self.secret, as::text(limits::push_key_bytes)), ("site", self.site, as::web_origin),
            ("talk", self.talk, defaulted))

namespace request {

struct SubscribePush {
  PushSubscription subscription;
};
JSON_TAGGED(SubscribePush, "subscribe_push", (flattened, self.subscription))

struct UnsubscribePush {};
JSON_TAGGED(UnsubscribePush, "unsubscribe_push")

// Asks whether the other player at a table gets notifications.
struct CheckPush {
  TableCode table;
};
JSON_TAGGED(CheckPush, "check_push", ("table", self.table, as::code))

// Says that the person is looking at a table or an event, and so needs no notification of what has happened there.
struct Seen {
  std::string code;
};
JSON_TAGGED(Seen, "seen", ("code", self.code, as::code))

}  // namespace request
}  // namespace pitstone
