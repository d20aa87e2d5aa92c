// Runs the C++ tests. `--label NAME` chooses those in the folder tests/NAME, and `--label three_nodes` the suites that
// are marked ALSO_ON_THREE_NODES. GoogleTest's own options also work.
#include <iostream>

#include "tests/support/three_nodes.hpp"

// Returns a GoogleTest filter, which is empty if no test has the label.
static std::string filter_for_label(const std::string& label) {
  const ::testing::UnitTest& all = *::testing::UnitTest::GetInstance();
  std::string filter;
  for (int suite_index = 0; suite_index < all.total_test_suite_count(); ++suite_index) {
    const ::testing::TestSuite& suite = *all.GetTestSuite(suite_index);
    const bool on_three_nodes = label == "three_nodes" && pitstone::testing::three_node_suites.contains(suite.name());
    for (int test_index = 0; test_index < suite.total_test_count(); ++test_index) {
      const ::testing::TestInfo& test = *suite.GetTestInfo(test_index);
      const bool in_folder = std::string(test.file()).starts_with(PITSTONE_SOURCE_DIR "/tests/" + label + "/");
      if (in_folder || on_three_nodes) filter.append(suite.name()).append(".").append(test.name()).append(":");
    }
  }
  return filter;
}

int main(int argc, char** argv) {
  ::testing::InitGoogleTest(&argc, argv);
  if (argc == 3 && argv[1] == std::string("--label")) {
    const std::string filter = filter_for_label(argv[2]);
    if (filter.empty()) {
      std::cerr << "No test has the label " << argv[2] << ".\n";
      return 2;
    }
    GTEST_FLAG_SET(filter, filter);
  }
  return RUN_ALL_TESTS();
}
