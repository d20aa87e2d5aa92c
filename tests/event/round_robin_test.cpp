// A round robin's schedule, and its scores when not everyone completes it.
#include <random>

#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

TEST(RoundRobin, TakesTheFewestRoundsAndEveryoneSitsOutOnceAtMost) {
  for (int guests = 2; guests <= 16; ++guests) {
    EventHarness harness({.format = Format::round_robin}, guests);
    while (harness.host(request::host::StartRound{}).empty()) harness.finish_round(lower_number_wins);
    EXPECT_EQ(harness.event.round, guests - 1 + guests % 2);
    for (const Guest& guest : harness.event.guests) {
      const Entrant record = entrant_for(harness.event, guest);
      EXPECT_EQ(record.byes, guests % 2);
      EXPECT_EQ(record.points.quarters, 4 * (guests - guest.number)) << "Sitting out is worth nothing.";
      EXPECT_LE(std::abs(record.seats.first_moves), 3) << guests << " guests";
    }
  }
}

TEST(RoundRobin, ALatecomersGamesGiveTheRestNoByes) {
  EventHarness harness({.format = Format::round_robin}, 6);
  for (int round = 1; round <= 5; ++round) {
    harness.host(request::host::StartRound{});
    if (round == 5) harness.arrive();
    harness.finish_round(lower_number_wins);
  }
  while (harness.host(request::host::StartRound{}).empty()) harness.finish_round(lower_number_wins);
  EXPECT_EQ(harness.event.round, 11);
  EXPECT_EQ(harness.event.meetings.size(), 7U * 6 / 2);
}

std::string withdrawals_in(const EventHarness& harness) {
  std::string text;
  for (const auto& [guest, games] : harness.views().wall().withdrawals) {
    text.append(text.empty() ? "#" : ", #").append(std::to_string(guest.guest)).append(" ").append(spell(games));
  }
  return text;
}

void play_on(EventHarness& harness, int rounds = limits::meetings) {
  while (rounds-- > 0 && harness.host(request::host::StartRound{}).empty()) harness.finish_round(lower_number_wins);
}

// Ama (1) draws with Ben (2), and Cleo (3) beats Dev (4), who then drops out. Ama beats Cleo, and Cleo beats Ben.
template <class DropOut>
EventHarness after_dev(const DropOut& drops_out) {
  EventHarness harness({.format = Format::round_robin}, 4);
  harness.play_round({{1, 2, Result::draw}, {3, 4, Result::south}});
  drops_out(harness);
  harness.play_round({{1, 3, Result::south}});
  harness.play_round({{3, 2, Result::south}});
  return harness;
}

TEST(RoundRobin, StrikesOutTheGamesOfAGuestWhoLeavesBeforeHalfWay) {
  const EventHarness harness = after_dev([](EventHarness& room) { room.guest(4, request::guest::Leave{}); });
  EXPECT_EQ(harness.event.phase, Phase::ended);
  EXPECT_EQ(harness.table(), "1. #1 1.5, 2. #3 1, 3. #2 0.5");
  EXPECT_EQ(withdrawals_in(harness), "#4 struck_out");
  const message::GuestView cleo = harness.views().own_part(harness.event.guest(3));
  EXPECT_EQ(cleo.points, Points{4});
  EXPECT_TRUE(cleo.history->front().struck_out);
  EXPECT_FALSE(cleo.history->back().struck_out);
}

TEST(RoundRobin, TreatsARemovedGuestAsOneWhoLeft) {
  const EventHarness harness = after_dev([](EventHarness& room) { room.host(request::host::Remove{4}); });
  EXPECT_EQ(harness.table(), "1. #1 1.5, 2. #3 1, 3. #2 0.5");
}

TEST(RoundRobin, TreatsABreakThatOutlastsTheEveningAsLeaving) {
  EventHarness harness = after_dev([](EventHarness& room) { room.guest(4, request::guest::Rest{}); });
  EXPECT_EQ(withdrawals_in(harness), "") << "He may yet come back.";
  harness.host(request::host::End{});
  EXPECT_EQ(harness.table(), "1. #1 1.5, 2. #3 1, 3. #2 0.5");
  EXPECT_EQ(withdrawals_in(harness), "#4 struck_out");
}

TEST(RoundRobin, CountsALeaversGamesAgainIfTheyComeBackAndFinish) {
  EventHarness harness = after_dev([](EventHarness& room) { room.guest(4, request::guest::Leave{}); });
  harness.host(request::host::BringIn{4});
  ASSERT_EQ(harness.host(request::host::Resume{}), "");
  play_on(harness);
  EXPECT_EQ(harness.table(), "1. #1 2.5, 2. #3 2, 3. #2 1.5, 4. #4 0");
  EXPECT_EQ(withdrawals_in(harness), "");
}

TEST(RoundRobin, ForfeitsTheRestForAGuestWhoLeavesAfterHalfWay) {
  EventHarness harness({.format = Format::round_robin}, 4);
  harness.play_round({{1, 2, Result::draw}, {3, 4, Result::south}});
  harness.play_round({{1, 3, Result::south}, {2, 4, Result::north}});
  harness.guest(4, request::guest::Leave{});
  harness.play_round({{3, 2, Result::south}});
  EXPECT_EQ(harness.table(), "1. #1 2.5, 2. #3 2, 3. #4 1, 4. #2 0.5");
  EXPECT_EQ(withdrawals_in(harness), "#4 forfeited");
  EXPECT_EQ(harness.views().own_part(harness.event.guest(1)).unplayed_wins, 1);
}

TEST(RoundRobin, HoldsALatecomerWhoCannotFinishToTheSameRule) {
  for (const int games : {1, 2}) {
    EventHarness harness({.format = Format::round_robin}, 4);
    play_on(harness, 2);
    harness.host(request::host::StartRound{});
    harness.arrive();
    harness.finish_round(lower_number_wins);
    play_on(harness, games);
    harness.host(request::host::End{});
    EXPECT_EQ(harness.table(),
              games == 1 ? "1. #1 3, 2. #2 2, 3. #3 1, 4. #4 0" : "1. #1 4, 2. #2 3, 3. #3 2, 4. #4 1, 5. #5 0");
    EXPECT_EQ(withdrawals_in(harness), games == 1 ? "#5 struck_out" : "#5 forfeited");
  }
}

TEST(RoundRobin, CutShortForEveryoneKeepsTheGamesOfAGuestWhoMissedNoRound) {
  EventHarness harness({.format = Format::round_robin}, 8);
  play_on(harness, 3);
  harness.guest(1, request::guest::Leave{});
  harness.host(request::host::End{});
  EXPECT_EQ(withdrawals_in(harness), "");
  EXPECT_EQ(harness.views().own_part(harness.event.guest(1)).points, Points{12});
}

TEST(RoundRobin, GivesNoPointForBeatingTheStandIn) {
  EventHarness harness({.format = Format::round_robin}, 3);
  harness.host(request::host::AddBots{1, 1, "once"});
  play_on(harness, 1);
  harness.arrive();
  play_on(harness);
  EXPECT_EQ(harness.table(), "1. #1 3, 2. #2 2, 3. #3 1, 4. #5 0");
}

TEST(RoundRobin, ThatEndedUnderTheFirstEditionKeepsItsWinner) {
  EventHarness harness = after_dev([](EventHarness& room) { room.guest(4, request::guest::Leave{}); });
  pitstone::apply(harness.event, {harness.now, event_fact::PhaseSet{Phase::ended}});
  EXPECT_EQ(harness.table(), "1. #3 2, 2. #1 1.5, 3. #2 0.5, 4. #4 0");
}

}  // namespace
}  // namespace pitstone::testing
