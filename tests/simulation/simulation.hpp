// A seeded evening on the real service and store: messages are dropped, doubled and late, commits fail, and the server
// is killed. With several nodes, single ones also die, freeze and are cut off. The same seed always gives the same
// evening.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace pitstone::testing {

// How often each kind of thing happened.
using Tally = std::map<std::string, std::int64_t>;

// Throws std::logic_error, which names the promise that was broken.
void simulate_tables(std::uint64_t seed, std::size_t nodes, Tally& tally);
void simulate_days(std::uint64_t seed, std::size_t nodes, Tally& tally);
void simulate_people(std::uint64_t seed, std::size_t nodes, Tally& tally);
void simulate_event(std::uint64_t seed, std::size_t nodes, Tally& tally);

}  // namespace pitstone::testing
