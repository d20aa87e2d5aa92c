// The small types that clubs use. docs/reference/clubs.md says what each value means.
#pragma once

#include "protocol/events/types.hpp"

namespace pitstone {

// A season lasts until the next one begins. The evenings before the first of them are season 0, which has no name.
struct Season {
  std::string name;
  Millis from{};  // Wall time.

  bool operator==(const Season&) const = default;
};
JSON_OBJECT(Season, ("name", self.name), ("from_ms", self.from))

BOOST_DEFINE_FIXED_ENUM_CLASS(ClubExportKind, std::uint8_t, season_csv, ratings_csv)

}  // namespace pitstone
