// A person's identity: tokens, names, presence, and seats that move between devices.
#include "tests/support/client.hpp"

namespace pitstone::testing {
namespace {

class PeopleAtATable : public AtATable {
 protected:
  static std::string pass_from(Client& client, const std::string& type) {
    return R"("pass":")" + at(client.ask(type), "pass") + "\"";
  }
  std::string here() {
    const Json table = now();
    return at(table, "presence/south") + " " + at(table, "presence/north") + " " + at(table, "presence/watching");
  }

  Client laptop{world, ""};
};

TEST_F(PeopleAtATable, HelloComesFirstAndOnce) {
  Client stranger(world);
  EXPECT_EQ(stranger.tries("list_tables"), "hello_first");
  EXPECT_EQ(stranger.tries("sow"), "bad_request");
  EXPECT_EQ(south.tries("hello", R"("protocol":1)"), "bad_request");
}

TEST_F(PeopleAtATable, AVisitorCostsNoDiskAndIsStillKnownAfterARestart) {
  const std::string player = south.player;
  EXPECT_EQ(world.store.batches, 0);
  world.restart();
  EXPECT_EQ(at(south.come_back(), "player"), player);
  EXPECT_EQ(world.database.integer("SELECT count(*) FROM people"), 0);
}

TEST_F(PeopleAtATable, AnUnknownTokenGetsANewPerson) {
  std::string altered = south.token;
  altered[0] = altered[0] == 'A' ? 'B' : 'A';
  for (const std::string& token : {altered, south.player, std::string(), south.token + "x"}) {
    Client stranger(world);
    EXPECT_EQ(outcome(stranger.hello_with(token)), "welcome");
    EXPECT_NE(stranger.token, token);
    EXPECT_NE(stranger.player, south.player);
  }
}

TEST_F(PeopleAtATable, AStoreThatCannotBeReadNeverCostsSomeoneTheirToken) {
  sit_down();
  world.restart();
  world.store.reads_fail = true;
  Client phone(world);
  EXPECT_EQ(outcome(phone.hello_with(south.token)), "unavailable");
  world.store.reads_fail = false;
  EXPECT_EQ(at(phone.hello_with(south.token), "name"), "Ama");
}

TEST_F(PeopleAtATable, TwoTabsAreOnePerson) {
  sit_down();
  Client tab(world);
  tab.hello_with(south.token);
  EXPECT_EQ(at(tab.go_to(south.table, "join"), "you"), "south");
  EXPECT_EQ(here(), "true true 1");
  play("C");
  EXPECT_EQ(at(tab.last("sown"), "move"), "C");
  south.hang_up();
  EXPECT_EQ(here(), "true true 1");
  EXPECT_EQ(tab.tries("sow", R"("ply":1,"move":"A")"), "sown");
  tab.hang_up();
  EXPECT_EQ(here(), "false true 1");
}

TEST_F(PeopleAtATable, PresenceIsToldAtMostOnceASecond) {
  sit_down();
  world.pass(limits::tick);
  laptop.go_to(south.table);
  north.hang_up();
  world.pass(limits::presence_interval - limits::tick);
  EXPECT_EQ(south.heard("presence").size(), 1U);
  world.pass(10s);
  EXPECT_EQ(south.heard("presence").size(), 2U);
  EXPECT_EQ(at(south.last("presence"), "north") + at(south.last("presence"), "watching"), "false2");
}

TEST_F(PeopleAtATable, ANewNameReachesTheTableAndSurvivesARestart) {
  sit_down();
  EXPECT_EQ(at(south.ask("rename", R"("name":" Ama 🐺 ")"), "name"), "Ama 🐺");
  EXPECT_EQ(at(north.last("table"), "seats/south/name"), "Ama 🐺");
  world.restart();
  EXPECT_EQ(at(north.come_back(), "seats/south/name"), "Ama 🐺");
}

TEST_F(PeopleAtATable, ForgettingErasesNameAndTokenAndLeavesTheGame) {
  sit_down();
  play("Aa");
  Client tab(world);
  tab.hello_with(south.token);
  const std::string token = south.token;
  const std::string player = south.player;
  EXPECT_EQ(south.tries("forget"), "forgotten");
  EXPECT_EQ(tab.heard("forgotten").size(), 1U);
  EXPECT_EQ(tab.tries("list_tables"), "hello_first");
  EXPECT_EQ(at(north.last("table"), "seats/south/name"), "");
  EXPECT_NE(at(tab.hello_with(token), "player"), player);

  world.restart();
  EXPECT_EQ(at(south.come_back(), "you"), "null");
  EXPECT_EQ(at(watcher.come_back(), "seats/south/name") + at(now(), "seats/north/name"), "Bo");
  EXPECT_EQ(history(), "Aa");
}

TEST_F(PeopleAtATable, ASeatTakenInAnotherTabDoesNotBringBackSomeoneForgotten) {
  south.create();
  Client tab(world);
  tab.hello_with(south.token);
  south.post("forget");
  tab.create();
  EXPECT_EQ(world.database.integer("SELECT count(*) FROM people WHERE name != '' OR token_hash != ''"), 0);
}

TEST_F(PeopleAtATable, APassCarriesASeatAndItsNameOnce) {
  sit_down();
  const std::string pass = pass_from(south, "carry_seat");
  EXPECT_EQ(pass.find(south.token.substr(0, 12)), std::string::npos);
  EXPECT_EQ(north.tries("use_pass", pass), "not_allowed/already_seated");
  EXPECT_EQ(watcher.tries("use_pass", R"("pass":"")"), "bad_pass");
  const Json table = laptop.go_to(south.table, "use_pass", pass);
  EXPECT_EQ(at(table, "you") + " " + at(table, "seats/south/name") + " " + at(table, "notes/0/kind"),
            "south Ama carried");
  EXPECT_EQ(at(south.last("table"), "you") + " " + at(south.last("table"), "reclaim"), "null south");
  EXPECT_EQ(watcher.tries("use_pass", pass), "bad_pass");
  EXPECT_EQ(outcome(sow('A')), "not_seated");
  EXPECT_EQ(laptop.tries("sow", R"("ply":0,"move":"A")"), "sown");
}

TEST_F(PeopleAtATable, APassLastsTenMinutesOfRealTimeOrUntilTheNext) {
  sit_down();
  const std::string replaced = pass_from(south, "carry_seat");
  const std::string souths = pass_from(south, "carry_seat");
  const std::string norths = pass_from(north, "carry_seat");
  world.restart(limits::pass_lifetime - 1ms);
  laptop.come_back();
  watcher.come_back();
  EXPECT_EQ(outcome(laptop.go_to(south.table, "use_pass", replaced)), "bad_pass");
  EXPECT_EQ(laptop.tries("use_pass", souths), "table");
  world.pass(1ms);
  EXPECT_EQ(watcher.tries("use_pass", norths), "bad_pass");
}

TEST_F(PeopleAtATable, AFriendIsInvitedBackAndTheFirstTokenCanStillReclaim) {
  sit_down();
  play("A");
  EXPECT_EQ(south.tries("invite_back"), "not_allowed/too_early");
  north.hang_up();
  world.pass(limits::invite_wait - 1ms);
  EXPECT_EQ(south.tries("invite_back"), "not_allowed/too_early");
  world.pass(1ms);
  EXPECT_EQ(at(laptop.go_to(south.table, "use_pass", pass_from(south, "invite_back")), "you"), "north");
  EXPECT_EQ(at(now(), "notes"), R"([{"kind":"invited","ply":1,"seat":"north"}])");

  const std::string kept_in_reserve = pass_from(laptop, "carry_seat");
  EXPECT_EQ(at(north.come_back(), "reclaim"), "north");
  EXPECT_EQ(at(north.ask("reclaim"), "you"), "north");
  EXPECT_EQ(laptop.tries("reclaim"), "not_seated");
  EXPECT_EQ(laptop.tries("use_pass", kept_in_reserve), "bad_pass");
  play("a");
}

TEST_F(PeopleAtATable, AnInvitationFailsOnceTheOwnerIsBack) {
  sit_down();
  north.hang_up();
  world.pass(limits::invite_wait);
  const std::string pass = pass_from(south, "invite_back");
  north.come_back();
  EXPECT_EQ(watcher.tries("use_pass", pass), "bad_pass");
}

TEST_F(PeopleAtATable, NobodyIsInvitedToATimedTableOrOneBetweenStrangers) {
  for (const char* kind : {R"("opponent":"anyone")", R"("clock":{"initial_ms":600000,"increment_ms":0})"}) {
    sit_down(kind);
    play("Aa");
    north.ask("leave");
    world.pass(limits::invite_wait);
    EXPECT_EQ(south.tries("invite_back"), "not_allowed/not_this_table");
  }
}

}  // namespace
}  // namespace pitstone::testing
