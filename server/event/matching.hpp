// Maximum-weight matching in a general graph, using LEMON. This header must also compile as C++17, as LEMON does.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace pitstone {

// Pairs up the numbers below `count` so that the pairs' weights have the largest sum. Each pair has its smaller number
// first, and the pairs are sorted. `weight(a, b)` is called once for each a < b, and returns 0 to forbid that pair.
// Weights must be below 2^59.
std::vector<std::pair<int, int>> best_matching(int count, const std::function<std::int64_t(int, int)>& weight);

}  // namespace pitstone
