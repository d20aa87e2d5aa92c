// Each of the service's limits, tested at its edge and one past it.
#include <list>

#include "tests/support/client.hpp"

namespace pitstone::testing {
namespace {

constexpr const char* wave = R"("reaction":"hello")";

class Limits : public AtATable {
 protected:
  // The message rate is set so high that it never hides another limit. A rate of 0 would lift those limits too.
  Limits() : AtATable({.messages_per_second = 1'000'000}) {}

  Client& newcomer() { return crowd.emplace_back(world, ""); }

  std::string look_up(const std::string& code) {
    std::string result;
    world.service().look_up(code, unknown_address, [&](const auto& found) {
      result = std::holds_alternative<Refusal>(found) ? spell(std::get<Refusal>(found).code) : "table";
    });
    world.settle();
    return result;
  }

  std::list<Client> crowd;
};

class UnlimitedRate : public AtATable {};

TEST(MessageRate, TwoSecondsWorthMayComeAtOnceAndAFloodIsClosed) {
  World world;
  Client client(world);
  for (int count = 0; count < 2 * limits::messages_per_second; ++count) ASSERT_EQ(client.tries("ping"), "pong");
  for (int count = 0; count < limits::refused_messages.burst; ++count) {
    ASSERT_EQ(client.tries("ping"), "rate_limited/messages");
  }
  EXPECT_FALSE(client.closed_for_flooding);
  client.post("ping");
  EXPECT_TRUE(client.closed_for_flooding);
}

TEST(MessageRate, ASteadyStreamAtTheRateIsServed) {
  World world;
  Client client(world);
  for (int count = 0; count < 10 * limits::messages_per_second; ++count) {
    ASSERT_EQ(client.tries("ping"), "pong");
    world.pass(1000ms / limits::messages_per_second);
  }
}

TEST(MessageRate, HundredsArriveAtOnceAndComeBackTogetherUnrefused) {
  World world;
  std::list<Client> guests;
  for (int pair = 0; pair < 150; ++pair) {
    const std::string table = at(guests.emplace_back(world, "A guest").create(), "table");
    ASSERT_EQ(at(guests.emplace_back(world, "A guest").go_to(table, "join"), "status"), "playing");
  }
  world.restart();
  for (Client& guest : guests) ASSERT_EQ(outcome(guest.come_back()), "table");
}

TEST_F(Limits, RequestsWaitingOnOneConnection) {
  south.post("create", R"("game":"kalah")");
  int last = 0;
  for (std::size_t count = 0; count < limits::queued_requests; ++count) last = south.post("leave", R"("table":"X")");
  EXPECT_EQ(south.tries("leave", R"("table":"X")"), "rate_limited/messages");
  EXPECT_EQ(outcome(south.answer_to(last)), "ok");
}

TEST_F(Limits, CommandsWaitingAtOneTableNeverShutOutItsPlayers) {
  sit_down();
  for (std::size_t count = 0; count < limits::queued_commands; ++count) newcomer().table = south.table;
  south.post("sow", R"("ply":0,"move":"A")");
  int last = 0;
  for (Client& visitor : crowd) last = visitor.post("resign");
  const int one_too_many = watcher.post("resign");
  EXPECT_EQ(north.tries("sow", R"("ply":1,"move":"a")"), "sown");
  EXPECT_EQ(outcome(crowd.back().answer_to(last)), "not_seated");
  EXPECT_EQ(outcome(watcher.answer_to(one_too_many)), "rate_limited/messages");
}

TEST_F(Limits, JobsWaitingForAStalledDisk) {
  sit_down();
  world.disk_stalled = true;
  const auto look_up_later = [&](std::size_t code) {
    world.service().look_up(std::to_string(code), unknown_address, [](const auto&) {});
  };
  for (std::size_t count = 1; count < limits::storage_jobs; ++count) look_up_later(count);
  EXPECT_EQ(watcher.tries("list_tables"), "tables");
  look_up_later(0);
  EXPECT_EQ(watcher.tries("list_tables"), "unavailable");
  EXPECT_EQ(look_up("X"), "unavailable");
}

TEST_F(Limits, ConnectionsOfOnePerson) {
  for (std::size_t count = 1; count < limits::connections_per_person; ++count) {
    ASSERT_EQ(outcome(crowd.emplace_back(world).hello_with(south.token)), "welcome");
  }
  Client one_too_many(world);
  EXPECT_EQ(outcome(one_too_many.hello_with(south.token)), "too_many/connections");
  south.hang_up();
  EXPECT_EQ(outcome(one_too_many.hello_with(south.token)), "welcome");
}

TEST_F(Limits, SubscriptionsOfOneConnection) {
  north.create();
  for (std::size_t count = 0; count < limits::subscriptions; ++count) ASSERT_EQ(outcome(south.create()), "table");
  const std::string followed = south.table;
  EXPECT_EQ(outcome(south.create()), "too_many/subscriptions");
  EXPECT_EQ(outcome(south.go_to(north.table)), "too_many/subscriptions");
  EXPECT_EQ(south.tries("join"), "too_many/subscriptions");
  EXPECT_EQ(outcome(south.go_to(followed)), "table");
  south.ask("leave");
  EXPECT_EQ(at(south.go_to(north.table), "status"), "waiting");
}

TEST_F(Limits, UnfinishedTablesOfOnePerson) {
  for (int count = 0; count < limits::unfinished_tables_per_person; ++count) {
    ASSERT_EQ(outcome(south.create(R"("opponent":"local")")), "table");
    south.ask("leave");
  }
  EXPECT_EQ(outcome(south.create()), "too_many/tables");
  EXPECT_EQ(south.ask("list_tables")["mine"].size(), limits::unfinished_tables_per_person);
  const std::string own = south.table;
  EXPECT_EQ(outcome(south.go_to(at(north.create(), "table"), "join")), "too_many/tables");
  south.go_to(own, "abort");
  EXPECT_EQ(at(south.go_to(north.table, "join"), "you"), "north");
}

TEST_F(Limits, LengthOfTheLists) {
  for (int count = 0; count <= limits::listed_tables; ++count) {
    south.create(R"("opponent":"local","listed":true)");
    north.create(R"("opponent":"anyone")");
    watcher.create();
    watcher.ask("abort");
  }
  const Json lists = watcher.ask("list_tables");
  for (const char* list : {"mine", "public", "open"}) EXPECT_EQ(lists[list].size(), limits::listed_tables) << list;
}

TEST_F(Limits, WatchersOfOneTableNeverShutOutItsPlayers) {
  sit_down();
  struct Deaf final : ClientLink {
    void send(Frame /*frame*/) override {}
    void close_for_flooding() override {}
  } deaf;
  std::vector<std::shared_ptr<Session>> watchers;
  for (std::size_t count = 2; count < limits::watchers; ++count) {
    watchers.push_back(world.service().connect(deaf));
    world.service().receive(watchers.back(), R"({"type":"hello","protocol":1})");
    world.service().receive(watchers.back(), R"({"type":"watch","table":")" + south.table + "\"}");
  }
  EXPECT_EQ(at(newcomer().go_to(south.table), "presence/watching"), std::to_string(limits::watchers));
  EXPECT_EQ(outcome(newcomer().go_to(south.table, "join")), "too_many/watchers");
  EXPECT_EQ(at(north.come_back(), "you"), "north");
  world.restart();
}

TEST_F(Limits, TalkOfOnePersonAndOfTheCrowd) {
  sit_down();
  for (int count = 0; count < limits::talk.burst; ++count) ASSERT_EQ(south.tries("react", wave), "talk");
  EXPECT_EQ(south.tries("say", R"("text":"more")"), "rate_limited/talk");
  for (int count = 0; count < limits::crowd_reactions.burst; ++count) {
    newcomer().go_to(south.table);
    ASSERT_EQ(crowd.back().tries("react", wave), "talk");
  }
  EXPECT_EQ(watcher.tries("react", wave), "rate_limited/talk");
  EXPECT_EQ(north.tries("react", wave), "talk");
  world.pass(2s);
  EXPECT_EQ(south.tries("react", wave), "talk");
}

TEST_F(Limits, NoPlayerCanDrownTheOtherInSnapshots) {
  sit_down();
  const auto listing = [](int count) { return count % 2 == 0 ? R"("listed":true)" : R"("listed":false)"; };
  int count = 0;
  for (; count < limits::side_entry_rate.burst; ++count) ASSERT_EQ(south.tries("set_listed", listing(count)), "table");
  EXPECT_EQ(south.tries("set_listed", listing(count)), "rate_limited/changes");
  EXPECT_EQ(north.tries("offer", R"("what":"draw")"), "table");

  const auto name = [](int number) { return R"("name":")" + std::to_string(number) + "\""; };
  for (count = 0; count < limits::renames.burst; ++count) ASSERT_EQ(south.tries("rename", name(count)), "renamed");
  EXPECT_EQ(south.tries("rename", name(count)), "rate_limited/changes");
  const Json welcome = Client(world).ask("hello", R"("protocol":1,"name":"New","token":")" + south.token + "\"");
  EXPECT_EQ(at(welcome, "name"), std::to_string(count - 1));
  play("A");
}

TEST_F(Limits, SideEntriesOfOneSeatStopNeitherTheOtherNorTheGame) {
  sit_down();
  for (int count = 0; count < limits::side_entries; ++count) {
    ASSERT_EQ(south.tries("carry_seat"), "seat_pass");
    world.pass(1s);
  }
  EXPECT_EQ(north.tries("carry_seat"), "seat_pass");
  EXPECT_EQ(south.tries("carry_seat"), "too_many/changes");
  EXPECT_EQ(south.tries("offer", R"("what":"draw")"), "too_many/changes");
  play("A");
  EXPECT_EQ(north.tries("resign"), "table");
}

TEST_F(Limits, RematchOffers) {
  sit_down();
  south.ask("resign");
  for (int count = 0; count < limits::rematch_offers; ++count) {
    ASSERT_EQ(south.tries("offer", R"("what":"rematch")"), "table");
    north.ask("decline", R"("what":"rematch")");
  }
  EXPECT_EQ(south.tries("offer", R"("what":"rematch")"), "not_allowed/already_offered");
}

TEST_F(Limits, UnknownCodesOfOneConnection) {
  sit_down();
  const std::string own = south.table;
  const std::string other = at(newcomer().create(), "table");
  for (int count = 0; count < limits::unknown_codes_per_connection.burst; ++count) {
    ASSERT_EQ(outcome(south.go_to("NOWHERE")), "no_such_table");
  }
  EXPECT_EQ(south.tries("watch"), "rate_limited/lookups");
  EXPECT_EQ(outcome(south.go_to(other)), "rate_limited/lookups") << "A right guess must look like a wrong one.";
  south.table = own;
  play("A");
  EXPECT_EQ(outcome(north.go_to("NOWHERE")), "no_such_table");
}

TEST_F(Limits, UnknownCodesOfTheWholeServerHideFreeSeatsAndNeverTouchAGame) {
  const std::string invitation = at(south.create(), "table");
  sit_down();
  const std::string pass = R"("pass":")" + at(north.ask("carry_seat"), "pass") + "\"";
  world.restart();
  for (int count = 0; count < limits::unknown_codes.all.burst; ++count) {
    if (count % 25 == 0) newcomer();
    ASSERT_EQ(outcome(crowd.back().go_to("NOWHERE")), "no_such_table");
  }
  EXPECT_EQ(outcome(newcomer().go_to("NOWHERE")), "rate_limited/lookups");

  for (Client* client : {&watcher, &south, &north}) EXPECT_EQ(outcome(client->come_back()), "table");
  play("Aa");
  EXPECT_EQ(at(newcomer().go_to(south.table, "use_pass", pass), "you"), "north");
  EXPECT_EQ(outcome(south.go_to(invitation)), "table");
  EXPECT_EQ(outcome(newcomer().go_to(invitation, "join")), "rate_limited/lookups");
  world.pass(limits::tick);
  EXPECT_EQ(at(crowd.back().ask("join"), "you"), "north");
}

TEST_F(Limits, UnknownCodesOverHttpTouchNeitherAGameNorAnInvitation) {
  const std::string invitation = at(south.create(), "table");
  sit_down();
  for (int count = 0; count < limits::unknown_codes.all.burst; ++count) ASSERT_EQ(look_up("NOWHERE"), "no_such_table");
  const int reads = world.store.reads;
  EXPECT_EQ(look_up("NOWHERE"), "rate_limited");
  EXPECT_EQ(look_up(invitation), "rate_limited");
  EXPECT_EQ(world.store.reads, reads);
  EXPECT_EQ(look_up(south.table), "table");
  EXPECT_EQ(at(newcomer().go_to(invitation, "join"), "you"), "north");
  world.pass(limits::tick);
  EXPECT_EQ(look_up("NOWHERE"), "no_such_table");
}

TEST_F(Limits, NewTablesOfOneConnection) {
  for (int count = 0; count < limits::new_rooms_per_connection.burst; ++count) {
    ASSERT_EQ(outcome(south.create()), "table");
    south.post("abort");
    south.ask("leave");
  }
  EXPECT_EQ(outcome(south.create()), "rate_limited/new_tables");
  EXPECT_EQ(outcome(north.create()), "table");
}

TEST_F(Limits, NewTablesOfTheWholeServerNeverTouchAGame) {
  sit_down();
  world.store.commits = FaultyStore::Commits::fail;
  EXPECT_EQ(outcome(newcomer().create()), "unavailable") << "A table that was refused costs nothing.";
  world.store.commits = FaultyStore::Commits::succeed;
  for (int count = 1; count < limits::new_rooms.all.burst; ++count)
    ASSERT_EQ(outcome(Client(world, "").create()), "table");
  EXPECT_EQ(outcome(newcomer().create()), "rate_limited/new_tables");
  play("Aa");
  south.ask("resign");
  south.ask("offer", R"("what":"rematch")");
  EXPECT_EQ(north.tries("accept", R"("what":"rematch")"), "table");
  world.pass(200ms);
  EXPECT_EQ(outcome(newcomer().create()), "table");
}

TEST_F(Limits, ATableNobodyJoinedIsDeletedInTime) {
  south.create();
  north.go_to(south.table, "use_pass", R"("pass":")" + at(south.ask("carry_seat"), "pass") + "\"");
  south.ask("reclaim");
  world.restart(limits::unused_table_lifetime - limits::sweep_interval);
  world.pass(limits::sweep_interval);
  EXPECT_EQ(outcome(south.come_back()), "table");
  world.pass(limits::sweep_interval);
  EXPECT_EQ(at(south.last("table_closed"), "table"), south.table);
  EXPECT_EQ(south.tries("abort"), "no_such_table");
  EXPECT_EQ(world.database.integer("SELECT (SELECT count(*) FROM journal) + (SELECT count(*) FROM people)"), 0);
  EXPECT_EQ(at(south.create(), "seats/south/name"), "Ama");
}

TEST_F(Limits, PeopleRememberedAfterTheyLeave) {
  south.hang_up();
  north.hang_up();
  for (std::size_t count = 1; count < limits::recent_people; ++count) Client(world, "").hang_up();
  EXPECT_EQ(at(north.come_back(), "name"), "Bo");
  EXPECT_EQ(at(south.come_back(), "name"), "");
}

TEST_F(UnlimitedRate, LiftsTheCapsOnOnePerson) {
  for (int count = 0; count <= limits::unfinished_tables_per_person; ++count)
    ASSERT_EQ(outcome(south.create()), "table");
  for (int count = 0; count <= limits::talk.burst; ++count) ASSERT_EQ(south.tries("react", wave), "talk");
  std::list<Client> tabs;
  for (std::size_t count = 0; count < limits::connections_per_person; ++count) {
    ASSERT_EQ(outcome(tabs.emplace_back(world).hello_with(south.token)), "welcome");
  }
}

}  // namespace
}  // namespace pitstone::testing
