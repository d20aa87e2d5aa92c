// The faults that a simulation can cause on one node of several: it is killed, frozen or cut off from the store.
#pragma once

#include "tests/simulation/simulation.hpp"
#include "tests/support/world.hpp"

namespace pitstone::testing {

inline void repair_faults(World& world) {
  world.store.commits = FaultyStore::Commits::succeed;
  world.store.reads_fail = false;
  for (Node& node : world.nodes) {
    if (node.shared_store) node.shared_store->cut = false;
  }
}

// Gives the node if it was killed.
inline Node* disrupt_a_node(World& world, std::mt19937_64& chance, Tally& tally) {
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
      node.shared_store->cut = true;
      return nullptr;
  }
}

}  // namespace pitstone::testing
