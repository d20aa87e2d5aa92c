// Encodes an `event` message for a reader who has the one before it. Each long list is left empty, and `changes` says
// how to make it from the earlier one. docs/reference/events.md has the format.
#pragma once

#include <string>

#include "protocol/events/messages.hpp"

namespace pitstone {

// `before.sent_at` must be the time with which that message was encoded. For a first message, `before` has no parts.
std::string encode_as_changes(const message::Event& before, message::Event after);

}  // namespace pitstone
