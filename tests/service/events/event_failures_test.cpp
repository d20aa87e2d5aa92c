// How events cope with restarts, a failing disk, a slow pairing and their limits.
#include "server/store/maintenance.hpp"
#include "tests/support/at_an_event.hpp"

namespace pitstone::testing {
namespace {

using EventFailures = AtAnEvent;

TEST_F(EventFailures, AGameThatEndsJustBeforeACrashCountsOnce) {
  open(R"("format":"swiss")", 2);
  host_does("start_round");
  sit(1);
  guest(2).ask("resign");
  for (int crash = 0; crash < 2; ++crash) {
    world.restart();
    come_back(guest(1));
    EXPECT_EQ(at(you(1), "points"), "1");
  }
}

TEST_F(EventFailures, ATableCatchesUpWithWhatTheHostDecidedBeforeACrash) {
  open(R"("format":"swiss")", 2);
  host_does("start_round");
  sit(1);
  host.post("host", as_host("settle", R"("meeting":1,"result":"draw")"));
  world.worker.work_one();
  world.restart();
  guest(1).come_back();
  EXPECT_EQ(guest(1).tries("resign"), "game_over");
  EXPECT_EQ(at(guest(1).last("table"), "result"), "draw");
}

TEST_F(EventFailures, AFullDiskRefusesChangesAndTheWallGoesOn) {
  open(R"("format":"swiss")", 4);
  world.store.commits = FaultyStore::Commits::fail;
  EXPECT_EQ(host_tries("start_round"), "unavailable");
  EXPECT_EQ(at(wall.ask("watch_event", named()), "round"), "0");
  EXPECT_EQ(host_tries("export", R"("file":"json")"), "file");

  world.store.commits = FaultyStore::Commits::fail_after_storing;
  EXPECT_EQ(host_tries("start_round"), "unavailable");
  world.store.commits = FaultyStore::Commits::succeed;
  world.pass(2s);
  EXPECT_EQ(at(you(1), "status"), "called");
  EXPECT_EQ(at(host_does("start_round", R"("round":1)"), "round"), "1");
}

TEST_F(EventFailures, ALargePairingHoldsUpNoTable) {
  open(R"("format":"swiss")", limits::paired_in_place + 1);
  Client player(world, "Elsewhere");
  player.create(R"("opponent":"local")");
  world.background_stalled = true;
  const int start = host.post("host", as_host("start_round"));
  Client late(world, "Late");
  const int join = late.post("join_event", named());
  EXPECT_EQ(player.tries("sow", R"("ply":0,"move":"A")"), "sown");
  EXPECT_EQ(wall.tries("watch_event", named()), "event");
  EXPECT_EQ(outcome(host.answer_to(start)), "no answer");

  world.background_stalled = false;
  world.settle();
  EXPECT_EQ(at(host.answer_to(start), "desk/counts/playing"), "64");
  EXPECT_EQ(at(late.answer_to(join), "you/why"), "round_in_play");
}

TEST_F(EventFailures, ACrowdAtTheDoorSharesACommit) {
  open("", 0);
  for (int count = 0; count < 50; ++count) guests.emplace_back(world, "Guest");
  const int before = world.store.batches;
  for (Client& each : guests) each.post("join_event", named());
  world.settle();
  EXPECT_EQ(world.store.batches - before, 2);
  EXPECT_EQ(at(guests.back().last("event"), "you/guest"), "50");
}

TEST_F(EventFailures, AnIdleEventLeavesMemoryAndAnUnusedOneTheStore) {
  open("", 2);
  for (Client* client : {&host, &wall, &guest(1), &guest(2)}) client->hang_up();
  world.pass(limits::idle_room + 1s);
  const int reads = world.store.reads;
  come_back(guest(1));
  EXPECT_EQ(world.store.reads - reads, 1);
  EXPECT_EQ(at(you(1), "name"), "Guest-1");

  const std::string unused = named();
  come_back(host);
  come_back(wall);
  open("", 2);
  host_does("start_round");
  world.clock.elapsed += limits::unused_event_lifetime;
  world.pass(1s);
  EXPECT_EQ(host.tries("open_event", unused), "no_such_event");
  EXPECT_EQ(host_tries("open"), "event");
}

TEST_F(EventFailures, ADamagedJournalCostsOnlyItsOwnEvent) {
  open("", 2);
  world.database.run("UPDATE event_journal SET fact = replace(fact, '\"guest\":2', '\"guest\":7')");
  std::string problems;
  check(world.database, [&](const std::string& problem) { problems += problem; });
  EXPECT_EQ(problems, "Event " + code + ": entry 5 names a guest who is not there.");
  world.restart();
  host.come_back();
  EXPECT_EQ(host_tries("open"), "unavailable/damaged");
  EXPECT_EQ(host.tries("create_event", R"("title":"Another")"), "event");
}

TEST_F(EventFailures, TheGuestListHasALimitAndNothingPastItIsKept) {
  open("", 0);
  const auto names = [](int first, int count) {
    Json list;
    for (int number = first; number < first + count; ++number) list.push_back(std::to_string(number));
    return R"("names":)" + list.dump();
  };
  for (int first = 0; first < limits::guests; first += 500) {
    ASSERT_EQ(host_tries("expect", names(first, 499)), "guest_list");
  }
  EXPECT_EQ(host_tries("expect", names(9000, 4)), "too_many/guests");
  EXPECT_EQ(host_tries("expect", names(9000, 4) + R"(,"preview":true)"), "guest_list");
  EXPECT_EQ(host_tries("expect", names(9000, 3)), "guest_list");
  EXPECT_EQ(host_tries("add_guest", R"("name":"One more")"), "too_many/guests");
  EXPECT_EQ(Client(world, "Unlisted").tries("join_event", named()), "too_many/guests");
  EXPECT_EQ(Client(world, "9001").tries("join_event", named()), "event");
}

class EventLimits : public AtAnEvent {
 protected:
  EventLimits() : AtAnEvent({.messages_per_second = 10'000}) {}

  // How many tries succeed before the first refusal, and that refusal.
  template <class Try>
  static std::string until_refused(const Try& attempt) {
    for (int count = 0; count < 2000; ++count) {
      if (const std::string answer = attempt(count); answer.find('/') != std::string::npos) {
        return std::to_string(count) + " then " + answer;
      }
    }
    return "never refused";
  }
};

TEST_F(EventLimits, OneGuestCannotFloodTheJournalOrSlowAnother) {
  open("", 2);
  EXPECT_EQ(until_refused([&](int count) { return guest_tries(1, count % 2 == 0 ? "rest" : "ready"); }),
            "29 then rate_limited/changes");
  EXPECT_EQ(guest_tries(2, "rest"), "event");
}

TEST_F(EventLimits, ExportsAndNewEventsAreRationed) {
  open("", 0);
  EXPECT_EQ(until_refused([&](int /*count*/) { return host_tries("export", R"("file":"json")"); }),
            "12 then rate_limited/exports");
  EXPECT_EQ(until_refused([&](int /*count*/) { return host.tries("create_event", R"("title":"T")"); }),
            "15 then too_many/subscriptions");
  EXPECT_EQ(until_refused([&](int /*count*/) {
              wall.ask("leave_event", R"("event":")" + at(wall.last("event"), "event") + "\"");
              return wall.tries("create_event", R"("title":"T")");
            }),
            "20 then rate_limited/new_events");
}

TEST_F(EventLimits, GuessingCodesShutsOutOnlyTheGuesser) {
  open("", 2);
  host_does("start_round");
  std::deque<Client> guessers;
  while (guessers.size() < 34) {
    Client& guesser = guessers.emplace_back(world, "");
    until_refused([&](int /*count*/) { return guesser.tries("open_event", R"("event":"FFFFFFFF")"); });
  }
  EXPECT_EQ(guessers.front().tries("open_event", named()), "rate_limited/lookups");
  arrive("Honest");
  sit(1);
  EXPECT_EQ(state_of(1), "playing/2");
}

}  // namespace
}  // namespace pitstone::testing
