// Rare races between requests, commits and nodes, each of which could lose a move or let in the wrong person.
#include "server/store/node_messages.hpp"
#include "tests/support/at_an_event.hpp"

namespace pitstone::testing {
namespace {

using Commits = FaultyStore::Commits;

class TableRaces : public AtATable {
 protected:
  TableRaces() : AtATable({}, 1) {}

  std::string sow_against_a_bot() {
    south.create(R"("opponent":"bot","level":1)");
    watcher.go_to(south.table);
    world.search_stalled = true;
    const Json answer = sow('A');
    world.pass(6s);
    return outcome(answer);
  }

  // Lets the bot finish thinking, so that its move waits behind whatever is being stored.
  void let_it_think_while_the_disk_stalls() {
    world.disk_stalled = true;
    world.search_stalled = false;
    world.pass(1s);
    world.disk_stalled = false;
    world.settle();
  }

  // Lets a `forget` request read the person's data, and leaves it waiting for its commit.
  void let_forgetting_read() {
    world.worker.work_one();
    world.worker.report_one();
  }
};

TEST_F(TableRaces, AMoveThatWaitedWhileItsMakerWasForgottenIsNotPlayed) {
  sit_down();
  Client other_tab(world);
  other_tab.hello_with(south.token);
  other_tab.post("forget");
  let_forgetting_read();
  north.post("offer", R"("what":"draw")");
  const int move = south.post("sow", R"("ply":0,"move":"A")");
  world.settle();
  EXPECT_EQ(outcome(south.answer_to(move)), "hello_first");
  EXPECT_EQ(history(), "");
}

TEST_F(TableRaces, ATokenThatIsForgottenDuringItsHelloAdmitsAStranger) {
  sit_down();
  south.post("forget");
  let_forgetting_read();
  Client late(world);
  EXPECT_NE(at(late.ask("hello", R"("protocol":1,"name":"Thief","token":")" + south.token + "\""), "player"),
            south.player);
  EXPECT_EQ(at(now(), "seats/south/name"), "");
}

TEST_F(TableRaces, NobodyIsToldThatTheyAreForgottenOrRenamedUnlessItIsStored) {
  sit_down();
  world.store.commits = Commits::fail;
  EXPECT_EQ(south.tries("forget"), "unavailable");
  EXPECT_EQ(south.tries("rename", R"("name":"Abena")"), "unavailable");
  world.store.commits = Commits::succeed;
  EXPECT_EQ(at(now(), "seats/south/name"), "Ama");
  play("A");
}

TEST_F(TableRaces, AMoveIsNotPlayedPastAFlagThatCannotBeStored) {
  sit_down(R"("clock":{"initial_ms":1000,"increment_ms":0})");
  play("Aa");
  world.pass(1s + limits::lag_allowance - limits::tick);
  world.clock.elapsed += 2 * limits::tick;
  world.store.commits = Commits::fail;
  EXPECT_EQ(outcome(sow('B')), "unavailable");
  world.store.commits = Commits::succeed;
  EXPECT_EQ(outcome(sow('B')), "game_over");
  EXPECT_EQ(history(), "Aa");
}

TEST_F(TableRaces, AMoveForATableThatIsErasedMeanwhileIsRefused) {
  sit_down();
  world.real_store.erase(south.table);
  const int first = south.post("sow", R"("ply":0,"move":"A")");
  const int second = north.post("resign");
  world.settle();
  EXPECT_EQ(outcome(south.answer_to(first)), "no_such_table");
  EXPECT_EQ(outcome(north.answer_to(second)), "no_such_table");
  EXPECT_FALSE(world.real_store.load_table(south.table));
}

TEST_F(TableRaces, OnlyTheSameMoveCountsAsARepeat) {
  sit_down();
  play("A");
  for (const char* move : {"B", "a", "?"}) {
    EXPECT_EQ(south.tries("sow", R"("ply":0,"move":")" + std::string(move) + "\""), "stale_ply") << move;
  }
}

TEST_F(TableRaces, NoPassOrBotIsGivenASeatThatIsPastGivingAway) {
  south.create(R"("opponent":"local")");
  EXPECT_EQ(south.tries("carry_seat"), "not_allowed/not_this_table");
  south.create();
  EXPECT_EQ(south.tries("invite_back"), "not_started");
  south.ask("abort");
  for (const char* request : {"carry_seat", "invite_back", "invite_bot", "claim"}) {
    EXPECT_EQ(south.tries(request), "game_over") << request;
  }
  sit_down();
  EXPECT_EQ(at(north.ask("reclaim"), "you"), "north");
  EXPECT_EQ(at(now(), "notes"), "[]");
}

TEST_F(TableRaces, ABotsMoveIsDroppedIfTheGameEndsWhileItWaits) {
  ASSERT_EQ(sow_against_a_bot(), "sown");
  south.post("resign");
  let_it_think_while_the_disk_stalls();
  EXPECT_EQ(history(), "A");
}

TEST_F(TableRaces, ABotsMoveIsDroppedIfTheMoveThatItAnswersIsTakenBack) {
  ASSERT_EQ(sow_against_a_bot(), "sown");
  south.post("offer", R"("what":"takeback")");
  let_it_think_while_the_disk_stalls();
  EXPECT_EQ(history(), "");
}

TEST_F(TableRaces, ADamagedKeyLetsNobodyIn) {
  world.database.script("UPDATE server SET token_key = hex(zeroblob(100))");
  EXPECT_THROW(world.restart(), std::runtime_error);
}

class EventRaces : public AtAnEvent {
 protected:
  explicit EventRaces(std::size_t nodes = 1) : AtAnEvent({}, nodes) {}

  void start_a_game() {
    open(R"("format":"swiss")", 2);
    host_does("start_round");
    sit(1);
  }
};

TEST_F(EventRaces, SomeoneForgottenWhileTheyWaitedAtTheDoorIsNotAdmitted) {
  open("", 0);
  Client visitor(world, "Esi");
  Client other_tab(world);
  other_tab.hello_with(visitor.token);
  other_tab.post("forget");
  host.post("host", as_host("announce", R"("text":"Welcome")"));
  const int joined = visitor.post("join_event", named());
  world.settle();
  EXPECT_EQ(outcome(visitor.answer_to(joined)), "hello_first");
  EXPECT_TRUE(desk()["guests"].empty());
}

TEST_F(EventRaces, APassDoesNotOutliveItsGuestsRemoval) {
  open("", 1);
  const std::string pass = at(host_does("let_back_in", R"("guest":1)"), "pass");
  host_does("remove", R"("guest":1)");
  EXPECT_EQ(Client(world, "").tries("join_event", named(R"("pass":")" + pass + "\"")), "not_allowed/removed");
}

TEST_F(EventRaces, ItsSeatsCannotBeHandedOnByThePlayers) {
  start_a_game();
  for (const char* request : {"carry_seat", "invite_back", "abort"}) {
    EXPECT_EQ(guest(1).tries(request), "not_allowed/not_this_table") << request;
  }
}

TEST_F(EventRaces, AGuestsRowThatNamesSomeoneElseShutsTheEventAndItsTables) {
  start_a_game();
  world.database.run("UPDATE guests SET player = ? WHERE number = 1", wall.player);
  world.restart();
  wall.come_back();
  EXPECT_EQ(wall.tries("open_event", named()), "unavailable/damaged");
  EXPECT_EQ(outcome(wall.go_to(guest(1).table, "join")), "unavailable/damaged");
}

TEST_F(EventRaces, NoSecretIsGivenForAnEventThatWasNotStored) {
  world.store.commits = Commits::fail;
  EXPECT_EQ(host.tries("create_event", R"("title":"Tea")"), "unavailable");
}

TEST_F(EventRaces, SomeoneWhoHasBeenGuessingGetsOnlyIntoTheirOwn) {
  start_a_game();
  const std::string table = guest(1).table;
  Client stranger(world, "Stranger");
  guest(1).table.clear();
  world.restart();
  for (Client* client : {&stranger, &guest(1), &host}) {
    client->come_back();
    for (int count = 0; count < limits::unknown_codes_per_connection.burst; ++count) {
      ASSERT_EQ(client->tries("open_event", R"("event":"FFFFFFFF")"), "no_such_event");
    }
  }
  EXPECT_EQ(stranger.tries("join_event", named()), "rate_limited/lookups");
  EXPECT_EQ(stranger.tries("host", named(R"("secret":"guess","action":"open")")), "rate_limited/lookups");
  EXPECT_EQ(outcome(stranger.go_to(table, "join")), "rate_limited/lookups");
  EXPECT_EQ(outcome(guest(1).go_to(table, "join")), "table");
  EXPECT_EQ(guest(1).tries("open_event", named()), "event");
  EXPECT_EQ(host_tries("open"), "event");
}

class NodeRaces : public EventRaces {
 protected:
  NodeRaces() : EventRaces(3) {}

  void while_the_wall_is_cut_off(const std::function<void()>& act) {
    wall.node().shared_store->cut = true;
    world.pass(1s);
    act();
    wall.node().shared_store->cut = false;
    world.pass(2s);
  }
};

TEST_F(NodeRaces, OneThatIsFarBehindSendsTheTableWhole) {
  host.create(R"("opponent":"local")");
  wall.go_to(host.table);
  while_the_wall_is_cut_off([&] {
    for (std::size_t count = 0; count <= limits::entries_retold / 2; ++count) {
      ASSERT_EQ(host.tries("sow", R"("ply":0,"move":"A","takebacks":)" + std::to_string(count)), "sown");
      host.ask("offer", R"("what":"takeback")");
    }
  });
  EXPECT_TRUE(wall.heard("sown").empty());
  EXPECT_EQ(wall.last("table")["seq"], host.last("table")["seq"]);
}

TEST_F(NodeRaces, OneThatMissedAnErasureAndAForgettingCarriesThemOut) {
  const std::string erased = at(host.create(), "table");
  host.create();
  wall.go_to(erased);
  Client other_tab(world);
  other_tab.token = host.token;
  other_tab.come_back_on(wall.node());
  while_the_wall_is_cut_off([&] {
    FakeSharedStore(world.cluster).erase(erased);
    host.ask("forget");
  });
  EXPECT_EQ(wall.heard("table_closed").size(), 1U);
  EXPECT_EQ(other_tab.tries("list_tables"), "hello_first");
}

TEST_F(NodeRaces, ANoticeThatCannotBeReadMakesThemReadTheStore) {
  start_a_game();
  const int reads = guest(1).node().shared_store->reads;
  std::string node_message;
  add_notice(node_message, static_cast<Notice::Kind>('?'), code);
  add_notice(node_message, Notice::Kind::table, guest(1).table, {"nonsense"});
  add_notice(node_message, Notice::Kind::event, code, {"999", "0"});
  FakeSharedStore(world.cluster).commit_and_notify({}, {node_message});
  world.pass(1s);
  EXPECT_EQ(guest(1).node().shared_store->reads - reads, 3) << "The table, and the event with its one table.";
  play_out(1, 2);
  EXPECT_EQ(at(guest(1).ask("watch"), "ply"), "2");
}

}  // namespace
}  // namespace pitstone::testing
