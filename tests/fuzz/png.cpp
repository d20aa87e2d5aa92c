// Fuzzes the reading of a host's picture.
#include "server/pictures/png.hpp"

#include "tests/fuzz/fuzzing.hpp"

FUZZ_TARGET(png) {
  constexpr unsigned longest_side = 64;
  const auto once = pitstone::without_metadata(std::string(data, data + size), longest_side);
  if (const auto* clean = std::get_if<std::string>(&once)) {
    pitstone::testing::insist(pitstone::without_metadata(*clean, longest_side) == once,
                              "a clean picture stays as it is");
  }
  return 0;
}
