// A mixer, as its guests' phones see it.
#include "tests/support/at_an_event.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class Mixer : public AtAnEvent {
 protected:
  void start(int guest_count, const std::string& settings = "") {
    open(settings, guest_count);
    ASSERT_EQ(host_tries("start_round"), "event");
  }
};

ALSO_ON_THREE_NODES(Mixer);

TEST_F(Mixer, WaitsForTheHostAndThenSeatsEveryoneItCan) {
  open("", 3);
  EXPECT_EQ(at(guest(1).last("event"), "format"), "mixer");
  EXPECT_EQ(state_of(1), "waiting/not_started");
  host_does("start_round");
  EXPECT_EQ(state_of(1), "called/2");
  EXPECT_EQ(state_of(3), "waiting/nobody_free");
  arrive("Late");
  EXPECT_EQ(state_of(3), "called/4");
  EXPECT_EQ(at(you(3), "meeting/number"), "2");
}

TEST_F(Mixer, SixGuestsMeetStrangersAtOnceAndNobodyIsInterrupted) {
  start(6);
  const int partner = opponent_of(1);
  const int stranger = partner == 6 ? 5 : 6;
  win(1);
  win(stranger);
  world.pass(2min);
  EXPECT_EQ(state_of(1), "chatting");

  guest_tries(1, "ready");
  EXPECT_EQ(state_of(1), "waiting/nobody_free");
  guest_tries(partner, "ready");
  world.pass(1min);
  EXPECT_EQ(state_of(1), "waiting/met_them_all");
  guest_tries(stranger, "ready");
  EXPECT_EQ(at(guest(stranger).last("event"), "you/status"), "called");
  EXPECT_EQ(opponent_of(stranger), 1) << "Guest 1 has waited longest.";
  EXPECT_EQ(at(on_wall(), "counts/introductions"), "2");
}

TEST_F(Mixer, AnImmediateRepeatNeedsBothToWantIt) {
  start(2);
  win(1);
  guest_tries(1, "ready", R"("again":true)");
  guest_tries(2, "ready");
  world.pass(1min);
  EXPECT_EQ(state_of(1), "waiting/met_them_all");
  guest_tries(2, "ready", R"("again":true)");
  EXPECT_EQ(state_of(1), "called/2");
  EXPECT_EQ(at(you(1), "meeting/south/guest"), at(you(1), "history/0/north/guest")) << "The other starts this time.";
  win(1);
  EXPECT_EQ(at(on_wall(), "counts/introductions"), "1");
}

TEST_F(Mixer, OldAcquaintancesMeetAgainOnlyAfterWaitingForAStranger) {
  start(3);
  for (const auto& [winner, other] : {std::pair(1, 2), std::pair(1, 3), std::pair(2, 3)}) {
    guest_tries(winner, "ready");
    guest_tries(other, "ready");
    ASSERT_EQ(opponent_of(winner), other);
    win(winner);
  }
  guest_tries(1, "ready");
  guest_tries(2, "ready");
  world.pass(limits::second_best_wait - 2s);
  EXPECT_EQ(state_of(1), "waiting/met_them_all");
  world.pass(3s);
  EXPECT_EQ(state_of(1), "called/2");
}

TEST_F(Mixer, AGuestWhoHasGoneHomeHoldsNobodyUp) {
  ONLY_ON_ONE_NODE("It expects every node to know of a hang-up at once.");
  open("", 3);
  guest(1).hang_up();
  host_does("start_round");
  EXPECT_EQ(state_of(2), "called/3");

  // The silent phone may be in a pocket, so it is called when there is nobody else, but not for long.
  arrive("Fourth");
  EXPECT_EQ(state_of(4), "waiting/nobody_free");
  world.pass(limits::second_best_wait + 1s);
  EXPECT_EQ(state_of(4), "called/1");
  arrive("Fifth");
  world.pass(limits::mixer_call_when_others_wait + 1s);
  EXPECT_EQ(state_of(4), "called/5");
  EXPECT_EQ(at(desk(), "guests/0/status"), "resting");
  EXPECT_EQ(at(you(4), "history/0/how"), "called_off");

  come_back(guest(1));
  EXPECT_EQ(guest_tries(1, "ready"), "event");
  EXPECT_EQ(state_of(1), "waiting/nobody_free");
}

TEST_F(Mixer, APhoneThatHasLongBeenSilentIsNotCalled) {
  start(1);
  guest(1).hang_up();
  world.pass(limits::gone_after + 1s);
  EXPECT_EQ(at(desk(), "guests/0/gone"), "true");
  arrive("Second");
  world.pass(1min);
  EXPECT_EQ(state_of(2), "waiting/nobody_free");
  come_back(guest(1));
  EXPECT_EQ(state_of(2), "called/1");
}

TEST_F(Mixer, SkippingFindsSomeoneElseAndClosesTheTable) {
  start(3);
  guest(1).go_to(at(you(1), "table"), "join");
  EXPECT_EQ(guest_tries(3, "skip", R"("meeting":1)"), "not_allowed/not_this_meeting");
  EXPECT_EQ(guest_tries(1, "skip", R"("meeting":1)"), "event");
  EXPECT_EQ(state_of(1), "called/3");
  EXPECT_EQ(state_of(2), "waiting/nobody_free");
  EXPECT_EQ(at(guest(1).last("table"), "reason"), "settled");
  EXPECT_EQ(at(guest(1).last("table"), "result"), "null");
}

TEST_F(Mixer, AGameCanBeLeftOnlyOnceTheOtherPhoneHasBeenSilentAWhile) {
  start(2);
  play_out(1, 4);
  guest(2).hang_up();
  EXPECT_EQ(guest_tries(1, "skip", R"("meeting":1)"), "not_allowed/too_early");
  world.pass(10min);
  EXPECT_EQ(state_of(1), "playing/2") << "They may just be talking.";
  EXPECT_EQ(guest_tries(1, "skip", R"("meeting":1)"), "event");
  EXPECT_EQ(state_of(1), "waiting/nobody_free");
  EXPECT_EQ(at(you(1), "points"), "1");
}

TEST_F(Mixer, TakesTurnsAtTooFewTables) {
  start(4, R"("tables":1)");
  EXPECT_EQ(state_of(1), "called/" + std::to_string(opponent_of(1)));
  const int waiting = opponent_of(1) == 4 ? 3 : 4;
  EXPECT_EQ(state_of(waiting), "waiting/no_table");
  win(1);
  EXPECT_EQ(at(you(waiting), "meeting/number"), "1");
}

TEST_F(Mixer, ABreakWaitsForTheGameInHand) {
  start(2);
  sit(1);
  guest_tries(1, "rest");
  EXPECT_EQ(at(you(1), "resting_next"), "true");
  win(1);
  EXPECT_EQ(state_of(1), "resting");
  guest_tries(1, "leave");
  EXPECT_EQ(at(on_wall(), "counts/guests"), "1");
  EXPECT_EQ(at(guest(1).ask("join_event", named()), "you/status"), "waiting");
}

TEST_F(Mixer, APauseStopsPairingAndTheLastCallAllowsOneMoreGame) {
  start(2);
  host_does("pause");
  arrive("Third");
  arrive("Fourth");
  EXPECT_EQ(state_of(3), "waiting/paused");
  host_does("last_call");
  EXPECT_EQ(state_of(3), "called/4");
  win(1);
  EXPECT_EQ(state_of(1), "done");
  sit(3);
  world.pass(limits::last_call_wait + 1s);
  EXPECT_EQ(at(wall.last("event"), "phase"), "last_call");
  win(3);
  EXPECT_EQ(at(you(3), "place"), "1");
  EXPECT_EQ(at(guest(3).last("event"), "phase"), "ended");
  EXPECT_EQ(Client(world, "Too late").tries("join_event", named()), "not_allowed/ended");
  EXPECT_EQ(at(host_does("resume"), "phase"), "running");
}

TEST_F(Mixer, TrafficToAGuestDoesNotGrowWithTheRoom) {
  start(2);
  sit(1);
  you(1);
  const std::size_t heard = guest(1).heard("event").size();
  for (int count = 0; count < 20; ++count) arrive("Newcomer " + std::to_string(count));
  for (const int winner : {3, 5, 7}) win(winner);
  world.pass(3s);
  EXPECT_EQ(guest(1).heard("event").size(), heard);
}

}  // namespace
}  // namespace pitstone::testing
