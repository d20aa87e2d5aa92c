// The server's messages that belong to no one subject. docs/reference/protocol.md says what each field means.
#pragma once

#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

// Why a request was refused. Its text never quotes what the client sent.
struct Refusal {
  ErrorCode code{};
  std::string message;
  std::string reason;
};
JSON_TAGGED(Refusal, "error", code, message, ("reason", self.reason, omitted_if_empty))

namespace message {

// The messages that have a type and no other field.
BOOST_DEFINE_FIXED_ENUM_CLASS(TypeOnly, std::uint8_t, ok, pong, forgotten, signed_out, device_added)

struct Qr {
  std::vector<std::string> rows;
};
JSON_TAGGED(Qr, "qr", rows)

// Text for the client to save: a game's record, or an event's export.
struct File {
  std::optional<EventCode> event;
  std::string name;
  std::string media_type;
  std::string text;
};
JSON_TAGGED(File, "file", ("event", self.event, omitted_if_empty), name, media_type, text)

}  // namespace message
}  // namespace pitstone
