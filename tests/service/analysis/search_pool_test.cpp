// The order in which the search threads take their jobs, and how they share their time.
#include "server/service/thinkers.hpp"

#include <gtest/gtest.h>

#include "tests/support/world.hpp"

namespace pitstone::testing {
namespace {

using Kind = Thinkers::Kind;

class SharingAThread : public ::testing::Test {
 protected:
  // The thread is busy from the start, so that the rest must queue.
  SharingAThread() { ask(Kind::reply, "nobody", ""); }

  void ask(Kind kind, const std::string& owner, const std::string& mark, Millis length = 1ms) {
    thinkers.ask(kind, owner, interest, {length, [](Solvers&, const Stop&) {}, [this, mark](bool) { order += mark; }});
  }

  std::string run(Millis each = 0ms) {
    while (world.thinker.work_one()) {
      world.clock.elapsed += each;
      world.thinker.report_one();
    }
    return order;
  }

  World world;
  Surroundings surroundings{world.clock, world.random, world.store, world.worker, world.pairer, {&world.thinker}};
  Thinkers thinkers{surroundings};
  Thinkers::Interest interest;
  std::string order;
};

TEST_F(SharingAThread, RepliesComeFirstThenFirstLooksAndOwnersTakeTurns) {
  for (int count = 0; count < 3; ++count) ask(Kind::background, "Ama", "a");
  ask(Kind::background, "Bo", "b");
  ask(Kind::first_look, "Esi", "?");
  for (int count = 0; count < 3; ++count) ask(Kind::reply, "Cy", "C");
  ask(Kind::reply, "Di", "D");
  EXPECT_EQ(world.thinker.waiting.size(), 1U);
  EXPECT_EQ(run(), "CDCC?abaa");
}

TEST_F(SharingAThread, OwnersGetEqualTimeHoweverItIsSliced) {
  for (int count = 0; count < 2; ++count) ask(Kind::background, "Ama", "A", 70ms);
  for (int count = 0; count < 7; ++count) ask(Kind::background, "An event", "e", 20ms);
  EXPECT_EQ(run(), "eeeAeeeAe");
}

TEST_F(SharingAThread, RepliesStarveNothing) {
  ask(Kind::background, "Ama", "a");
  ask(Kind::first_look, "Esi", "?");
  for (int count = 0; count < 6; ++count) ask(Kind::reply, "Cy", "C");
  EXPECT_EQ(run(limits::background_patience / 4), "C?CaCCCC");
}

TEST_F(SharingAThread, WorkThatThrowsIsReportedAndTheRestGoesOn) {
  const auto work = [](Solvers& /*solvers*/, const Stop& /*stop*/) { throw std::bad_alloc(); };
  thinkers.ask(Kind::reply, "Ama", interest, {1h, work, [this](bool succeeded) { order += succeeded ? "" : "!"; }});
  ask(Kind::reply, "Ama", "a");
  EXPECT_EQ(run(), "!a");
}

TEST_F(SharingAThread, WorkInHandIsToldToStopWhenNobodyWantsIt) {
  run();
  auto wanted = std::make_unique<Thinkers::Interest>();
  std::vector<bool> told;
  const auto work = [&](Solvers& /*solvers*/, const Stop& stop) {
    told.push_back(stop());
    wanted.reset();
    told.push_back(stop());
  };
  thinkers.ask(Kind::background, "Ama", *wanted, {1h, work, [this](bool) { order += "a"; }});
  EXPECT_EQ(run(), "");
  EXPECT_EQ(told, (std::vector{false, true}));
}

}  // namespace
}  // namespace pitstone::testing
