// What an event does by itself: waits that run out, pairing a mixer, the next round, and its own end.
#pragma once

#include "server/event/draft.hpp"
#include "server/event/tables.hpp"

namespace pitstone {

// Call before each lot of commands. A knockout's replay, or the end of the last round, must come before any command
// that would start another round. It may set `round_wanted`.
void take_in_results(Draft& draft, const News& news);

// Call after each lot of commands, and every limits::upkeep_interval. It may set `round_wanted`.
void keep_up(Draft& draft, const News& news);

}  // namespace pitstone
