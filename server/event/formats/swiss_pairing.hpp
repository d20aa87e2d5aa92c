// Decides who plays whom in a Swiss round. The docs on the rules of events list its aims in order.
#pragma once

#include "server/event/pairing.hpp"

namespace pitstone {

// The job's entrants must be in the order of the standings, best first.
Pairings pair_swiss(const PairingJob& job);

}  // namespace pitstone
