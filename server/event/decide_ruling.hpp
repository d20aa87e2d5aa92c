// Decides an arbiter's actions on a game that is being played on screen. The game's table then catches up with the
// ruling: see table_sync.hpp.
#pragma once

#include "server/event/decide.hpp"

namespace pitstone {

// `once` is the request's name, or empty.
MaybeRefusal decide_ruling(EventEditor& editor, const ProgressByTable& progress, const TableCode& table,
                           const Ruling& ruling, const std::string& once);

}  // namespace pitstone
