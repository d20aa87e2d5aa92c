// The log drops lines that exceed its rate, and says how many it dropped.
#include <gtest/gtest.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include <algorithm>
#include <sstream>

#include "server/cli/logging.hpp"
#include "tests/support/world.hpp"

namespace pitstone::testing {
namespace {

TEST(Log, LeavesOutLinesPastItsBudgetAndSaysHowMany) {
  FakeClock clock;
  std::ostringstream written;
  spdlog::logger log("test", rate_limited(std::make_shared<spdlog::sinks::ostream_sink_st>(written), clock));
  log.set_pattern("%v");
  for (int line = 0; line < limits::log_lines.burst + 3; ++line) log.warn("again");
  EXPECT_EQ(std::ranges::count(written.str(), '\n'), limits::log_lines.burst);

  written.str("");
  clock.elapsed += 1s;
  log.warn("later");
  EXPECT_EQ(written.str(), "later (3 earlier lines left out)\n");
}

}  // namespace
}  // namespace pitstone::testing
