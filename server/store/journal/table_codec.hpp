// How a fact is written in a table's journal. This is a stored format: it may only gain kinds and optional fields.
#pragma once

#include <string>
#include <string_view>

#include "server/table/entries.hpp"

namespace pitstone {

// No stored time reaches this, so sums of a few cannot overflow.
inline constexpr Millis latest_time{std::int64_t{1} << 53};

std::string encode_fact(const Fact& fact);

// Throws BrokenJournal.
Fact decode_fact(std::string_view text);

}  // namespace pitstone
