// pitstone_simulation tables|days|events|people FIRST_SEED LAST_SEED [NODES]
#include <iostream>

#include "tests/simulation/simulation.hpp"

int main(int argc, char** argv) {
  const std::map<std::string_view, decltype(&pitstone::testing::simulate_tables)> simulations{
      {"tables", pitstone::testing::simulate_tables},
      {"days", pitstone::testing::simulate_days},
      {"events", pitstone::testing::simulate_event},
      {"people", pitstone::testing::simulate_people}};
  const std::string_view what = argc == 4 || argc == 5 ? argv[1] : "";
  if (!simulations.contains(what)) {
    std::cerr << "Usage: pitstone_simulation tables|days|events|people FIRST_SEED LAST_SEED [NODES]\n";
    return 2;
  }
  pitstone::testing::Tally tally;
  std::uint64_t seed = 0;
  try {
    const auto simulate = simulations.at(what);
    const std::size_t nodes = argc == 5 ? std::stoul(argv[4]) : 1;
    for (seed = std::stoull(argv[2]); seed <= std::stoull(argv[3]); ++seed) simulate(seed, nodes, tally);
  } catch (const std::exception& error) {
    std::cerr << "Seed " << seed << ": " << error.what() << '\n';
    return 1;
  }
  for (const auto& [name, count] : tally) std::cout << name << ": " << count << '\n';
  return 0;
}
