// The files that a club's host can download: a season's table, and the ratings. docs/reference/clubs.md lists their
// columns.
#pragma once

#include "protocol/clubs/messages.hpp"

namespace pitstone {

// `report` must be the hosts' view of the club, which has every name.
message::File export_file(const message::Club& report, ClubExportKind kind);

}  // namespace pitstone
