// How a fact is written in an event's journal. This is a stored format: it may only gain kinds and optional fields.
#pragma once

#include <string>
#include <string_view>

#include "server/event/entries.hpp"

namespace pitstone {

std::string encode_event_fact(const EventFact& fact);

// Throws BrokenJournal.
EventFact decode_event_fact(std::string_view text);

}  // namespace pitstone
