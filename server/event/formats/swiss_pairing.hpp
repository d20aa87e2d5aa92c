// Who plays whom in a Swiss round. docs/hosting/event-rules.md lists the aims.
#pragma once

#include "server/event/draw.hpp"

namespace pitstone {

// The field is in order of place, best first.
Draw pair_swiss(const Field& field);

}  // namespace pitstone
