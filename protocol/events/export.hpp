// The files that a host can download: standings, games, or all of an event. docs/reference/events.md lists their
// columns.
#pragma once

#include "protocol/events/messages.hpp"

namespace pitstone {

message::File export_file(const message::EventRecord& record, ExportKind kind);

}  // namespace pitstone
