// The entry points of libFuzzer. All targets share one program, which builds much faster than a program for each.
#include "tests/fuzz/fuzzing.hpp"

static pitstone::testing::FuzzTarget chosen_target;

// libFuzzer itself ignores options that begin with two dashes.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  for (const auto& [option, target] : pitstone::testing::fuzz_targets) {
    if (*argc > 1 && (*argv)[1] == option) chosen_target = target;
  }
  if (chosen_target != nullptr) return 0;
  std::cerr << "The first option must be --target=NAME, where NAME is a folder in tests/fuzz/seeds.\n";
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { return chosen_target(data, size); }
