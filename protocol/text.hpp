// Tidies what people type: names, table talk and codes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

// One line of valid UTF-8 in composed form, with single spaces, and nothing that steers a terminal or reverses the
// text around it. Empty if nothing visible is left.
std::string clean_text(std::string_view text);

// The longest start of clean text that fits both limits and splits no character, joined emoji included.
std::string_view shortened(std::string_view text, std::size_t most_characters, std::size_t most_bytes);

std::string clean_name(std::string_view name, std::size_t most_characters = limits::name_characters);

// Equal for two spellings of the same name. Letter case, accents, apostrophes and the punctuation between words make no
// difference, and a letter such as ł, ɔ or қ equals the plain one that is typed for it. Scripts are never mixed up.
// Keys may change between versions, so do not store them. docs/hosting/evening.md has the rule.
std::string name_key(std::string_view name);

// Equal for names that a reader could mistake for each other, such as "Sam" with a Latin and with a Cyrillic "a". They
// may be different people's, so this only says who needs a number. Names with one name_key() can differ here.
std::string look_key(std::string_view name);

// A table code as stored: capitals, without spaces or hyphens.
TableCode normal_code(std::string_view typed);

// "kalah, kalah-standard", for sentences.
std::string game_ids();

// Of ASCII letters only.
std::string lower_case(std::string_view text);

// Says whether the text began with it.
bool take_prefix(std::string_view& text, std::string_view prefix);

// At spaces or commas.
std::vector<std::string> split_list(std::string_view typed);

}  // namespace pitstone
