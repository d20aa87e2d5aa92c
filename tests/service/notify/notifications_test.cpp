// Who is notified of what, and what happens when a push fails.
#include "tests/support/at_an_event.hpp"
#include "tests/support/between_friends.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class Notifying : public BetweenFriends {
 protected:
  // Ama has just moved, and Bo's page is closed.
  void leave_bo_to_move(const std::deque<PushAnswer>& answers = {}) {
    sit_down();
    pushed_to("Ama");
    north.hang_up();
    world.settle();
    world.push_service.next_answers = answers;
    play("A");
    world.pass(limits::tick);
  }

  static void look(Client& client) { client.ask("seen", R"("code":")" + client.table + "\""); }
};
ALSO_ON_THREE_NODES(Notifying);

TEST_F(Notifying, ARunOfExtraTurnsIsOneNotificationAndOnlyForTheOpponent) {
  sit_down();
  EXPECT_EQ(pushed_to("Ama"), Kinds{"sat_down"});
  north.hang_up();
  play("C");
  EXPECT_EQ(pushed_to("Bo"), Kinds{});
  play("A");
  EXPECT_EQ(pushed_to("Bo"), Kinds{"your_turn"});
  EXPECT_EQ(
      latest_news,
      (Json{{"kind", "your_turn"}, {"table", south.table}, {"event", nullptr}, {"game", "kalah"}, {"name", "Ama"}}));
  EXPECT_EQ(pushed_to("Ama"), Kinds{});
  EXPECT_EQ(pushed_to("Cy"), Kinds{});
}

TEST_F(Notifying, NobodyIsNotifiedOfWhatTheyAreLookingAtButASilentPageDoesNotCount) {
  sit_down();
  look(south);
  play("A");
  south.ask("say", R"("text":"Hello")");
  look(north);
  EXPECT_EQ(pushed_to("Ama"), Kinds{});
  EXPECT_EQ(pushed_to("Bo"), Kinds{});
  play("a");
  look(watcher);
  EXPECT_EQ(pushed_to("Ama"), Kinds{"your_turn"});
}

TEST_F(Notifying, AQuickReplyMakesTheNotificationNeedless) {
  sit_down();
  play("Aa");
  EXPECT_EQ(pushed_to("Bo"), Kinds{});
  EXPECT_EQ(pushed_to("Ama"), Kinds{"your_turn"});
}

TEST_F(Notifying, OffersEndingsAndRematchesReachTheOtherPlayer) {
  leave_bo_to_move();
  pushed_to("Bo");
  south.ask("offer", R"("what":"draw")");
  EXPECT_EQ(pushed_to("Bo"), Kinds{"offer"});
  south.ask("resign");
  EXPECT_EQ(pushed_to("Bo"), Kinds{"won"});
  south.ask("offer", R"("what":"rematch")");
  EXPECT_EQ(pushed_to("Bo"), Kinds{"offer"});
  EXPECT_EQ(at(latest_news, "offer"), "rematch");

  north.come_back();
  const std::string next = at(north.ask("accept", R"("what":"rematch")"), "rematch");
  EXPECT_EQ(pushed_to("Ama"), Kinds{"rematch_begun"});
  EXPECT_EQ(at(latest_news, "table"), next);
  EXPECT_EQ(pushed_to("Bo"), Kinds{});
}

TEST_F(Notifying, ARequestForASeatReachesThePlayerWhoCanGrantIt) {
  leave_bo_to_move();
  pushed_to("Bo");
  ASSERT_EQ(outcome(Client(world, "").go_to(south.table, "ask_for_seat", R"("seat":"north")")), "table");
  EXPECT_EQ(pushed_to("Ama"), Kinds{"seat_asked"});
  EXPECT_EQ(at(latest_news, "name"), "Bo");
  EXPECT_EQ(pushed_to("Bo"), Kinds{});
}

TEST_F(Notifying, ABotAndASharedDeviceCauseNone) {
  for (const char* opponent : {"bot", "local"}) {
    south.create(R"("opponent":")" + std::string(opponent) + "\"");
    south.ask("sow", R"("ply":0,"move":"A")");
    south.ask("react", R"("reaction":"oops")");
    world.pass(limits::prompt_reply);
    EXPECT_EQ(pushed_to("Ama"), Kinds{});
  }
}

TEST_F(Notifying, AMessageHasItsTextUnlessTheDeviceHasMutedTalk) {
  leave_bo_to_move();
  south.ask("say", R"("text":"\"><script>")");
  EXPECT_EQ(pushed_to("Bo"), (Kinds{"your_turn", "talk"}));
  EXPECT_EQ(at(latest_news, "text"), "\"><script>");
  north.come_back();
  subscribe(north, "Bo", R"(,"talk":false)");
  south.ask("say", R"("text":"Again")");
  EXPECT_EQ(pushed_to("Bo"), Kinds{});
}

TEST_F(Notifying, AFailedPushIsTriedAgainAfterLongerPausesOrAsLateAsTheServiceAsks) {
  leave_bo_to_move({{0}, {503}, {429, 2min}});
  world.pass(3min);
  std::vector<Millis> times;
  for (const auto& push : world.push_service.received) {
    if (push.endpoint == "fake:Bo") times.push_back(push.at);
  }
  ASSERT_EQ(times.size(), 4U);
  EXPECT_EQ(times[1] - times[0], limits::first_push_pause);
  EXPECT_EQ(times[2] - times[1], 2 * limits::first_push_pause);
  EXPECT_EQ(times[3] - times[2], 2min);
}

TEST_F(Notifying, APushThatIsRefusedForGoodIsNotRepeatedAndKeepsTheSubscription) {
  leave_bo_to_move({{413}});
  world.pass(4 * limits::first_push_pause);
  EXPECT_EQ(pushed_to("Bo"), Kinds{"your_turn"});
  EXPECT_EQ(at(south.ask("check_push"), "opponent_notified"), "true");
}

TEST_F(Notifying, ASubscriptionThatIsGoneIsDeleted) {
  leave_bo_to_move({{410}});
  world.pass(1s);
  EXPECT_EQ(at(south.ask("check_push"), "opponent_notified"), "false");
  EXPECT_EQ(watcher.tries("check_push"), "not_seated");
}

TEST_F(Notifying, ARetryIsDroppedOnceThePlayerHasLooked) {
  leave_bo_to_move({{503}});
  north.come_back();
  look(north);
  EXPECT_EQ(pushed_to("Bo").size(), 1U);
}

TEST_F(Notifying, ARetryDoesNotNameSomeoneWhoHasBeenForgottenMeanwhile) {
  leave_bo_to_move({{503}});
  south.ask("forget");
  EXPECT_EQ(pushed_to("Bo").size(), 1U);
}

TEST_F(Notifying, EachDeviceGetsItOnceUntilItIsSignedOut) {
  Client laptop(world, "");
  subscribe(laptop, "laptop");
  const std::string key = at(north.ask("make_recovery_key"), "key");
  ASSERT_EQ(laptop.tries("use_key", R"("confirm":true,"key":")" + key + "\""), "linked");
  leave_bo_to_move({{503}});
  world.pass(2 * limits::first_push_pause);
  EXPECT_EQ(pushed_to("Bo").size() + pushed_to("laptop").size(), 3U) << "Only the one that failed is tried again.";

  north.come_back();
  ASSERT_EQ(north.tries("sign_out", R"("device":")" + laptop.player + "\""), "ok");
  south.ask("resign");
  EXPECT_EQ(pushed_to("Bo"), Kinds{"won"});
  EXPECT_EQ(pushed_to("laptop"), Kinds{});
}

TEST_F(Notifying, ForgettingAndUnsubscribingEachEndASubscription) {
  sit_down();
  EXPECT_EQ(south.tries("unsubscribe_push"), "ok");
  north.ask("forget");
  EXPECT_EQ(world.real_store.subscriptions_of({south.player, north.player, watcher.player}).size(), 1U);
}

TEST_F(Notifying, SendingTheSameSubscriptionAgainStoresNothing) {
  int changes = 0;
  world.store.on_stored = [&](const Change& /*change*/) { ++changes; };
  subscribe(south, "Ama");
  EXPECT_EQ(changes, 0);
  subscribe(south, "Bo");
  EXPECT_EQ(world.real_store.subscriptions_of({north.player}).size(), 0U) << "A browser belongs to one person.";
  world.store.on_stored = nullptr;
}

TEST_F(Notifying, AMoveWhoseCommitOnlySeemedToFailIsStillNotifiedOnce) {
  sit_down();
  north.hang_up();
  world.settle();
  world.store.commits = FaultyStore::Commits::fail_after_storing;
  EXPECT_EQ(south.tries("sow", R"("ply":0,"move":"A")"), "unavailable");
  world.store.commits = FaultyStore::Commits::succeed;
  EXPECT_EQ(pushed_to("Bo"), Kinds{"your_turn"});
}

TEST_F(AtATable, AServerWithoutNotificationsSaysSo) {
  EXPECT_EQ(at(south.come_back(), "push_key"), "null");
  EXPECT_EQ(south.tries("subscribe_push", R"("endpoint":"fake:a","p256dh":"k","auth":"s","site":"https://a.example")"),
            "not_allowed/no_push");
}

class CallingGuests : public AtAnEvent {
 protected:
  CallingGuests() {
    world.send_pushes();
    host.come_back();
    wall.come_back();
  }

  void open_with_subscribers(const std::string& settings) {
    open(settings, 2);
    for (const int number : {1, 2}) {
      guest(number).ask("subscribe_push", R"("endpoint":"fake:)" + std::to_string(number) +
                                              R"(","p256dh":"k","auth":"s","site":"https://a.example")");
    }
  }
};
ALSO_ON_THREE_NODES(CallingGuests);

TEST_F(CallingGuests, ALockedPhoneIsCalledAndAWatchedOneIsNot) {
  open_with_subscribers(R"("format":"swiss")");
  guest(1).hang_up();
  host_does("start_round");
  guest(2).ask("seen", R"("code":")" + code + "\"");
  world.pass(2 * limits::seen_wait);
  ASSERT_EQ(world.push_service.received.size(), 1U);
  const auto& push = world.push_service.received.front();
  EXPECT_EQ(push.endpoint, "fake:1");
  EXPECT_EQ(at(push.news, "kind"), "called");
  EXPECT_EQ(at(push.news, "event"), code);
  EXPECT_EQ(at(push.news, "number"), "1");
  EXPECT_LE(push.lifetime, limits::call_notification_lifetime);
}

TEST_F(CallingGuests, ACallThatIsOverIsNotPushedWhicheverNodeEndedIt) {
  open_with_subscribers(R"("format":"swiss")");
  host_does("start_round");
  // On three nodes, this moves the host away from the node that queued the calls.
  host.come_back();
  ASSERT_EQ(host_tries("settle", R"("meeting":1,"result":"south")"), "event");
  world.pass(2 * limits::seen_wait);
  for (const auto& push : world.push_service.received) EXPECT_NE(at(push.news, "kind"), "called");
}

TEST_F(CallingGuests, NobodyIsCalledToAnEventThatHasBeenDeleted) {
  open_with_subscribers(R"("format":"swiss")");
  host_does("start_round");
  ASSERT_EQ(host_tries("delete"), "event_closed");
  world.pass(2 * limits::seen_wait);
  EXPECT_EQ(world.push_service.received.size(), 0U);
}

TEST_F(CallingGuests, APhoneThatHasBeenReplacedMeanwhileIsNotCalled) {
  open_with_subscribers(R"("format":"swiss")");
  host_does("start_round");
  const std::string pass = at(host_does("let_back_in", R"("guest":1)"), "pass");
  ASSERT_EQ(Client(world, "").tries("join_event", named(R"("pass":")" + pass + "\"")), "event");
  world.pass(2 * limits::seen_wait);
  ASSERT_EQ(world.push_service.received.size(), 1U);
  EXPECT_EQ(world.push_service.received.front().endpoint, "fake:2");
}

TEST_F(CallingGuests, ATitleWithThousandsOfAccentsStillFitsAPush) {
  std::string title = "Thursday x";
  for (int accents = 0; accents < 2000; ++accents) title += "\u0301";
  open_with_subscribers(R"("format":"swiss")");
  host_does("configure", R"("title":")" + title + "\"");
  host_does("start_round");
  world.pass(2 * limits::seen_wait);
  ASSERT_FALSE(world.push_service.received.empty());
  const auto& push = world.push_service.received.front();
  EXPECT_TRUE(at(push.news, "text").starts_with("Thursday"));
  EXPECT_LT(push.news.dump().size(), 3993U);
}

TEST_F(CallingGuests, ANameThatTheHostHasNotApprovedIsInNoNotification) {
  open_with_subscribers(R"("format":"swiss","approve_names":true)");
  host_does("start_round");
  play_out(1, 1);
  world.pass(2 * limits::seen_wait);
  int about_the_table = 0;
  for (const auto& push : world.push_service.received) {
    about_the_table += push.news["table"].is_string() ? 1 : 0;
    EXPECT_EQ(push.news.dump().find("Guest-"), std::string::npos) << push.news;
  }
  EXPECT_GT(about_the_table, 0);
}

TEST_F(CallingGuests, APhoneThatHasBeenReplacedGetsNoMessagesFromAFinishedGame) {
  open_with_subscribers(R"("format":"swiss")");
  host_does("start_round");
  win(1);
  const std::string pass = at(host_does("let_back_in", R"("guest":1)"), "pass");
  Client new_phone(world, "");
  ASSERT_EQ(new_phone.tries("join_event", named(R"("pass":")" + pass + "\"")), "event");
  ASSERT_EQ(guest(2).tries("say", R"("text":"Well played")"), "talk");
  world.pass(2 * limits::seen_wait);
  EXPECT_TRUE(guest(1).heard("talk").empty());
  for (const auto& push : world.push_service.received) EXPECT_NE(at(push.news, "kind"), "talk");
}

}  // namespace
}  // namespace pitstone::testing
