// The service's metrics count slow commits, late ticks and refusals.
#include "tests/support/client.hpp"

namespace pitstone::testing {
namespace {

class ServiceMetrics : public AtATable {
 protected:
  std::string value_of(const std::string& name) {
    const std::string text = world.service().metrics();
    const std::size_t start = text.find(' ', text.find("\npitstone_" + name + " ")) + 1;
    return text.substr(start, text.find('\n', start) - start);
  }
};

TEST_F(ServiceMetrics, ASlowDiskShowsInCommitsAndMoves) {
  sit_down();
  play("A");
  north.post("sow", R"("ply":1,"move":"a")");
  world.clock.elapsed += 250ms;
  world.settle();
  EXPECT_EQ(value_of(R"(move_duration_seconds_bucket{le="0.1"})"), "1");
  EXPECT_EQ(value_of(R"(move_duration_seconds_bucket{le="0.25"})"), "2");
  EXPECT_EQ(value_of("commit_duration_seconds_sum"), "0.25");
}

TEST_F(ServiceMetrics, ALateTickShowsAsLag) {
  world.pass(1s);
  world.clock.elapsed += 20s;
  world.pass(1s);
  EXPECT_EQ(value_of("loop_lag_seconds_sum"), "20");
}

TEST_F(ServiceMetrics, ABadRecordIsARefusalToo) {
  EXPECT_EQ(at(south.ask("read_record", R"("text":"1. C C C")"), "code"), "bad_record");
  EXPECT_EQ(value_of(R"(refusals_total{code="bad_record"})"), "1");
}

TEST_F(ServiceMetrics, AFailedCommitIsARefusalAndNoMove) {
  sit_down();
  world.store.commits = FaultyStore::Commits::fail;
  sow('A');
  watcher.hang_up();
  EXPECT_EQ(value_of("ready"), "0");
  EXPECT_EQ(value_of("moves_total"), "0");
  EXPECT_EQ(value_of(R"(refusals_total{code="unavailable"})"), "1");
  EXPECT_EQ(value_of("connections"), "2");
}

}  // namespace
}  // namespace pitstone::testing
