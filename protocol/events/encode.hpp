// Turns the server's messages about events into JSON text.
#pragma once

#include <string>

#include "protocol/events/messages.hpp"

namespace pitstone {

std::string encode(const message::Event& event);
std::string encode(const message::EventClosed& closed);
std::string encode(const message::GuestList& list);
std::string encode(const message::GuestPass& pass);
std::string encode(const message::Meetings& meetings);

// Not a message, but the text of the JSON export.
std::string encode(const message::EventRecord& record);

}  // namespace pitstone
