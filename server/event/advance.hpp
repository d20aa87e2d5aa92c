// The steps that an event takes without a command: opening its doors, starting, timing out meetings, pairing guests,
// starting the next round and ending. Both functions may set `editor.pairing_job`.
#pragma once

#include "server/event/editor.hpp"
#include "server/event/table_sync.hpp"

namespace pitstone {

// Records finished games, and acts on them. Call it before each batch of commands, because a knockout's replay or the
// end of the last round must come before any command that would start another round.
void record_table_results(EventEditor& editor, const ProgressByTable& progress);

// Takes every step that is due. Call it after each batch of commands, and on a timer.
void advance_event(EventEditor& editor, const ProgressByTable& progress);

}  // namespace pitstone
