// Faults that only a cluster can have. Most other tests of the service also run on three nodes.
#include "tests/support/at_an_event.hpp"

namespace pitstone::testing {
namespace {

constexpr const char* a_minute_each = R"("clock":{"initial_ms":60000,"increment_ms":0})";

// South, North and the watcher each have a node of their own.
class OnThreeNodes : public AtATable {
 protected:
  OnThreeNodes() : AtATable({.messages_per_second = 0}, 3) {}

  std::int64_t south_ms() { return now()["clock"]["south_ms"]; }
  std::string presence() { return at(now(), "presence/south") + " " + at(now(), "presence/north"); }
};

TEST_F(OnThreeNodes, EveryoneHearsEachMoveOnceAndNobodyReadsForIt) {
  sit_down();
  world.pass(1s);
  const int reads = north.node().shared_store->reads;
  play("CFa");
  for (Client* client : {&south, &north, &watcher}) EXPECT_EQ(client->heard("sown").size(), 3U);
  EXPECT_EQ(north.node().shared_store->reads, reads);
}

TEST_F(OnThreeNodes, ANodeLeavesOtherNodesRoomsAlone) {
  south.create(a_minute_each);
  north.go_to(south.table, "join");
  Node& bystander = watcher.node();
  south.ask("sow", R"("ply":0,"move":"A")");
  north.ask("sow", R"("ply":1,"move":"a")");
  world.pass(2min);
  EXPECT_EQ(at(north.last("table"), "reason"), "timeout");
  EXPECT_NE(bystander.service->metrics().find("pitstone_tables{status=\"over\"} 0\n"), std::string::npos);
  EXPECT_NE(bystander.service->metrics().find("pitstone_nodes 3\n"), std::string::npos);
}

TEST_F(OnThreeNodes, OfTwoMovesForOnePlyOneIsStored) {
  sit_down();
  Client second_tab(world);
  second_tab.token = south.token;
  second_tab.table = south.table;
  second_tab.come_back_on(watcher.node());
  const int first = south.post("sow", R"("ply":0,"move":"A")");
  const int second = second_tab.post("sow", R"("ply":0,"move":"B")");
  world.settle();
  EXPECT_EQ(outcome(south.answer_to(first)), "sown");
  EXPECT_EQ(at(second_tab.answer_to(second), "type"), "error");
  EXPECT_EQ(history(), "A");
}

TEST_F(OnThreeNodes, ANodeCatchesUpBeforeItRefusesOrShows) {
  sit_down();
  south.post("sow", R"("ply":0,"move":"A")");
  while (south.node().worker.step()) {
  }
  const int reply = north.post("sow", R"("ply":1,"move":"a")");
  const int look = watcher.post("watch");
  world.settle();
  EXPECT_EQ(outcome(north.answer_to(reply)), "sown");
  EXPECT_GE(watcher.answer_to(look)["ply"], 1);
}

TEST_F(OnThreeNodes, ThoseOnADeadNodeAreAwayOnceItsLeaseEnds) {
  sit_down();
  south.node().frozen = true;
  world.pass(limits::node_lease - 2 * limits::node_heartbeat);
  EXPECT_EQ(presence(), "true true");
  world.pass(1s);
  EXPECT_EQ(presence(), "false true");
  south.node().frozen = false;
  world.pass(1s);
  EXPECT_EQ(presence(), "true true");
}

TEST_F(OnThreeNodes, ANewNodeLearnsWhoIsWhere) {
  sit_down();
  world.restart(watcher.node());
  world.pass(1s);
  watcher.come_back_on(watcher.node());
  EXPECT_EQ(presence(), "true true");
}

TEST_F(OnThreeNodes, ANodeThatWasCutOffFindsWhatItMissed) {
  sit_down();
  world.pass(1s);
  watcher.node().shared_store->cut = true;
  world.pass(1s);
  south.ask("sow", R"("ply":0,"move":"A")");
  north.ask("rename", R"("name":"Kofi")");
  south.hang_up();
  world.pass(1s);
  EXPECT_EQ(watcher.tries("resign"), "unavailable");
  EXPECT_TRUE(watcher.heard("sown").empty());

  watcher.node().shared_store->cut = false;
  world.pass(2s);
  EXPECT_EQ(at(watcher.last("sown"), "move"), "A");
  EXPECT_EQ(at(watcher.last("table"), "seats/north/name"), "Kofi");
  EXPECT_EQ(presence(), "false true");
}

TEST_F(OnThreeNodes, ANodeThatIsCutOffShowsNoNewcomerWhatMayBeOld) {
  sit_down();
  watcher.node().shared_store->cut = true;
  world.pass(1s);
  play("A");
  EXPECT_EQ(watcher.tries("watch"), "table");
  EXPECT_EQ(watcher.tries("forget"), "unavailable");
  Client newcomer(world);
  newcomer.table = south.table;
  EXPECT_EQ(outcome(newcomer.come_back_on(watcher.node())), "unavailable");
}

TEST_F(OnThreeNodes, ANodeThatCanWriteButNotReadDoesNotSpin) {
  sit_down();
  world.store.reads_fail = true;
  const int before = world.store.batches;
  world.pass(10s);
  EXPECT_LT(world.store.batches - before, 30 * 10s / limits::tick);
}

TEST_F(OnThreeNodes, AnOutageOfTheDatabaseCostsNoClockAndNoPresence) {
  sit_down(a_minute_each);
  play("Aa");
  world.store.commits = FaultyStore::Commits::fail;
  world.pass(10min);
  EXPECT_EQ(outcome(sow('B')), "unavailable");
  EXPECT_EQ(at(north.last("table"), "clock/paused"), "true");
  north.inbox.clear();

  world.store.commits = FaultyStore::Commits::succeed;
  world.pass(2s);
  EXPECT_GE(south_ms(), 60'000 - limits::node_heartbeat.count());
  EXPECT_TRUE(north.heard("presence").empty());
  EXPECT_EQ(outcome(sow('B')), "sown");
}

TEST_F(OnThreeNodes, ACommitWhoseAnswerWasLostIsLookedUp) {
  sit_down();
  world.store.commits = FaultyStore::Commits::fail_after_storing;
  EXPECT_EQ(south.tries("sow", R"("ply":0,"move":"A")"), "unavailable");
  world.store.commits = FaultyStore::Commits::succeed;
  world.pass(1s);
  EXPECT_EQ(at(south.last("sown"), "move"), "A");
  EXPECT_EQ(south.tries("sow", R"("ply":0,"move":"A")"), "sown");
  EXPECT_EQ(history(), "A");
}

TEST_F(OnThreeNodes, ANodeThatStopsCostsNoClockAndNoPresence) {
  sit_down(a_minute_each);
  play("Aa");
  world.pass(2s);
  Node& leaving = south.node();
  ASSERT_TRUE(leaving.service->prepare_to_leave());
  world.pass(limits::drain_notice);
  const std::int64_t before = south_ms();
  north.inbox.clear();
  south.hang_up();
  world.settle();
  leaving.frozen = true;
  world.pass(2s);
  south.come_back_on(watcher.node());
  EXPECT_EQ(south_ms(), before);
  world.pass(10s);
  EXPECT_TRUE(north.heard("presence").empty());
  EXPECT_LT(south_ms(), before - 8000);
}

TEST_F(OnThreeNodes, AFlagFallsWhenItsOnlyNodeHasDied) {
  south.create(R"("opponent":"local",)" + std::string(a_minute_each));
  south.ask("sow", R"("ply":0,"move":"A")");
  south.ask("sow", R"("ply":1,"move":"a")");
  south.node().frozen = true;
  world.pass(60s + limits::stranded_wait);
  EXPECT_EQ(world.real_store.summary_of(south.table).value().item.result, std::nullopt);
  world.pass(limits::node_lease + 3 * limits::orphan_wait);
  EXPECT_EQ(world.real_store.summary_of(south.table).value().item.result, Result::north);
}

TEST_F(OnThreeNodes, OneNodeThinksForABotAndAnotherTakesOver) {
  south.create(R"("opponent":"bot","level":1)");
  north.go_to(south.table);
  watcher.go_to(south.table);
  world.search_stalled = true;
  south.ask("sow", R"("ply":0,"move":"A")");
  world.pass(1s);
  const auto thinks = [](const Node& node) { return !node.search_worker.waiting.empty(); };
  ASSERT_EQ(std::ranges::count_if(world.nodes, thinks), 1);

  std::ranges::find_if(world.nodes, thinks)->frozen = true;
  world.search_stalled = false;
  world.pass(15s + limits::stranded_wait);
  EXPECT_EQ(world.real_store.summary_of(south.table).value().item.turn, Seat::south);
}

TEST_F(OnThreeNodes, StrangersWhoAskTogetherAreSeatedTogether) {
  std::deque<Client> seekers;
  while (seekers.size() < 12) seekers.emplace_back(world, "Seeker");
  for (Client& seeker : seekers) seeker.post("play_anyone", R"("game":"kalah")");
  world.settle();
  std::set<std::string> tables;
  for (const Client& seeker : seekers) {
    EXPECT_EQ(at(seeker.last("table"), "status"), "playing");
    tables.insert(at(seeker.last("table"), "table"));
  }
  EXPECT_EQ(tables.size(), 6U);
}

TEST_F(OnThreeNodes, ASeekerOnADeadNodeHoldsOthersUpNoLongerThanItsLease) {
  south.post("play_anyone", R"("game":"kalah")");
  for (int step = 0; step < 3; ++step) south.node().worker.step();
  south.node().frozen = true;
  const int asked = north.post("play_anyone", R"("game":"kalah")");
  world.pass(1s);
  EXPECT_EQ(outcome(north.answer_to(asked)), "no answer");
  world.pass(limits::node_lease);
  EXPECT_EQ(outcome(north.answer_to(asked)), "table");
}

TEST_F(OnThreeNodes, WhatIsErasedOnOneIsClosedOnAll) {
  sit_down();
  FakeSharedStore(world.cluster).erase(south.table);
  world.settle();
  for (Client* client : {&south, &north, &watcher}) EXPECT_EQ(client->heard("table_closed").size(), 1U);
}

class AnEventOnThreeNodes : public AtAnEvent {
 protected:
  AnEventOnThreeNodes() : AtAnEvent({.messages_per_second = 0}, 3) {}
};

TEST_F(AnEventOnThreeNodes, ACrowdThatArrivesAtOnceIsAllAdmitted) {
  open(R"("format":"swiss")", 0);
  while (guests.size() < 30) guests.emplace_back(world, "Guest");
  for (Client& one : guests) one.post("join_event", named());
  world.settle();
  std::set<std::string> numbers;
  for (const Client& one : guests) numbers.insert(at(one.last("event"), "you/guest"));
  EXPECT_EQ(numbers.size(), 30U);
  EXPECT_EQ(desk()["guests"].size(), 30U);
}

TEST_F(AnEventOnThreeNodes, ANodeThatHasMissedANewSecretJudgesNeitherItNorTheOld) {
  open("", 1);
  const std::string with_old = as_host("open");
  wall.node().shared_store->cut = true;
  world.pass(1s);
  secret = at(host_does("replace_secret"), "host_secret");
  EXPECT_EQ(wall.tries("host", with_old), "unavailable");
  EXPECT_EQ(wall.tries("host", as_host("open")), "unavailable");

  wall.node().shared_store->cut = false;
  for (int tick = 0; tick < 10; ++tick) {
    world.pass(limits::tick);
    EXPECT_NE(wall.tries("host", with_old), "event");
    EXPECT_NE(wall.tries("host", as_host("open")), "not_host");
  }
  EXPECT_EQ(wall.tries("host", as_host("open")), "event");
}

TEST_F(AnEventOnThreeNodes, ANodeThatHasMissedANewPhoneNeverGivesTheSeatBack) {
  open(R"("format":"swiss")", 2);
  host_does("start_round");
  sit(1);
  wall.go_to(guest(1).table);
  Client& fresh = arrive("Again");
  fresh.come_back_on(host.node());
  wall.node().shared_store->cut = true;
  world.pass(1s);
  const std::string pass = at(host_does("let_back_in", R"("guest":1)"), "pass");
  ASSERT_EQ(fresh.tries("join_event", named(R"("pass":")" + pass + "\"")), "event");
  const Json seq = fresh.go_to(guest(1).table, "join")["seq"];
  wall.node().shared_store->cut = false;
  world.pass(3s);
  EXPECT_EQ(fresh.ask("watch")["seq"], seq);
}

TEST_F(AnEventOnThreeNodes, ThoseWhoWaitForAPairingAreAnsweredIfTheEventIsErased) {
  open(R"("format":"swiss")", limits::paired_in_place + 2);
  world.background_stalled = true;
  host.post("host", as_host("start_round"));
  world.pass(1s);
  Client& elsewhere = &guest(1).node() == &host.node() ? guest(2) : guest(1);
  const int rested = elsewhere.post("guest", named(R"("action":"rest")"));
  world.settle();
  FakeSharedStore(world.cluster).erase(code);
  world.settle();
  EXPECT_EQ(outcome(elsewhere.answer_to(rested)), "no_such_event");
}

TEST_F(AnEventOnThreeNodes, ASlowPairingIsNotOvertaken) {
  open(R"("format":"swiss")", limits::paired_in_place + 2);
  world.background_stalled = true;
  const int started = host.post("host", as_host("start_round"));
  world.pass(1s);
  Client& elsewhere = &guest(1).node() == &host.node() ? guest(2) : guest(1);
  const int rested = elsewhere.post("guest", named(R"("action":"rest")"));
  world.pass(1s);
  EXPECT_EQ(outcome(elsewhere.answer_to(rested)), "no answer");

  world.background_stalled = false;
  world.pass(1s);
  EXPECT_EQ(at(host.answer_to(started), "round"), "1");
  EXPECT_EQ(outcome(elsewhere.answer_to(rested)), "event");
}

}  // namespace
}  // namespace pitstone::testing
