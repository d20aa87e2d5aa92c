// Draws the random codes of tables and events, and the other random values that are not secrets.
#pragma once

#include "server/service/runtime/environment.hpp"

namespace pitstone {

// Each kind of code has its own length, so none can be mistaken for another. The code of an event's table is long
// because hundreds are made in one commit, which a single clash would fail. Nobody has to type it.
inline constexpr std::size_t table_code_length = 7;
inline constexpr std::size_t event_code_length = 8;
inline constexpr std::size_t event_table_code_length = 12;

// 15 divides 255, so a byte below that picks one evenly.
inline constexpr std::string_view code_symbols = "FHKLMQRTWX25679";

// A code is easy to read aloud, and cannot spell a word. It has no vowels or digits that look like them, no two symbols
// that rhyme, and never three letters in a row.
std::string fresh_code(Random& random, std::size_t length = table_code_length);

Seat random_seat(Random& random);
std::uint64_t random_seed(Random& random);

}  // namespace pitstone
