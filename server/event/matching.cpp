#include "server/event/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace pitstone {

std::vector<std::pair<int, int>> best_matching(int count, const std::function<std::int64_t(int, int)>& weight) {
  using Graph = lemon::SmartGraph;
  Graph graph;
  for (int node = 0; node < count; ++node) graph.addNode();
  std::vector<std::int64_t> found;
  for (int a = 0; a < count; ++a) {
    for (int b = a + 1; b < count; ++b) {
      const std::int64_t value = weight(a, b);
      if (value <= 0) continue;
      graph.addEdge(Graph::nodeFromId(a), Graph::nodeFromId(b));
      found.push_back(value);
    }
  }
  if (found.empty()) return {};
  Graph::EdgeMap<std::int64_t> weights(graph);
  for (int edge = 0; edge < graph.edgeNum(); ++edge) weights[Graph::edgeFromId(edge)] = found[edge];

  lemon::MaxWeightedMatching<Graph, Graph::EdgeMap<std::int64_t>> matching(graph, weights);
  matching.run();
  std::vector<std::pair<int, int>> pairs;
  for (int node = 0; node < count; ++node) {
    const int mate = Graph::id(matching.mate(Graph::nodeFromId(node)));
    if (mate > node) pairs.emplace_back(node, mate);
  }
  return pairs;
}

}  // namespace pitstone
