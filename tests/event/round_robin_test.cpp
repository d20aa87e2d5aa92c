// A round robin's schedule, and its scores when not everyone completes it.
#include <random>

#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

TEST(RoundRobin, TakesTheFewestRoundsAndEveryoneSitsOutOnceAtMost) {
  for (int guests = 2; guests <= 16; ++guests) {
    Hall hall({.format = Format::round_robin}, guests);
    while (hall.host(request::host::StartRound{}).empty()) hall.finish_round(lower_number_wins);
    EXPECT_EQ(hall.event.round, guests - 1 + guests % 2);
    for (const Guest& guest : hall.event.guests) {
      const Entrant record = entrant_for(hall.event, guest);
      EXPECT_EQ(record.byes, guests % 2);
      EXPECT_EQ(record.points.quarters, 4 * (guests - guest.number)) << "Sitting out is worth nothing.";
      EXPECT_LE(std::abs(record.seats.first_moves), 3) << guests << " guests";
    }
  }
}

TEST(RoundRobin, ALatecomersGamesGiveTheRestNoByes) {
  Hall hall({.format = Format::round_robin}, 6);
  for (int round = 1; round <= 5; ++round) {
    hall.host(request::host::StartRound{});
    if (round == 5) hall.arrive();
    hall.finish_round(lower_number_wins);
  }
  while (hall.host(request::host::StartRound{}).empty()) hall.finish_round(lower_number_wins);
  EXPECT_EQ(hall.event.round, 11);
  EXPECT_EQ(hall.event.meetings.size(), 7U * 6 / 2);
}

std::string withdrawals_in(const Hall& hall) {
  std::string text;
  for (const auto& [guest, games] : hall.views().wall().withdrawals) {
    text.append(text.empty() ? "#" : ", #").append(std::to_string(guest.guest)).append(" ").append(spell(games));
  }
  return text;
}

void play_on(Hall& hall, int rounds = limits::meetings) {
  while (rounds-- > 0 && hall.host(request::host::StartRound{}).empty()) hall.finish_round(lower_number_wins);
}

// Ama (1) draws with Ben (2), and Cleo (3) beats Dev (4), who then drops out. Ama beats Cleo, and Cleo beats Ben.
template <class DropOut>
Hall after_dev(const DropOut& drops_out) {
  Hall hall({.format = Format::round_robin}, 4);
  hall.play_round({{1, 2, Result::draw}, {3, 4, Result::south}});
  drops_out(hall);
  hall.play_round({{1, 3, Result::south}});
  hall.play_round({{3, 2, Result::south}});
  return hall;
}

TEST(RoundRobin, StrikesOutTheGamesOfAGuestWhoLeavesBeforeHalfWay) {
  const Hall hall = after_dev([](Hall& room) { room.guest(4, request::guest::Leave{}); });
  EXPECT_EQ(hall.event.phase, Phase::ended);
  EXPECT_EQ(hall.table(), "1. #1 1.5, 2. #3 1, 3. #2 0.5");
  EXPECT_EQ(withdrawals_in(hall), "#4 struck_out");
  const message::GuestView cleo = hall.views().own_part(hall.event.guest(3));
  EXPECT_EQ(cleo.points, Points{4});
  EXPECT_TRUE(cleo.history.front().struck_out);
  EXPECT_FALSE(cleo.history.back().struck_out);
}

TEST(RoundRobin, TreatsARemovedGuestAsOneWhoLeft) {
  const Hall hall = after_dev([](Hall& room) { room.host(request::host::Remove{4}); });
  EXPECT_EQ(hall.table(), "1. #1 1.5, 2. #3 1, 3. #2 0.5");
}

TEST(RoundRobin, TreatsABreakThatOutlastsTheEveningAsLeaving) {
  Hall hall = after_dev([](Hall& room) { room.guest(4, request::guest::Rest{}); });
  EXPECT_EQ(withdrawals_in(hall), "") << "He may yet come back.";
  hall.host(request::host::End{});
  EXPECT_EQ(hall.table(), "1. #1 1.5, 2. #3 1, 3. #2 0.5");
  EXPECT_EQ(withdrawals_in(hall), "#4 struck_out");
}

TEST(RoundRobin, CountsALeaversGamesAgainIfTheyComeBackAndFinish) {
  Hall hall = after_dev([](Hall& room) { room.guest(4, request::guest::Leave{}); });
  hall.host(request::host::BringIn{4});
  ASSERT_EQ(hall.host(request::host::Resume{}), "");
  play_on(hall);
  EXPECT_EQ(hall.table(), "1. #1 2.5, 2. #3 2, 3. #2 1.5, 4. #4 0");
  EXPECT_EQ(withdrawals_in(hall), "");
}

TEST(RoundRobin, ForfeitsTheRestForAGuestWhoLeavesAfterHalfWay) {
  Hall hall({.format = Format::round_robin}, 4);
  hall.play_round({{1, 2, Result::draw}, {3, 4, Result::south}});
  hall.play_round({{1, 3, Result::south}, {2, 4, Result::north}});
  hall.guest(4, request::guest::Leave{});
  hall.play_round({{3, 2, Result::south}});
  EXPECT_EQ(hall.table(), "1. #1 2.5, 2. #3 2, 3. #4 1, 4. #2 0.5");
  EXPECT_EQ(withdrawals_in(hall), "#4 forfeited");
  EXPECT_EQ(hall.views().own_part(hall.event.guest(1)).unplayed_wins, 1);
}

TEST(RoundRobin, HoldsALatecomerWhoCannotFinishToTheSameRule) {
  for (const int games : {1, 2}) {
    Hall hall({.format = Format::round_robin}, 4);
    play_on(hall, 2);
    hall.host(request::host::StartRound{});
    hall.arrive();
    hall.finish_round(lower_number_wins);
    play_on(hall, games);
    hall.host(request::host::End{});
    EXPECT_EQ(hall.table(),
              games == 1 ? "1. #1 3, 2. #2 2, 3. #3 1, 4. #4 0" : "1. #1 4, 2. #2 3, 3. #3 2, 4. #4 1, 5. #5 0");
    EXPECT_EQ(withdrawals_in(hall), games == 1 ? "#5 struck_out" : "#5 forfeited");
  }
}

TEST(RoundRobin, CutShortForEveryoneKeepsTheGamesOfAGuestWhoMissedNoRound) {
  Hall hall({.format = Format::round_robin}, 8);
  play_on(hall, 3);
  hall.guest(1, request::guest::Leave{});
  hall.host(request::host::End{});
  EXPECT_EQ(withdrawals_in(hall), "");
  EXPECT_EQ(hall.views().own_part(hall.event.guest(1)).points, Points{12});
}

TEST(RoundRobin, GivesNoPointForBeatingTheStandIn) {
  Hall hall({.format = Format::round_robin}, 3);
  hall.host(request::host::AddBots{1, 1, "once"});
  play_on(hall, 1);
  hall.arrive();
  play_on(hall);
  EXPECT_EQ(hall.table(), "1. #1 3, 2. #2 2, 3. #3 1, 4. #5 0");
}

TEST(RoundRobin, ThatEndedUnderTheFirstEditionKeepsItsWinner) {
  Hall hall = after_dev([](Hall& room) { room.guest(4, request::guest::Leave{}); });
  pitstone::apply(hall.event, {hall.now, event_fact::PhaseSet{Phase::ended}});
  EXPECT_EQ(hall.table(), "1. #3 2, 2. #1 1.5, 3. #2 0.5, 4. #4 0");
}

}  // namespace
}  // namespace pitstone::testing
