// What an event does by itself: waits that run out, pairing a mixer, the next round, and its own end.
#pragma once

#include "server/event/editor.hpp"
#include "server/event/table_sync.hpp"

namespace pitstone {

// Call before each lot of commands. A knockout's replay, or the end of the last round, must come before any command
// that would start another round. It may set `pairing_job`.
void record_table_results(EventEditor& editor, const ProgressByTable& progress);

// Call after each lot of commands, and every limits::upkeep_interval. It may set `pairing_job`.
void advance_event(EventEditor& editor, const ProgressByTable& progress);

}  // namespace pitstone
