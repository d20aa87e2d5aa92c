// pitstone_simulation FIRST_SEED LAST_SEED
#include <iostream>

#include "tests/simulation/simulation.hpp"

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "Usage: pitstone_simulation FIRST_SEED LAST_SEED\n";
    return 2;
  }
  pitstone::testing::Tally tally;
  std::uint64_t seed = 0;
  try {
    for (seed = std::stoull(argv[1]); seed <= std::stoull(argv[2]); ++seed) pitstone::testing::simulate(seed, tally);
  } catch (const std::exception& error) {
    std::cerr << "Seed " << seed << ": " << error.what() << '\n';
    return 1;
  }
  for (const auto& [what, count] : tally) std::cout << what << ": " << count << '\n';
  return 0;
}
