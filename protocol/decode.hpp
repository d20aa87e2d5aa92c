// Turns a client's text into a request, or says exactly what is wrong with it.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "protocol/requests.hpp"
#include "protocol/tables/messages.hpp"

namespace pitstone {

struct Decoded {
  std::optional<RequestId> id;  // Kept even when the rest is refused.
  std::variant<Request, Refusal> content;
};

Decoded decode(std::string_view text);

}  // namespace pitstone
