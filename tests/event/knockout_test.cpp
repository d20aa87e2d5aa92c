// A knockout's bracket: the draw, walkovers, meetings with no result, and the champion.
#include <algorithm>
#include <bit>

#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

using namespace request::host;

Hall seeded_knockout(int guests) {
  EventSettings settings{.format = Format::knockout};
  for (int seed = 1; seed <= guests; ++seed) settings.seeds.push_back(seed);
  return Hall(settings, guests);
}

// A round's matches from the top, such as "1-_ 4-5".
std::string drawn(const Hall& hall, int round) {
  const message::Bracket bracket = hall.views().bracket(false).value();
  const auto number = [](const auto& guest) { return guest ? std::to_string(guest->guest) : "_"; };
  std::string text;
  for (const message::Match& match : bracket.rounds.at(round - 1)) {
    text.append(text.empty() ? "" : " ").append(number(match.upper)).append("-").append(number(match.lower));
  }
  return text;
}

GuestNumber champion(const Hall& hall) {
  return hall.views().bracket(false).value().champion.value_or(message::Guest{}).guest;
}

void play_a_round(Hall& hall) {
  ASSERT_EQ(hall.host(StartRound{}), "");
  hall.finish_round(lower_number_wins);
}

// Seeds 1 and 2 have been called to the final.
Hall at_the_final() {
  Hall hall = seeded_knockout(4);
  play_a_round(hall);
  hall.host(StartRound{});
  return hall;
}

TEST(Knockout, KeepsTheSeedsApartAndGivesThemTheByes) {
  Hall hall = seeded_knockout(13);
  while (hall.event.phase != Phase::ended) play_a_round(hall);
  EXPECT_EQ(drawn(hall, 1), "1-_ 8-9 4-13 5-12 2-_ 7-10 3-_ 6-11");
  EXPECT_EQ(drawn(hall, 2), "1-8 4-5 2-7 3-6");
  EXPECT_EQ(drawn(hall, 3), "1-4 2-3");
  EXPECT_EQ(drawn(hall, 4), "1-2");
  EXPECT_EQ(champion(hall), 1);
  EXPECT_EQ(hall.host(request::host::Configure{{.seeds = {2, 1}}, {"seeds"}}), "started");
}

TEST(Knockout, DrawsLotsForThoseWhoAreNotSeededAndPassesOverSeedsWhoAreNotThere) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Hall hall({.format = Format::knockout, .seeds = {99, 6, 5}}, 6, seed);
    hall.host(StartRound{});
    EXPECT_EQ(drawn(hall, 2), "6-_ 5-_");
  }
}

TEST(Knockout, TheTwoWithByesDoNotMeetBeforeTheFinalWhenTheRestArePairedByHand) {
  for (Hall hall : {seeded_knockout(6), Hall({.format = Format::knockout}, 6)}) {
    hall.play_round({{3, 6, Result::south}, {4, 5, Result::south}});
    play_a_round(hall);
    hall.host(StartRound{});
    EXPECT_EQ(hall.event.round, 3);
    EXPECT_EQ(hall.meeting_of(1).opponent_of(1), 2);
  }
}

TEST(Knockout, AWinnerWhoLeavesGivesTheirNextOpponentTheWalkover) {
  Hall hall = seeded_knockout(8);
  play_a_round(hall);
  hall.guest(3, request::guest::Leave{});
  hall.host(StartRound{});
  EXPECT_EQ(drawn(hall, 2), "1-4 2-3");
  EXPECT_EQ(drawn(hall, 3), "_-2");
  EXPECT_EQ(hall.meeting_of(2).how, How::forfeit);
  EXPECT_FALSE(hall.meeting_of(1).over());
}

TEST(Knockout, AFinalThatIsCalledOffWaitsForTheHostWhoCanHaveItReplayed) {
  Hall hall = at_the_final();
  hall.host(Settle{3});
  hall.pass(1h);
  EXPECT_EQ(hall.event.phase, Phase::running);
  EXPECT_EQ(champion(hall), 0);
  EXPECT_TRUE(hall.views().desk({}, 0).meetings.front().awaits_host);
  EXPECT_EQ(hall.views().own_part(hall.event.guest(1)).status, GuestStatus::waiting);
  EXPECT_EQ(hall.host(Replay{3}), "");
  EXPECT_EQ(hall.host(Replay{3}), "not_this_meeting") << "A second host's tap starts no second game.";
  hall.award(2);
  EXPECT_EQ(champion(hall), 2);
  EXPECT_EQ(hall.event.phase, Phase::ended);
}

TEST(Knockout, TheHostCanAwardAMeetingThatHasNoResult) {
  Hall hall = at_the_final();
  hall.host(Settle{3});
  EXPECT_EQ(hall.award(2), "");
  EXPECT_EQ(champion(hall), 2);
}

TEST(Knockout, PuttingBothFinalistsOutLeavesNobodyFirstAndCanBeUndone) {
  Hall hall = at_the_final();
  EXPECT_EQ(hall.host(PutOut{3}), "not_this_meeting");
  hall.host(Settle{3});
  EXPECT_EQ(hall.host(PutOut{3}), "");
  EXPECT_EQ(hall.event.phase, Phase::ended);
  EXPECT_EQ(hall.table(), "2. #1 1, 2. #2 1, 3. #3 0, 3. #4 0");
  hall.host(Settle{3});
  EXPECT_EQ(hall.host(request::host::Resume{}), "");
  EXPECT_EQ(hall.host(Replay{3}), "");
}

TEST(Knockout, ALastSemiFinalThatIsCalledOffCrownsNobodyUntilTheHostPutsBothOut) {
  Hall hall = seeded_knockout(4);
  hall.host(StartRound{});
  hall.award(1);
  hall.host(Settle{2});
  EXPECT_EQ(hall.event.phase, Phase::running);
  EXPECT_EQ(champion(hall), 0);
  EXPECT_EQ(hall.host(StartRound{}), "round_in_play");
  hall.host(PutOut{2});
  EXPECT_EQ(champion(hall), 1);
}

TEST(Knockout, ATimeLimitWithNeitherFinalistSeatedWaitsForTheHost) {
  Hall hall({.format = Format::knockout, .time_limit = 2min, .round_break = 5s}, 2);
  hall.host(StartRound{});
  hall.pass(3min);
  hall.pass(3min);
  EXPECT_EQ(hall.event.phase, Phase::running);
  EXPECT_EQ(hall.views().bracket(false)->rounds.at(0).at(0).status, MatchStatus::awaits_host);
}

TEST(Knockout, EndedBeforeItsFinalIsDecidedHasNoChampionAndCanBeReopened) {
  Hall hall = at_the_final();
  hall.host(request::host::End{});
  EXPECT_EQ(hall.standings().front().place, 2);
  EXPECT_TRUE(hall.views().desk({}, 0).can_reopen);
  EXPECT_EQ(hall.host(request::host::Resume{}), "");
  EXPECT_EQ(hall.host(Replay{3}), "");
}

TEST(Knockout, PairingByHandInALaterRoundSwapsPlacesInTheBracket) {
  for (const bool once_it_has_begun : {false, true}) {
    Hall hall = seeded_knockout(8);
    play_a_round(hall);
    if (once_it_has_begun) hall.host(StartRound{});
    ASSERT_EQ(hall.host(request::host::Pair{{1, 2}}), "");
    if (!once_it_has_begun) hall.host(StartRound{});
    EXPECT_EQ(drawn(hall, 2), "1-2 4-3");
    EXPECT_EQ(drawn(hall, 1), "1-8 2-7 4-5 3-6");
    EXPECT_EQ(hall.meeting_of(4).opponent_of(4), 3);
  }
}

TEST(Knockout, ALatecomerCanBeGivenAnEmptyPlaceButNobodyElses) {
  Hall hall = seeded_knockout(3);
  hall.host(StartRound{});
  const GuestNumber late = hall.arrive();
  EXPECT_EQ(hall.host(request::host::Pair{{late, 2}}), "not_in_bracket");
  EXPECT_EQ(hall.host(request::host::Pair{{late, 1}}), "");
  EXPECT_EQ(drawn(hall, 1), "1-4 2-3");
  EXPECT_EQ(drawn(hall, 2), "_-_");
}

TEST(Knockout, TellsBothGuestsThatADrawIsBeingReplayed) {
  Hall hall = at_the_final();
  EXPECT_FALSE(hall.views().own_part(hall.event.guest(1)).meeting->replay);
  hall.host(Settle{3, Result::draw});
  for (const GuestNumber guest : {1, 2}) EXPECT_TRUE(hall.views().own_part(hall.event.guest(guest)).meeting->replay);
  EXPECT_EQ(hall.views().bracket(false)->rounds.back().front().status, MatchStatus::replaying);
}

TEST(Knockout, KeepsItsBracketAtTheDeskWhileScoresAreHidden) {
  Hall hall({.format = Format::knockout, .hide_scores = true}, 4);
  hall.host(StartRound{});
  EXPECT_FALSE(hall.views().bracket(false));
  EXPECT_TRUE(hall.views().bracket(true));
}

TEST(Knockout, AChampionByWalkoverStaysOneWhenTheOtherFinalistLooksBackFromANewPhone) {
  Hall hall = seeded_knockout(4);
  play_a_round(hall);
  hall.guest(1, request::guest::Leave{});
  hall.step([&](Draft& draft) {
    decide_for_host(draft, request::host::LetBackIn{1}, {.shown_secret = "secret", .fresh_secret = "pass"}, {});
    EXPECT_FALSE(decide_joining(draft, {.pass = "pass"}, {.player = "new phone", .shown_secret = "pass"}));
  });
  EXPECT_EQ(champion(hall), 2);
}

TEST(Knockout, HasItsByesInTheFirstRoundAndPlacesByHowFarEachGot) {
  Hall hall({.format = Format::knockout}, 11);
  while (hall.host(request::host::StartRound{}).empty()) hall.finish_round(lower_number_wins);
  EXPECT_EQ(hall.event.round, 4);
  EXPECT_EQ(std::ranges::count(hall.event.meetings, How::bye, &Meeting::how), 5);
  for (const Meeting& meeting : hall.event.meetings) EXPECT_TRUE(meeting.north || meeting.round == 1);

  std::vector<int> places;
  for (const auto& placing : hall.standings()) places.push_back(placing.place);
  EXPECT_EQ(places, (std::vector{1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9}));
  EXPECT_EQ(hall.standings().front().guest.guest, 1);
}

TEST(Knockout, ReplaysADrawWithTheSeatsSwappedAndRefusesToRewriteTheBracket) {
  Hall hall({.format = Format::knockout}, 4);
  hall.host(request::host::StartRound{});
  hall.finish(hall.event.meeting(1), Result::draw);
  hall.finish(hall.event.meeting(2), Result::south);
  EXPECT_EQ(hall.host(request::host::StartRound{}), "round_in_play");
  EXPECT_EQ(hall.event.meeting(3).south, hall.event.meeting(1).north);
  EXPECT_EQ(hall.host(Settle{1, Result::south}), "too_late");
  EXPECT_EQ(hall.host(Settle{2, Result::north}), "");

  hall.finish_round(lower_number_wins);
  hall.host(request::host::StartRound{});
  const Meeting& final = hall.event.meetings.back();
  EXPECT_EQ(final.opponent_of(std::min(hall.event.meeting(3).south, *hall.event.meeting(3).north)),
            hall.event.meeting(2).north);
  EXPECT_EQ(hall.host(Settle{2, Result::south}), "too_late");
}

TEST(Knockout, AFinalistWhoGoesHomeIsSecond) {
  Hall hall({.format = Format::knockout}, 4);
  hall.host(request::host::StartRound{});
  hall.finish_round(lower_number_wins);
  hall.guest(1, request::guest::Leave{});
  ASSERT_EQ(hall.event.phase, Phase::ended);
  EXPECT_EQ(hall.standings().at(1).guest.guest, 1);
  EXPECT_EQ(hall.standings().at(1).place, 2);
}

TEST(Knockout, AReplayCanBePairedByHand) {
  Hall hall({.format = Format::knockout}, 2);
  hall.host(request::host::StartRound{});
  hall.host(request::host::Settle{1, Result::draw});
  ASSERT_EQ(hall.host(request::host::Pair{{1, 2}}), "");
  EXPECT_EQ(hall.event.meeting(1).result, Result::draw);
  EXPECT_EQ(hall.event.open_meetings, std::set{3});
  EXPECT_EQ(hall.event.meeting(3).south, 1);
}

TEST(Knockout, PairsMadeByHandAreInTheBracket) {
  for (int guests = 3; guests <= 17; ++guests) {
    Hall hall({.format = Format::knockout}, guests);
    hall.host(request::host::Pair{{1, 2}});
    while (hall.host(request::host::StartRound{}).empty()) hall.finish_round(lower_number_wins);
    EXPECT_EQ(hall.event.round, std::bit_width(guests - 1U)) << guests << " guests";
    for (const Meeting& meeting : hall.event.meetings) EXPECT_TRUE(meeting.north || meeting.round == 1);
  }
}

TEST(Knockout, ADrawDuringAPauseIsReplayedBeforeTheNextRound) {
  Hall hall({.format = Format::knockout}, 4);
  hall.host(request::host::StartRound{});
  hall.host(request::host::Pause{});
  hall.finish(hall.event.meeting(1), Result::draw);
  hall.finish(hall.event.meeting(2), Result::south);
  EXPECT_EQ(hall.host(request::host::StartRound{}), "round_in_play");
  EXPECT_FALSE(hall.event.meeting(3).table_number) << "Nobody is called during a pause.";
  hall.host(request::host::Resume{});
  EXPECT_TRUE(hall.event.meeting(3).table_number);
}

TEST(Knockout, AGuestWhoWasDrawnAgainstSomeonesSecondSelfGoesThrough) {
  Hall hall({.format = Format::knockout}, 4);
  hall.host(request::host::StartRound{});
  const GuestNumber second_self = hall.event.meeting(1).south;
  const GuestNumber first_self = hall.event.meeting(2).south;
  hall.step([&](Draft& draft) {
    decide_for_host(draft, request::host::LetBackIn{first_self}, {.shown_secret = "secret", .fresh_secret = "pass"},
                    {});
    EXPECT_FALSE(decide_joining(draft, {.pass = "pass"},
                                {.player = hall.event.guest(second_self).player, .shown_secret = "pass"}));
  });
  EXPECT_EQ(hall.event.guest(second_self).state, GuestState::removed);
  EXPECT_EQ(hall.event.meeting(1).result, Result::north);
}

}  // namespace
}  // namespace pitstone::testing
