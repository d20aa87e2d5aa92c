// What a host can do at the desk, and what is kept from everyone else.
#include "server/store/maintenance.hpp"
#include "tests/support/at_an_event.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class Desk : public AtAnEvent {
 protected:
  static bool ever_heard(const Client& client, const std::string& text) {
    return std::ranges::any_of(client.inbox,
                               [&](const Frame& frame) { return frame->find(text) != std::string::npos; });
  }

  std::string pass_for(int number) {
    return R"("pass":")" + at(host_does("let_back_in", R"("guest":)" + std::to_string(number)), "pass") + "\"";
  }

  std::int64_t rows_in(const std::string& table) {
    world.database.script("DROP TABLE IF EXISTS temp.counted; CREATE TEMP TABLE counted AS SELECT count(*) FROM " +
                          table);
    return world.database.integer("SELECT * FROM counted");
  }
};

ALSO_ON_THREE_NODES(Desk);

TEST_F(Desk, ACorrectionMovesTheStandings) {
  open(R"("format":"swiss","rounds":1)", 2);
  host_does("start_round");
  win(1);
  EXPECT_EQ(at(on_wall(), "standings/0/guest"), "1");
  const std::string side_of_2 = at(you(2), "history/0/south/guest") == "2" ? "south" : "north";
  host_does("settle", R"("meeting":1,"result":")" + side_of_2 + "\"");
  EXPECT_EQ(at(on_wall(), "standings/0/guest"), "2");
  EXPECT_EQ(at(you(1), "points"), "0");
  EXPECT_EQ(at(you(2), "place"), "1");
  host_does("settle", R"("meeting":1,"result":null)");
  EXPECT_EQ(at(you(2), "points"), "0");
  EXPECT_EQ(host_tries("settle", R"("meeting":1)"), "bad_request");
  EXPECT_EQ(host_tries("settle", R"("meeting":2,"result":null)"), "not_allowed/no_such_meeting");
}

TEST_F(Desk, SettlingAStalledGameEndsItForBothPlayers) {
  open(R"("format":"swiss","games":2)", 2);
  host_does("pair", R"("south":1,"north":2)");
  host_does("start_round");
  play_out(1);
  play_out(1, 2);
  host_does("settle", R"("meeting":1,"result":"south")");
  EXPECT_EQ(guest(2).tries("sow", R"("ply":2,"move":"B")"), "game_over");
  EXPECT_EQ(at(guest(1).last("table"), "result"), "north") << "Guest 1 has North's seat in the second game.";
  EXPECT_EQ(at(you(1), "points"), "1");
}

TEST_F(Desk, PairingByHandSwapsPartnersUntilPlayBegins) {
  open(R"("format":"swiss")", 5);
  host_does("pair", R"("south":1,"north":2)");
  host_does("pair", R"("south":3,"north":4)");
  EXPECT_EQ(state_of(1), "waiting/not_started");
  host_does("start_round");
  EXPECT_EQ(state_of(5), "waiting/bye");

  host_does("pair", R"("south":1,"north":3)");
  EXPECT_EQ(state_of(2), "called/4");
  host_does("pair", R"("south":5,"north":4)");
  EXPECT_EQ(state_of(2), "waiting/bye");
  EXPECT_EQ(at(you(5), "points"), "0");
  EXPECT_EQ(host_tries("settle", R"("meeting":1,"result":"south")"), "not_allowed/too_late");

  sit(1);
  EXPECT_EQ(host_tries("pair", R"("south":2,"north":1)"), "not_allowed/guest_busy");
  EXPECT_EQ(host_tries("pair", R"("south":2,"north":9)"), "not_allowed/no_such_guest");
  EXPECT_EQ(host_tries("pair", R"("south":2,"north":2)"), "bad_request");
}

TEST_F(Desk, TwoGuestsWithOneNameCanBeToldApart) {
  open("", 0);
  arrive("Sam");
  EXPECT_EQ(at(you(1), "name"), "Sam");
  arrive("sám");
  arrive("Sam #1");
  EXPECT_EQ(at(on_wall(), "standings/0/name"), "Sam #1");
  EXPECT_EQ(at(on_wall(), "standings/1/name"), "sám #2");
  EXPECT_EQ(at(on_wall(), "standings/2/name"), "Sam #1 #3");
  host_does("rename", R"("guest":2,"name":"Samira")");
  EXPECT_EQ(at(you(1), "name"), "Sam");
}

TEST_F(Desk, AnUnapprovedNameReachesNobodyButItsOwnerAndTheHost) {
  open(R"("approve_names":true)", 1);
  arrive("Rude");
  host_does("start_round");
  sit(1);
  wall.go_to(guest(1).table);
  guest(2).ask("rename", R"("name":"Ruder")");
  guest(1).ask("list_tables");
  EXPECT_EQ(at(desk(), "guests/1/name"), "Rude");
  EXPECT_EQ(at(you(2), "name"), "Rude");
  EXPECT_FALSE(ever_heard(guest(1), "Rude") || ever_heard(wall, "Rude"));

  host_does("rename", R"("guest":2,"name":"Polite")");
  host_does("approve", R"("guests":[1])");
  world.pass(1s);
  EXPECT_TRUE(wall.last("table")["seats"].dump().find("Polite") != std::string::npos);
  EXPECT_TRUE(ever_heard(guest(2), "Guest-1"));
  EXPECT_FALSE(ever_heard(guest(1), "Rude") || ever_heard(wall, "Rude"));
}

TEST_F(Desk, HiddenScoresStayAtTheDesk) {
  open(R"("format":"swiss","rounds":1,"hide_scores":true)", 2);
  host_does("start_round");
  win(1);
  EXPECT_EQ(at(desk(), "standings/0/points"), "1");
  EXPECT_EQ(at(on_wall(), "standings"), "null");
  for (const Client* client : {&wall, &guest(1), &guest(2)}) {
    for (const char* leak : {R"("points":0)", R"("points":1)", R"("place":1)", "buchholz"}) {
      EXPECT_FALSE(ever_heard(*client, leak)) << leak;
    }
  }
  host_does("configure", R"("hide_scores":false)");
  EXPECT_EQ(at(you(1), "points"), "1");
}

TEST_F(Desk, TheDoorLocksAndARemovedGuestStaysOut) {
  open("", 2);
  host_does("start_round");
  host_does("configure", R"("locked":true)");
  EXPECT_EQ(Client(world, "Outside").tries("join_event", named()), "not_allowed/locked");
  come_back(guest(1));
  EXPECT_EQ(state_of(1), "called/2");

  host_does("remove", R"("guest":2)");
  EXPECT_EQ(state_of(1), "waiting/nobody_free");
  EXPECT_EQ(at(you(1), "history/0").find("Guest-2"), std::string::npos);
  EXPECT_EQ(guest(2).tries("join_event", named()), "not_allowed/removed");
  EXPECT_EQ(guest_tries(2, "ready"), "not_allowed/removed");
  host_does("bring_in", R"("guest":2)");
  EXPECT_EQ(state_of(1), "called/2");
  EXPECT_EQ(wall.tries("guest", named(R"("action":"ready")")), "not_guest");
}

TEST_F(Desk, ALostPhonesGuestIsLetBackInMidGameAndTheOldPhoneIsShutOut) {
  ONLY_ON_ONE_NODE("It times a pass's expiry, and the nodes' clocks differ.");
  open(R"("format":"swiss")", 2);
  host_does("pair", R"("south":1,"north":2)");
  host_does("start_round");
  play_out(1, 2);
  Client& fresh = arrive("Scanned in again");
  const std::string pass = pass_for(1);
  EXPECT_EQ(at(fresh.ask("join_event", named(pass)), "you/name"), "Guest-1");
  EXPECT_EQ(guest(1).tries("sow", R"("ply":2,"move":"B")"), "not_seated");
  EXPECT_EQ(guest(1).tries("reclaim"), "not_seated");
  EXPECT_TRUE(you(1).is_null());
  EXPECT_EQ(at(fresh.go_to(guest(2).table, "join"), "you"), "south");
  EXPECT_EQ(fresh.tries("sow", R"("ply":2,"move":"B")"), "sown");
  EXPECT_EQ(at(on_wall(), "counts/guests"), "2");

  EXPECT_EQ(fresh.tries("join_event", named(pass)), "event") << "Its answer may have been lost.";
  EXPECT_EQ(guest(1).tries("join_event", named(pass)), "bad_pass");
  const std::string stale = pass_for(2);
  world.pass(limits::pass_lifetime);
  EXPECT_EQ(guest(1).tries("join_event", named(stale)), "bad_pass");
}

TEST_F(Desk, ARemovedGuestStaysRemovedWhenTheirPhonePassesToAnother) {
  open(R"("format":"swiss")", 2);
  host_does("start_round");
  win(1);
  host_does("remove", R"("guest":1)");
  EXPECT_EQ(at(guest(1).ask("join_event", named(pass_for(2))), "you/guest"), "2");
  EXPECT_EQ(at(desk(), "guests/0/status"), "removed");
  EXPECT_EQ(on_wall()["standings"].size(), 1U);
}

TEST_F(Desk, AGuestListAddsNobodyTwiceAndItsNamesWaitAtTheDoor) {
  open(R"("approve_names":true)", 0);
  const std::string list = R"("names":["José Núñez","Sam Lee","Sam Lee","María José Fernández de la Peña"])";
  EXPECT_EQ(at(host_does("expect", list + R"(,"preview":true)"), "names/3/name"), "María José Fernández de la Peña");
  EXPECT_EQ(at(desk(), "guests"), "[]");
  EXPECT_EQ(at(host_does("expect", list), "names/2/added"), "true");
  EXPECT_EQ(at(host_does("expect", list), "names").find("true"), std::string::npos);
  EXPECT_EQ(desk()["guests"].size(), 4U);
  EXPECT_FALSE(ever_heard(wall, "Sam"));

  arrive("jose nunez");
  guests.emplace_back(world, "").ask("join_event", named(R"("name":"María José Fernández de la Peña")"));
  EXPECT_EQ(at(you(1), "name"), "José Núñez");
  EXPECT_EQ(at(you(2), "guest"), "4");
  EXPECT_EQ(on_wall()["standings"].size(), 2U);
  EXPECT_EQ(at(desk(), "guests/1/status"), "expected");
}

TEST_F(Desk, ReplacingTheSecretShutsOutWhoeverHadTheOldOne) {
  ONLY_ON_ONE_NODE("It relies on the order of two clients' messages.");
  open("", 1);
  Client co_host(world, "Co-host");
  ASSERT_EQ(co_host.tries("host", as_host("open")), "event");
  // Both wait for the same commit.
  world.disk_stalled = true;
  host.post("host", as_host("announce", R"("text":"First")"));
  host.post("host", as_host("replace_secret"));
  world.worker.step();
  world.worker.step();
  const int late = co_host.post("host", as_host("end"));
  world.disk_stalled = false;
  world.settle();
  EXPECT_EQ(outcome(co_host.answer_to(late)), "not_host");
  EXPECT_EQ(at(co_host.last("event_closed"), "reason"), "replaced");
  EXPECT_EQ(co_host.tries("host", as_host("replace_secret")), "not_host");
  EXPECT_EQ(host_tries("open"), "not_host");

  // The answer may have been lost.
  const std::string lost = at(host.last("event"), "host_secret");
  secret = at(host_does("replace_secret"), "host_secret");
  EXPECT_NE(secret, lost);
  arrive("Afterwards");
  EXPECT_EQ(at(desk(), "guests/1/name"), "Afterwards");
  EXPECT_FALSE(ever_heard(co_host, "Afterwards") || ever_heard(co_host, secret) || ever_heard(wall, secret));
}

TEST_F(Desk, ACommandJustAheadOfTheReplacementDoesNotKeepItsDesk) {
  open("", 1);
  Client co_host(world, "Co-host");
  Client third(world, "Third");
  // The other two wait behind this commit.
  world.disk_stalled = true;
  third.post("host", as_host("announce", R"("text":"First")"));
  const int early = co_host.post("host", as_host("resume"));
  host.post("host", as_host("replace_secret"));
  world.disk_stalled = false;
  world.settle();
  EXPECT_EQ(outcome(co_host.answer_to(early)), "event");
  arrive("Afterwards");
  EXPECT_EQ(at(desk(), "guests/1/name"), "Afterwards");
  EXPECT_FALSE(ever_heard(co_host, "Afterwards"));
}

TEST_F(Desk, TalkCanBeTurnedOffAndAnnouncementsReachEveryone) {
  open("", 2);
  host_does("start_round");
  sit(1);
  EXPECT_EQ(guest(1).tries("say", R"("text":"Hello")"), "talk");
  host_does("configure", R"("talk":false,"featured":1)");
  host_does("announce", R"("text":"Soup is served")");
  EXPECT_EQ(guest(1).tries("react", R"("reaction":"oops")"), "not_allowed/talk_off");
  EXPECT_EQ(at(on_wall(), "featured"), "1");
  EXPECT_EQ(at(guest(2).last("table"), "event/talk"), "false");
  EXPECT_EQ(at(guest(2).last("event"), "announcement/text"), "Soup is served");
  EXPECT_EQ(at(host_does("configure", R"("featured":null,"talk":null)"), "desk/settings/featured"), "null");
  EXPECT_EQ(at(desk(), "settings/talk"), "false");
  EXPECT_EQ(host_tries("configure", R"("format":"swiss")"), "not_allowed/started");
}

TEST_F(Desk, EndingDecidesGamesAsTheyStandAndCallsOffTheRest) {
  open("", 4);
  host_does("start_round");
  const int idle = opponent_of(1) == 4 ? 3 : 4;
  play_out(1, 5);
  host_does("end");
  EXPECT_EQ(at(you(1), "history/0/how"), "time_up");
  EXPECT_EQ(at(you(idle), "history/0/how"), "called_off");
  EXPECT_EQ(at(guest(idle).go_to(at(you(idle), "history/0/tables/0"), "join"), "reason"), "settled");
}

TEST_F(Desk, DeletingLeavesNothingButPeopleWithOtherTables) {
  open("", 3);
  guest(3).create();
  host_does("start_round");
  play_out(1, 3);
  EXPECT_EQ(host_tries("delete"), "event_closed");
  EXPECT_EQ(at(guest(1).last("event_closed"), "reason"), "deleted");
  EXPECT_EQ(guest(1).tries("watch"), "no_such_table");
  EXPECT_EQ(guest(1).tries("open_event", named()), "no_such_event");
  for (const char* table : {"events", "event_journal", "guests", "recent"}) EXPECT_EQ(rows_in(table), 0) << table;
  EXPECT_EQ(rows_in("rooms"), 1);
  EXPECT_EQ(rows_in("people"), 1);
  EXPECT_EQ(check(world.database, [](const std::string& problem) { ADD_FAILURE() << problem; }).tables, 1);
}

TEST_F(Desk, AGuestWhoAsksToBeForgottenLosesTheirNameHereToo) {
  open("", 2);
  host_does("start_round");
  sit(1);
  guest(2).ask("forget");
  EXPECT_EQ(at(desk(), "guests/1/name"), "");
  EXPECT_EQ(guest(1).last("table").dump().find("Guest-2"), std::string::npos);
  EXPECT_EQ(rows_in("guests WHERE name = 'Guest-2'"), 0);
}

// A separate base class, because the server reads the addresses while the event's fixture is being constructed.
struct Laptop {
  std::vector<std::string> addresses{"http://10.0.0.2:8080/", "http://192.168.1.9:8080/"};
};

class DeskOnALaptop : protected Laptop, public AtAnEvent {
 protected:
  DeskOnALaptop() : AtAnEvent({.addresses = [this] { return addresses; }, .event_key = "sesame"}) {}
};

TEST_F(DeskOnALaptop, NeedsTheOwnersKeyAndFollowsTheLaptopToAnotherNetwork) {
  EXPECT_EQ(at(host.last("welcome"), "needs_event_key"), "true");
  EXPECT_EQ(host.tries("create_event", R"("title":"T")"), "not_allowed/event_key");
  EXPECT_EQ(host.tries("create_event", R"("title":"T","key":"Sesame")"), "not_allowed/event_key");
  open(R"("key":"sesame")", 0);
  EXPECT_EQ(at(host_does("configure", R"("address":"http://192.168.1.9:8080/")"), "share_url"), addresses[1]);
  Client(world, "Phone").ask("open_event", named(R"("test":true)"));
  EXPECT_EQ(at(desk(), "tests"), "1");

  addresses = {"http://172.20.10.2:8080/"};
  world.pass(limits::address_check + 2s);
  EXPECT_EQ(at(wall.last("event"), "share_url"), addresses[0]);
  EXPECT_EQ(at(Client(world, "Latecomer").last("welcome"), "share_url"), addresses[0]);
}

}  // namespace
}  // namespace pitstone::testing
