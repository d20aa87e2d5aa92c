// What can befall one node of several.
#pragma once

#include "tests/simulation/simulation.hpp"
#include "tests/support/world.hpp"

namespace pitstone::testing {

inline void mend(World& world) {
  world.store.commits = FaultyStore::Commits::succeed;
  world.store.reads_fail = false;
  for (Node& node : world.nodes) {
    if (node.line) node.line->cut = false;
  }
}

// Gives the node if it was killed.
inline Node* trouble_a_node(World& world, std::mt19937_64& chance, Tally& tally) {
  Node& node = world.nodes[chance() % world.nodes.size()];
  switch (chance() % 3) {
    case 0:
      ++tally["nodes killed"];
      world.restart(node);
      return &node;
    case 1:
      ++tally["nodes frozen"];
      node.frozen = true;
      world.pass(Millis(chance() % (2 * limits::node_lease.count())));
      node.frozen = false;
      return nullptr;
    default:
      ++tally["nodes cut off"];
      node.line->cut = true;
      return nullptr;
  }
}

}  // namespace pitstone::testing
