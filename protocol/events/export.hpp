// The files that a host takes away. docs/hosting/evening.md lists their columns.
#pragma once

#include "protocol/events/messages.hpp"

namespace pitstone {

message::File export_file(const message::EventRecord& record, ExportKind kind);

// One cell of someone's text, which a spreadsheet will neither run nor take for a number, a date or another value.
std::string csv_text(std::string_view text);

}  // namespace pitstone
