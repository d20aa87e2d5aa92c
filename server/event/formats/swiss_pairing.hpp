// Who plays whom in a Swiss round. docs/hosting/event-rules.md lists the aims.
#pragma once

#include "server/event/pairing.hpp"

namespace pitstone {

// The field is in order of place, best first.
Pairings pair_swiss(const PairingJob& field);

}  // namespace pitstone
