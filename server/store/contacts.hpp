// What the store keeps of how people reach each other: talk at a table, blocks, and devices' push subscriptions. None
// of it is in a journal, because all of it must be erasable.
#pragma once

#include "protocol/notifications/requests.hpp"
#include "protocol/tables/messages.hpp"

namespace pitstone {

// One person invites or writes to another.
struct Contact {
  PlayerId from;
  PlayerId to;
};

// A device has at most one subscription, and an endpoint belongs to at most one device.
struct SubscriptionRow {
  KeyId device;
  PlayerId player;
  PushSubscription push;
};

namespace contact_change {

// It does nothing if the table has been erased. Beyond limits::kept_talk, the table's oldest talk is deleted.
struct AddTalk {
  TableCode table;
  message::KeptTalk talk;
};
struct MarkRead {
  TableCode table;
  Seat from{};
};
struct SetBlock {
  PlayerId player;
  PlayerId other;
  bool blocked{};
};
struct Unsubscribe {
  std::string endpoint;
};

}  // namespace contact_change

using ContactChange = std::variant<contact_change::AddTalk, contact_change::MarkRead, contact_change::SetBlock,
                                   SubscriptionRow, contact_change::Unsubscribe>;

}  // namespace pitstone
