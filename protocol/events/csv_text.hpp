// Makes a user's text safe to open in a spreadsheet.
#pragma once

#include <string>
#include <string_view>

namespace pitstone {

// Returns one CSV cell that a spreadsheet will not run as a formula, or take for a number, a date or another value.
std::string csv_text(std::string_view text);

}  // namespace pitstone
