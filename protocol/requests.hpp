// Every request that a client may send, as decode() returns it. Each subject's requests are in that subject's folder.
//
// A new request needs a struct with its description (see json/describe.hpp), a place in one of the variants, and its
// entry in schema.json.
#pragma once

#include "protocol/coach/requests.hpp"
#include "protocol/events/requests.hpp"
#include "protocol/notifications/requests.hpp"
#include "protocol/people/requests.hpp"
#include "protocol/records/requests.hpp"
#include "protocol/tables/requests.hpp"

namespace pitstone {

// The client's own name for a request, which the answer carries back.
using RequestId = std::variant<std::int64_t, std::string>;

namespace request {

struct Ping {};
JSON_TAGGED(Ping, "ping")

struct Qr {
  std::string text;
};
JSON_TAGGED(Qr, "qr", ("text", self.text, as::text(limits::qr_bytes)))

}  // namespace request

using Request =
    std::variant<request::Hello, request::Rename, request::Forget, request::Ping, request::Create, request::PlayAnyone,
                 request::Watch, request::Leave, request::ListTables, request::Qr, request::Talk, request::AtTable,
                 request::PreviewMove, request::WriteRecord, request::ReadRecord, request::CreateEvent,
                 request::AtEvent, request::LeaveEvent, request::CoachRequest, request::DeviceRequest,
                 request::ListGames, request::ListTalk, request::MarkTalkRead, request::ListOpponents, request::Block,
                 request::SubscribePush, request::UnsubscribePush, request::CheckPush, request::Seen>;

}  // namespace pitstone
