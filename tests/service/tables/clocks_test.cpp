// Clocks, and the promise that nobody loses time because of the server.
#include "tests/support/client.hpp"

namespace pitstone::testing {
namespace {

class Clocks : public AtATable {
 protected:
  void SetUp() override { sit_down(R"("clock":{"initial_ms":100000,"increment_ms":2000})"); }

  // "south north running", in milliseconds.
  static std::string face(const Json& message) {
    return at(message, "clock/south_ms") + " " + at(message, "clock/north_ms") + " " + at(message, "clock/running");
  }
  int south_ms() { return std::stoi(at(now(), "clock/south_ms")); }
  void restart(Millis downtime) {
    world.restart(downtime);
    for (Client* client : {&south, &north, &watcher}) client->come_back();
  }
};

TEST_F(Clocks, StartOnceEachPlayerHasMoved) {
  world.pass(200s);
  EXPECT_EQ(face(sow('A')), "100000 100000 null");
  world.pass(200s);
  EXPECT_EQ(face(sow('a')), "100000 100000 south");
  world.pass(3s);
  EXPECT_EQ(face(now()), "97000 100000 south");
}

TEST_F(Clocks, ARunOfExtraTurnsEarnsOneIncrement) {
  play("Aa");
  world.pass(3s);
  EXPECT_EQ(face(sow('B')), "97000 100000 south");
  world.pass(4s);
  EXPECT_EQ(face(sow('C')), "95000 100000 north");
}

TEST_F(Clocks, LagIsForgivenUpToABound) {
  play("Aa");
  world.pass(3s);
  EXPECT_EQ(face(sow('B', R"("think_ms":2400)")), "97600 100000 south");
  world.pass(5s);
  EXPECT_EQ(face(sow('C', R"("think_ms":0)")), "95600 100000 north");
  world.pass(1s);
  EXPECT_EQ(face(sow('f', R"("think_ms":99999999)")), "95600 101000 south");
}

TEST_F(Clocks, AMoveMadeInTimeCountsThoughItArrivesLate) {
  play("Aa");
  world.pass(100s + limits::lag_allowance - 1ms);
  EXPECT_EQ(face(sow('C', R"("think_ms":99900)")), "2001 100000 north");
}

TEST_F(Clocks, AMoveMadeAfterZeroLosesOnTime) {
  play("Aa");
  world.pass(100s);
  EXPECT_EQ(outcome(sow('C')), "game_over");
  EXPECT_EQ(at(south.last("table"), "reason"), "timeout");
  EXPECT_EQ(history(), "Aa");
}

TEST_F(Clocks, AFlagFallsByItselfAndEveryoneSeesTheSameEnd) {
  play("Aa");
  world.pass(100s + limits::lag_allowance);
  for (const Client* client : {&south, &north, &watcher}) {
    EXPECT_EQ(at(client->last("table"), "result"), "north");
    EXPECT_EQ(at(client->last("table"), "reason"), "timeout");
    EXPECT_EQ(face(client->last("table")), "0 100000 null");
  }
  const int batches = world.store.batches;
  world.pass(10s);
  EXPECT_EQ(world.store.batches, batches) << "With no clock running, the disk rests.";
}

TEST_F(Clocks, NoCommandOutrunsAFallenFlag) {
  play("Aa");
  north.ask("offer", R"("what":"draw")");
  world.pass(100s + limits::lag_allowance - 50ms);
  world.clock.elapsed += 60ms;
  EXPECT_EQ(south.tries("accept", R"("what":"draw")"), "game_over");
  EXPECT_EQ(at(now(), "reason"), "timeout");
}

TEST_F(Clocks, AFlagFallsAfterARestartThoughNobodyComesBack) {
  play("Aa");
  world.restart();
  world.pass(100s + limits::lag_allowance + limits::shortest_grace);
  EXPECT_EQ(world.database.integer("SELECT result = 'north' FROM rooms"), 1);
}

TEST_F(Clocks, DowntimeAndReconnectingAreChargedToNobody) {
  play("Aa");
  world.pass(10s);
  restart(8h);
  world.pass(limits::longest_grace);
  EXPECT_EQ(south_ms(), 90000);
  world.pass(1s);
  EXPECT_EQ(south_ms(), 89000);
}

TEST_F(Clocks, ASleepingLaptopChargesOnlyAMoment) {
  play("Aa");
  world.clock.elapsed += 1h;
  world.pass(limits::longest_grace);
  EXPECT_EQ(south_ms(), 100000 - limits::longest_charged_stall.count());
}

TEST_F(Clocks, AStalledDiskChargesOnlyAMoment) {
  play("Aa");
  south.post("sow", R"("ply":2,"move":"C")");
  world.disk_stalled = true;
  world.pass(200s);
  world.disk_stalled = false;
  world.settle();
  EXPECT_EQ(face(now()), "102000 99500 north");
}

TEST_F(Clocks, StandStillWhileTheDiskIsFullAndScreensAreTold) {
  play("Aa");
  world.store.commits = FaultyStore::Commits::fail;
  world.pass(300s);
  EXPECT_EQ(at(north.last("table"), "clock/paused"), "true");
  EXPECT_EQ(face(north.last("table")), "99000 100000 null");
  world.store.commits = FaultyStore::Commits::succeed;
  world.pass(limits::housekeeping_interval + limits::tick);
  EXPECT_EQ(at(north.last("table"), "clock/running"), "south");
  world.pass(1s);
  EXPECT_EQ(south_ms(), 99000);
  play("B");
}

TEST_F(Clocks, ATakebackPutsThemBack) {
  play("Aa");
  world.pass(5s);
  play("C");
  world.pass(7s);
  south.ask("offer", R"("what":"takeback")");
  EXPECT_EQ(face(north.ask("accept", R"("what":"takeback")")), "100000 100000 south");
}

TEST_F(Clocks, TheOneWhoStayedMayClaimAfterAFairWait) {
  play("Aa");
  south.hang_up();
  world.pass(limits::tick);
  EXPECT_EQ(at(north.last("presence"), "claim_in_ms"), "59900");
  world.pass(limits::claim_wait - limits::tick - 1ms);
  EXPECT_EQ(north.tries("claim"), "not_allowed/too_early");
  world.pass(1ms);
  EXPECT_EQ(watcher.tries("claim"), "not_seated");
  const Json claimed = north.ask("claim");
  EXPECT_EQ(at(claimed, "result") + " " + at(claimed, "reason"), "north abandoned");
}

TEST_F(Clocks, AbsenceCountsOnlyDuringOnesOwnTurn) {
  play("Aa");
  north.hang_up();
  world.pass(70s);
  EXPECT_EQ(south.tries("claim"), "not_allowed/too_early");
  play("C");
  EXPECT_EQ(at(now(), "presence/claim_in_ms"), "60000");
}

TEST_F(Clocks, ComingBackOrARestartBeginsTheWaitAgain) {
  play("Aa");
  south.hang_up();
  world.pass(30s);
  EXPECT_EQ(at(south.come_back(), "presence/claim_in_ms"), "null");
  south.hang_up();
  world.pass(59s);
  world.restart();
  EXPECT_EQ(at(north.come_back(), "presence/claim_in_ms"), "60000");
}

}  // namespace
}  // namespace pitstone::testing
