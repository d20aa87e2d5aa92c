// Writes CSV that a spreadsheet opens correctly, and in which a user's text is safe.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace pitstone {

// Returns one CSV cell that a spreadsheet will not run as a formula, or take for a number, a date or another value.
std::string csv_text(std::string_view text);

std::string begin_csv(std::string_view header);
// Any cell that holds a user's text must come from csv_text().
void add_row(std::string& csv, std::initializer_list<std::string> cells);

}  // namespace pitstone
