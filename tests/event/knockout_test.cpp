// A knockout's bracket: the draw, walkovers, meetings with no result, and the champion.
#include <algorithm>
#include <bit>

#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

EventHarness seeded_knockout(int guests) {
  EventSettings settings{.format = Format::knockout};
  for (int seed = 1; seed <= guests; ++seed) settings.seeds.push_back(seed);
  return EventHarness(settings, guests);
}

// A round's matches from the top, such as "1-_ 4-5".
std::string drawn(const EventHarness& harness, int round) {
  const message::Bracket bracket = harness.views().bracket(false).value();
  const auto number = [](const auto& guest) { return guest ? std::to_string(guest->guest) : "_"; };
  std::string text;
  for (const message::Match& match : bracket.rounds.at(round - 1)) {
    text.append(text.empty() ? "" : " ").append(number(match.upper)).append("-").append(number(match.lower));
  }
  return text;
}

GuestNumber champion(const EventHarness& harness) {
  return harness.views().bracket(false).value().champion.value_or(message::Guest{}).guest;
}

void play_a_round(EventHarness& harness) {
  ASSERT_EQ(harness.host(request::host::StartRound{}), "");
  harness.finish_round(lower_number_wins);
}

// Seeds 1 and 2 have been called to the final.
EventHarness at_the_final() {
  EventHarness harness = seeded_knockout(4);
  play_a_round(harness);
  harness.host(request::host::StartRound{});
  return harness;
}

TEST(Knockout, KeepsTheSeedsApartAndGivesThemTheByes) {
  EventHarness harness = seeded_knockout(13);
  while (harness.event.phase != Phase::ended) play_a_round(harness);
  EXPECT_EQ(drawn(harness, 1), "1-_ 8-9 4-13 5-12 2-_ 7-10 3-_ 6-11");
  EXPECT_EQ(drawn(harness, 2), "1-8 4-5 2-7 3-6");
  EXPECT_EQ(drawn(harness, 3), "1-4 2-3");
  EXPECT_EQ(drawn(harness, 4), "1-2");
  EXPECT_EQ(champion(harness), 1);
  EXPECT_EQ(harness.host(request::host::Configure{{.seeds = {2, 1}}, {"seeds"}}), "started");
}

TEST(Knockout, DrawsLotsForThoseWhoAreNotSeededAndPassesOverSeedsWhoAreNotThere) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    EventHarness harness({.format = Format::knockout, .seeds = {99, 6, 5}}, 6, seed);
    harness.host(request::host::StartRound{});
    EXPECT_EQ(drawn(harness, 2), "6-_ 5-_");
  }
}

TEST(Knockout, TheTwoWithByesDoNotMeetBeforeTheFinalWhenTheRestArePairedByHand) {
  for (EventHarness harness : {seeded_knockout(6), EventHarness({.format = Format::knockout}, 6)}) {
    harness.play_round({{3, 6, Result::south}, {4, 5, Result::south}});
    play_a_round(harness);
    harness.host(request::host::StartRound{});
    EXPECT_EQ(harness.event.round, 3);
    EXPECT_EQ(harness.meeting_of(1).opponent_of(1), 2);
  }
}

TEST(Knockout, AWinnerWhoLeavesGivesTheirNextOpponentTheWalkover) {
  EventHarness harness = seeded_knockout(8);
  play_a_round(harness);
  harness.guest(3, request::guest::Leave{});
  harness.host(request::host::StartRound{});
  EXPECT_EQ(drawn(harness, 2), "1-4 2-3");
  EXPECT_EQ(drawn(harness, 3), "_-2");
  EXPECT_EQ(harness.meeting_of(2).how, How::forfeit);
  EXPECT_FALSE(harness.meeting_of(1).over());
}

TEST(Knockout, AFinalThatIsCalledOffWaitsForTheHostWhoCanHaveItReplayed) {
  EventHarness harness = at_the_final();
  harness.host(request::host::Settle{3});
  harness.pass(1h);
  EXPECT_EQ(harness.event.phase, Phase::running);
  EXPECT_EQ(champion(harness), 0);
  EXPECT_TRUE(harness.views().desk({}, 0).meetings.front().awaits_host);
  EXPECT_EQ(harness.views().own_part(harness.event.guest(1)).status, GuestStatus::waiting);
  EXPECT_EQ(harness.host(request::host::Replay{3}), "");
  EXPECT_EQ(harness.host(request::host::Replay{3}), "not_this_meeting") << "A second host's tap starts no second game.";
  harness.award(2);
  EXPECT_EQ(champion(harness), 2);
  EXPECT_EQ(harness.event.phase, Phase::ended);
}

TEST(Knockout, TheHostCanAwardAMeetingThatHasNoResult) {
  EventHarness harness = at_the_final();
  harness.host(request::host::Settle{3});
  EXPECT_EQ(harness.award(2), "");
  EXPECT_EQ(champion(harness), 2);
}

TEST(Knockout, PuttingBothFinalistsOutLeavesNobodyFirstAndCanBeUndone) {
  EventHarness harness = at_the_final();
  EXPECT_EQ(harness.host(request::host::PutOut{3}), "not_this_meeting");
  harness.host(request::host::Settle{3});
  EXPECT_EQ(harness.host(request::host::PutOut{3}), "");
  EXPECT_EQ(harness.event.phase, Phase::ended);
  EXPECT_EQ(harness.table(), "2. #1 1, 2. #2 1, 3. #3 0, 3. #4 0");
  harness.host(request::host::Settle{3});
  EXPECT_EQ(harness.host(request::host::Resume{}), "");
  EXPECT_EQ(harness.host(request::host::Replay{3}), "");
}

TEST(Knockout, ALastSemiFinalThatIsCalledOffCrownsNobodyUntilTheHostPutsBothOut) {
  EventHarness harness = seeded_knockout(4);
  harness.host(request::host::StartRound{});
  harness.award(1);
  harness.host(request::host::Settle{2});
  EXPECT_EQ(harness.event.phase, Phase::running);
  EXPECT_EQ(champion(harness), 0);
  EXPECT_EQ(harness.host(request::host::StartRound{}), "round_in_play");
  harness.host(request::host::PutOut{2});
  EXPECT_EQ(champion(harness), 1);
}

TEST(Knockout, ATimeLimitWithNeitherFinalistSeatedWaitsForTheHost) {
  EventHarness harness({.format = Format::knockout, .time_limit = 2min, .round_break = 5s}, 2);
  harness.host(request::host::StartRound{});
  harness.pass(3min);
  harness.pass(3min);
  EXPECT_EQ(harness.event.phase, Phase::running);
  EXPECT_EQ(harness.views().bracket(false)->rounds.at(0).at(0).status, MatchStatus::awaits_host);
}

TEST(Knockout, EndedBeforeItsFinalIsDecidedHasNoChampionAndCanBeReopened) {
  EventHarness harness = at_the_final();
  harness.host(request::host::End{});
  EXPECT_EQ(harness.standings().front().place, 2);
  EXPECT_TRUE(harness.views().desk({}, 0).can_reopen);
  EXPECT_EQ(harness.host(request::host::Resume{}), "");
  EXPECT_EQ(harness.host(request::host::Replay{3}), "");
}

TEST(Knockout, PairingByHandInALaterRoundSwapsPlacesInTheBracket) {
  for (const bool once_it_has_begun : {false, true}) {
    EventHarness harness = seeded_knockout(8);
    play_a_round(harness);
    if (once_it_has_begun) harness.host(request::host::StartRound{});
    ASSERT_EQ(harness.host(request::host::Pair{{1, 2}}), "");
    if (!once_it_has_begun) harness.host(request::host::StartRound{});
    EXPECT_EQ(drawn(harness, 2), "1-2 4-3");
    EXPECT_EQ(drawn(harness, 1), "1-8 2-7 4-5 3-6");
    EXPECT_EQ(harness.meeting_of(4).opponent_of(4), 3);
  }
}

TEST(Knockout, ALatecomerCanBeGivenAnEmptyPlaceButNobodyElses) {
  EventHarness harness = seeded_knockout(3);
  harness.host(request::host::StartRound{});
  const GuestNumber late = harness.arrive();
  EXPECT_EQ(harness.host(request::host::Pair{{late, 2}}), "not_in_bracket");
  EXPECT_EQ(harness.host(request::host::Pair{{late, 1}}), "");
  EXPECT_EQ(drawn(harness, 1), "1-4 2-3");
  EXPECT_EQ(drawn(harness, 2), "_-_");
}

TEST(Knockout, TellsBothGuestsThatADrawIsBeingReplayed) {
  EventHarness harness = at_the_final();
  EXPECT_FALSE(harness.views().own_part(harness.event.guest(1)).meeting->replay);
  harness.host(request::host::Settle{3, Result::draw});
  for (const GuestNumber guest : {1, 2})
    EXPECT_TRUE(harness.views().own_part(harness.event.guest(guest)).meeting->replay);
  EXPECT_EQ(harness.views().bracket(false)->rounds.back().front().status, MatchStatus::replaying);
}

TEST(Knockout, KeepsItsBracketAtTheDeskWhileScoresAreHidden) {
  EventHarness harness({.format = Format::knockout, .hide_scores = true}, 4);
  harness.host(request::host::StartRound{});
  EXPECT_FALSE(harness.views().bracket(false));
  EXPECT_TRUE(harness.views().bracket(true));
}

TEST(Knockout, AChampionByWalkoverStaysOneWhenTheOtherFinalistLooksBackFromANewPhone) {
  EventHarness harness = seeded_knockout(4);
  play_a_round(harness);
  harness.guest(1, request::guest::Leave{});
  harness.step([&](EventEditor& editor) {
    decide_for_host(editor, request::host::LetBackIn{1}, {.shown_secret = "secret", .new_secret_hash = "pass"}, {});
    EXPECT_FALSE(decide_joining(editor, {.pass = "pass"}, {.player = "new phone", .shown_secret = "pass"}));
  });
  EXPECT_EQ(champion(harness), 2);
}

TEST(Knockout, HasItsByesInTheFirstRoundAndPlacesByHowFarEachGot) {
  EventHarness harness({.format = Format::knockout}, 11);
  while (harness.host(request::host::StartRound{}).empty()) harness.finish_round(lower_number_wins);
  EXPECT_EQ(harness.event.round, 4);
  EXPECT_EQ(std::ranges::count(harness.event.meetings, How::bye, &Meeting::how), 5);
  for (const Meeting& meeting : harness.event.meetings) EXPECT_TRUE(meeting.north || meeting.round == 1);

  std::vector<int> places;
  for (const auto& placing : harness.standings()) places.push_back(placing.place);
  EXPECT_EQ(places, (std::vector{1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9}));
  EXPECT_EQ(harness.standings().front().guest.guest, 1);
}

TEST(Knockout, ReplaysADrawWithTheSeatsSwappedAndRefusesToRewriteTheBracket) {
  EventHarness harness({.format = Format::knockout}, 4);
  harness.host(request::host::StartRound{});
  harness.finish(harness.event.meeting(1), Result::draw);
  harness.finish(harness.event.meeting(2), Result::south);
  EXPECT_EQ(harness.host(request::host::StartRound{}), "round_in_play");
  EXPECT_EQ(harness.event.meeting(3).south, harness.event.meeting(1).north);
  EXPECT_EQ(harness.host(request::host::Settle{1, Result::south}), "too_late");
  EXPECT_EQ(harness.host(request::host::Settle{2, Result::north}), "");

  harness.finish_round(lower_number_wins);
  harness.host(request::host::StartRound{});
  const Meeting& final = harness.event.meetings.back();
  EXPECT_EQ(final.opponent_of(std::min(harness.event.meeting(3).south, *harness.event.meeting(3).north)),
            harness.event.meeting(2).north);
  EXPECT_EQ(harness.host(request::host::Settle{2, Result::south}), "too_late");
}

TEST(Knockout, AFinalistWhoGoesHomeIsSecond) {
  EventHarness harness({.format = Format::knockout}, 4);
  harness.host(request::host::StartRound{});
  harness.finish_round(lower_number_wins);
  harness.guest(1, request::guest::Leave{});
  ASSERT_EQ(harness.event.phase, Phase::ended);
  EXPECT_EQ(harness.standings().at(1).guest.guest, 1);
  EXPECT_EQ(harness.standings().at(1).place, 2);
}

TEST(Knockout, AReplayCanBePairedByHand) {
  EventHarness harness({.format = Format::knockout}, 2);
  harness.host(request::host::StartRound{});
  harness.host(request::host::Settle{1, Result::draw});
  ASSERT_EQ(harness.host(request::host::Pair{{1, 2}}), "");
  EXPECT_EQ(harness.event.meeting(1).result, Result::draw);
  EXPECT_EQ(harness.event.open_meetings, std::set{3});
  EXPECT_EQ(harness.event.meeting(3).south, 1);
}

TEST(Knockout, PairsMadeByHandAreInTheBracket) {
  for (int guests = 3; guests <= 17; ++guests) {
    EventHarness harness({.format = Format::knockout}, guests);
    harness.host(request::host::Pair{{1, 2}});
    while (harness.host(request::host::StartRound{}).empty()) harness.finish_round(lower_number_wins);
    EXPECT_EQ(harness.event.round, std::bit_width(guests - 1U)) << guests << " guests";
    for (const Meeting& meeting : harness.event.meetings) EXPECT_TRUE(meeting.north || meeting.round == 1);
  }
}

TEST(Knockout, ADrawDuringAPauseIsReplayedBeforeTheNextRound) {
  EventHarness harness({.format = Format::knockout}, 4);
  harness.host(request::host::StartRound{});
  harness.host(request::host::Pause{});
  harness.finish(harness.event.meeting(1), Result::draw);
  harness.finish(harness.event.meeting(2), Result::south);
  EXPECT_EQ(harness.host(request::host::StartRound{}), "round_in_play");
  EXPECT_FALSE(harness.event.meeting(3).table_number) << "Nobody is called during a pause.";
  harness.host(request::host::Resume{});
  EXPECT_TRUE(harness.event.meeting(3).table_number);
}

TEST(Knockout, AGuestWhoWasDrawnAgainstSomeonesSecondSelfGoesThrough) {
  EventHarness harness({.format = Format::knockout}, 4);
  harness.host(request::host::StartRound{});
  const GuestNumber second_self = harness.event.meeting(1).south;
  const GuestNumber first_self = harness.event.meeting(2).south;
  harness.step([&](EventEditor& editor) {
    decide_for_host(editor, request::host::LetBackIn{first_self}, {.shown_secret = "secret", .new_secret_hash = "pass"},
                    {});
    EXPECT_FALSE(decide_joining(editor, {.pass = "pass"},
                                {.player = harness.event.guest(second_self).player, .shown_secret = "pass"}));
  });
  EXPECT_EQ(harness.event.guest(second_self).state, GuestState::removed);
  EXPECT_EQ(harness.event.meeting(1).result, Result::north);
}

}  // namespace
}  // namespace pitstone::testing
