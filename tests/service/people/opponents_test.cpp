// A person's record against others, inviting them again, blocking them, and the talk that waits for them.
#include "tests/support/between_friends.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class OldFriends : public BetweenFriends {
 protected:
  OldFriends() {
    sit_down();
    north.ask("resign");
    pushed_to("Ama");
    pushed_to("Bo");
  }

  Json invite(const std::string& more = "") { return south.create(R"("invite":")" + north.player + "\"" + more); }
  std::string bo_blocks_ama(bool blocked) {
    return north.tries("block", R"("player":")" + south.player + R"(","blocked":)" + (blocked ? "true" : "false"));
  }
  static std::string talk_seen_by(Client& client) {
    const Json list = client.ask("list_talk");
    std::string lines;
    for (const Json& talk : list["talk"])
      lines += talk.value("text", talk.value("reaction", "")) + (talk["unread"] == true ? "* " : " ");
    return lines;
  }
};
ALSO_ON_THREE_NODES(OldFriends);

TEST_F(OldFriends, AnInvitationReachesThemWithNoLinkAndGoesWhenTheySit) {
  const Json table = invite(R"(,"clock":{"days":3})");
  EXPECT_EQ(at(table, "invitation/name"), "Bo");
  EXPECT_EQ(pushed_to("Bo"), Kinds{"invited"});
  EXPECT_EQ(at(latest_news, "name"), "Ama");
  EXPECT_EQ(at(north.ask("list_tables"), "invitations/0/table"), south.table);
  EXPECT_EQ(at(south.ask("list_tables"), "mine/0/invitation/name"), "Bo");

  world.restart();
  EXPECT_EQ(at(south.come_back(), "invitation/name"), "Bo");
  EXPECT_EQ(at(invite(), "table"), at(table, "table")) << "A second invitation is the same one.";
  north.come_back();
  EXPECT_FALSE(north.go_to(south.table, "join").contains("invitation"));
  EXPECT_EQ(at(north.ask("list_tables"), "invitations"), "[]");
}

TEST_F(OldFriends, OnlyTheInviteeMayDeclineAndTheInviterIsTold) {
  invite();
  EXPECT_EQ(outcome(watcher.go_to(south.table, "decline_invitation")), "not_allowed/no_offer");
  EXPECT_EQ(at(north.go_to(south.table, "decline_invitation"), "status"), "over");
  EXPECT_EQ(at(south.last("table"), "invitation/declined"), "true");
  EXPECT_EQ(pushed_to("Ama"), Kinds{"declined"});
  EXPECT_EQ(at(south.ask("list_games"), "games/0/invitation/declined"), "true");
  EXPECT_EQ(at(north.ask("list_tables"), "invitations"), "[]");
  EXPECT_EQ(at(north.ask("list_tables"), "alerts"), "[]");
}

TEST_F(OldFriends, AStrangerAWatcherOrSomeoneForgottenCannotBeInvitedOrBlocked) {
  north.ask("forget");
  for (const std::string& player :
       {watcher.player, south.player, north.player, std::string("bot:2"), std::string("x")}) {
    EXPECT_EQ(outcome(south.create(R"("invite":")" + player + "\"")), "not_allowed/not_an_opponent");
    EXPECT_EQ(south.tries("block", R"("blocked":true,"player":")" + player + "\""), "not_allowed/not_an_opponent");
  }
}

TEST_F(OldFriends, AnOfferOfARematchWaitsOnTheHomePage) {
  south.ask("offer", R"("what":"rematch")");
  EXPECT_EQ(at(north.ask("list_tables"), "invitations/0/you"), "north");
  north.ask("decline", R"("what":"rematch")");
  EXPECT_EQ(at(north.ask("list_tables"), "invitations"), "[]");
}

TEST_F(OldFriends, ABlockStopsInvitationsRematchesAndTalkUntilItIsLifted) {
  const std::string finished = south.table;
  invite();
  pushed_to("Bo");
  EXPECT_EQ(bo_blocks_ama(true), "ok");
  EXPECT_EQ(at(north.ask("list_tables"), "invitations"), "[]");
  south.ask("abort");
  EXPECT_EQ(outcome(invite()), "not_allowed/blocked");
  south.go_to(finished);
  EXPECT_EQ(south.tries("offer", R"("what":"rematch")"), "not_allowed/blocked");
  EXPECT_EQ(south.tries("say", R"("text":"Please")"), "not_allowed/blocked");
  EXPECT_EQ(south.tries("react", R"("reaction":"hello")"), "not_allowed/blocked");
  EXPECT_EQ(pushed_to("Bo"), Kinds{});
  EXPECT_TRUE(north.heard("talk").empty());
  EXPECT_EQ(at(north.ask("list_opponents"), "opponents/0/blocked"), "true");
  EXPECT_EQ(at(south.ask("list_opponents"), "opponents/0/blocked"), "false");

  EXPECT_EQ(bo_blocks_ama(false), "ok");
  EXPECT_EQ(outcome(invite()), "table");
}

TEST_F(OldFriends, AnInvitationFollowsSomeoneWhoIsMergedIntoAnother) {
  invite();
  const std::string key = at(watcher.ask("make_recovery_key"), "key");
  ASSERT_EQ(north.tries("use_key", R"("confirm":true,"key":")" + key + "\""), "linked");
  EXPECT_EQ(at(watcher.ask("list_tables"), "invitations/0/table"), south.table);
  EXPECT_EQ(at(south.ask("watch"), "invitation/name"), "Cy");
  EXPECT_EQ(at(watcher.go_to(south.table, "decline_invitation"), "status"), "over");
}

TEST_F(OldFriends, AnInviteeWhoIsForgottenLosesTheirNameAtTheTable) {
  invite();
  north.ask("forget");
  EXPECT_EQ(at(south.ask("watch"), "invitation/name"), "");
  EXPECT_EQ(at(south.ask("list_tables"), "mine/0/invitation/name"), "");
}

TEST_F(OldFriends, TalkWaitsAcrossARestartAndIsUnreadUntilItsReaderSaysOtherwise) {
  north.hang_up();
  south.ask("say", R"("text":"Well played")");
  south.ask("react", R"("reaction":"thanks")");
  watcher.ask("react", R"("reaction":"oops")");
  world.restart();
  for (Client* client : {&south, &north, &watcher}) client->come_back();
  EXPECT_EQ(at(north.ask("list_tables"), "mine/0/unread"), "2");
  EXPECT_FALSE(south.ask("list_tables")["mine"][0].contains("unread"));
  EXPECT_EQ(watcher.tries("list_talk"), "not_seated");
  EXPECT_EQ(watcher.tries("mark_talk_read"), "not_seated");

  south.ask("mark_talk_read");
  EXPECT_EQ(talk_seen_by(north), "Well played* thanks* ");
  north.ask("mark_talk_read");
  EXPECT_EQ(talk_seen_by(south), "Well played thanks ");
}

TEST_F(OldFriends, AMessageThatCannotBeStoredIsRefusedAndNotShown) {
  world.store.commits = FaultyStore::Commits::fail;
  EXPECT_EQ(south.tries("say", R"("text":"Lost")"), "unavailable");
  EXPECT_TRUE(north.heard("talk").empty());
}

TEST_F(OldFriends, TalkIsErasedWithItsAuthor) {
  south.ask("say", R"("text":"Mine")");
  north.ask("say", R"("text":"Theirs")");
  south.ask("forget");
  EXPECT_EQ(talk_seen_by(north), "Theirs* ");
}

}  // namespace
}  // namespace pitstone::testing
