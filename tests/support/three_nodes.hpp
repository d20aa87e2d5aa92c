// Lets tests that were written for one server run a second time, on three nodes.
#pragma once

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "tests/support/world.hpp"

namespace pitstone::testing {

inline std::set<std::string> three_node_suites;

}  // namespace pitstone::testing

// Put this before the first test of a suite, to give the suite the label `three_nodes`.
#define ALSO_ON_THREE_NODES(suite)                    \
  /* NOLINTNEXTLINE(readability-identifier-naming) */ \
  const auto three_nodes_for_##suite = (void(sizeof(suite)), three_node_suites.insert(#suite))

// Put this first in a test of such a suite that cannot pass on three nodes.
#define ONLY_ON_ONE_NODE(reason) \
  if (usual_nodes() > 1) GTEST_SKIP() << (reason)
