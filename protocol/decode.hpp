// Turns a client's text into a request, or says exactly what is wrong with it.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "protocol/messages.hpp"
#include "protocol/requests.hpp"

namespace pitstone {

struct Decoded {
  std::optional<RequestId> id;  // It is kept even if the request is refused, so that the refusal can carry it.
  std::variant<Request, Refusal> content;
};

Decoded decode(std::string_view text);

}  // namespace pitstone
