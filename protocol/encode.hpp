// Turns the server's messages into JSON text.
#pragma once

#include <string>

#include "protocol/messages.hpp"
#include "protocol/requests.hpp"

namespace pitstone {

// Encodes any message that is listed in encode.cpp. The writers are compiled there once, and not in every caller.
template <class Message>
std::string encode(const Message& message);
std::string encode(message::TypeOnly type);

// Adds the request's id to an encoded message, so that an answer and its broadcast are encoded only once.
std::string as_answer(std::string encoded, const RequestId& id);

}  // namespace pitstone
