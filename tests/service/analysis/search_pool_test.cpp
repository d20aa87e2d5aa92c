// The order in which the search threads take their jobs, and how they share their time.
#include "server/service/analysis/search_pool.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "tests/support/world.hpp"

namespace pitstone::testing {
namespace {

using Priority = SearchPool::Priority;

class SearchScheduling : public ::testing::Test {
 protected:
  // The thread is busy from the start, so that the rest must queue.
  SearchScheduling() { ask(Priority::bot_reply, "nobody", ""); }

  void ask(Priority priority, const std::string& owner, const std::string& mark, Millis length = 1ms) {
    pool.submit(priority, owner, handle, {length, [](Solvers&, const Stop&) {}, [this, mark](bool) { order += mark; }});
  }

  std::string run(Millis each = 0ms) {
    while (world.search_worker.work_one()) {
      world.clock.elapsed += each;
      world.search_worker.report_one();
    }
    return order;
  }

  World world;
  Environment environment{world.clock,           world.random, world.store, world.worker, world.background_worker,
                          {&world.search_worker}};
  SearchPool pool{environment};
  SearchPool::Handle handle;
  std::string order;
};

TEST_F(SearchScheduling, RepliesComeFirstThenFirstLooksAndOwnersTakeTurns) {
  for (int count = 0; count < 3; ++count) ask(Priority::background, "Ama", "a");
  ask(Priority::background, "Bo", "b");
  ask(Priority::first_slice, "Esi", "?");
  for (int count = 0; count < 3; ++count) ask(Priority::bot_reply, "Cy", "C");
  ask(Priority::bot_reply, "Di", "D");
  EXPECT_EQ(world.search_worker.waiting.size(), 1U);
  EXPECT_EQ(run(), "CDCC?abaa");
}

TEST_F(SearchScheduling, OwnersGetEqualTimeHoweverItIsSliced) {
  for (int count = 0; count < 2; ++count) ask(Priority::background, "Ama", "A", 70ms);
  for (int count = 0; count < 7; ++count) ask(Priority::background, "An event", "e", 20ms);
  EXPECT_EQ(run(), "eeeAeeeAe");
}

TEST_F(SearchScheduling, RepliesStarveNothing) {
  ask(Priority::background, "Ama", "a");
  ask(Priority::first_slice, "Esi", "?");
  for (int count = 0; count < 6; ++count) ask(Priority::bot_reply, "Cy", "C");
  EXPECT_EQ(run(limits::background_patience / 4), "C?CaCCCC");
}

TEST_F(SearchScheduling, RepliesAreCutShortAndKeepTheirOrder) {
  const auto until_stopped = [](Solvers& /*solvers*/, const Stop& stop) {
    while (!stop()) std::this_thread::sleep_for(1ms);
  };
  pool.submit(Priority::bot_reply, "Ama", handle, {1h, until_stopped, [this](bool /*succeeded*/) { order += "A"; }});
  for (const char* owner : {"B", "C", "D"}) ask(Priority::bot_reply, owner, owner, 1h);
  EXPECT_EQ(run(), "ABCD");
}

TEST_F(SearchScheduling, WorkThatThrowsIsReportedAndTheRestGoesOn) {
  const auto work = [](Solvers& /*solvers*/, const Stop& /*stop*/) { throw std::bad_alloc(); };
  pool.submit(Priority::bot_reply, "Ama", handle,
              {1h, work, [this](bool succeeded) { order += succeeded ? "" : "!"; }});
  ask(Priority::bot_reply, "Ama", "a");
  EXPECT_EQ(run(), "!a");
}

TEST_F(SearchScheduling, WorkInHandIsToldToStopWhenNobodyWantsIt) {
  run();
  auto wanted = std::make_unique<SearchPool::Handle>();
  std::vector<bool> told;
  const auto work = [&](Solvers& /*solvers*/, const Stop& stop) {
    told.push_back(stop());
    wanted.reset();
    told.push_back(stop());
  };
  pool.submit(Priority::background, "Ama", *wanted, {1h, work, [this](bool) { order += "a"; }});
  EXPECT_EQ(run(), "");
  EXPECT_EQ(told, (std::vector{false, true}));
}

}  // namespace
}  // namespace pitstone::testing
