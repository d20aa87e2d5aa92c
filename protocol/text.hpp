// Cleans what people type: names, table talk and codes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

// Returns one line of valid UTF-8 in composed form, with single spaces. Characters that control a terminal or reverse
// the text around them are dropped. The result is empty if nothing visible is left.
std::string clean_text(std::string_view text);

// Returns the longest start of a clean text that fits both limits. It never splits a character, even a joined emoji.
std::string_view shortened(std::string_view text, std::size_t most_characters, std::size_t most_bytes);

std::string clean_name(std::string_view name, std::size_t most_characters = limits::name_characters);

// A table's or an event's code as it is stored: in capitals, without spaces or hyphens.
TableCode normal_code(std::string_view typed);

// Lists every game for use in a sentence: "kalah, kalah-standard, ...".
std::string game_ids();

// Changes ASCII letters only.
std::string lower_case(std::string_view text);

// Each removes that start or end if the text has it, and says whether it did.
bool take_prefix(std::string_view& text, std::string_view prefix);
bool take_suffix(std::string_view& text, std::string_view suffix);

// Splits at spaces and commas.
std::vector<std::string> split_list(std::string_view typed);

}  // namespace pitstone
