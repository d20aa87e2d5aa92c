// Points, tie-breaks and places, always worked out afresh from the meetings, so that they follow a correction.
#pragma once

#include "protocol/event_messages.hpp"
#include "server/event/event.hpp"

namespace pitstone {

Points points_of(const Event& event, const Guest& guest);

// Best first, and without names. Leaves out a stand-in, and guests who were removed, never came, or left
// without playing.
std::vector<message::Placing> standings(const Event& event);

}  // namespace pitstone
