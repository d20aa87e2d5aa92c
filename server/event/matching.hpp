// Maximum-weight matching in a general graph. Also compiled as C++17.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace pitstone {

// Pairs of the numbers below `count`, each with the smaller first and in order of those, whose weights have the
// largest sum. `weight(a, b)` is asked once for each a < b; 0 forbids that pair. Weights must stay below 2^59.
std::vector<std::pair<int, int>> best_matching(int count, const std::function<std::int64_t(int, int)>& weight);

}  // namespace pitstone
