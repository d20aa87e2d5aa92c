// Pairing one round: Swiss against brute force, and the shapes of round robins and knockouts.
#include <algorithm>
#include <bit>
#include <map>
#include <random>

#include "server/event/standings.hpp"
#include "tests/event/hall.hpp"

namespace pitstone::testing {
namespace {

// The published aims, in their order. Less is better.
struct Faults {
  int earlier_byes = 0;
  int repeats = 0;
  int places_below_the_bye = 0;
  int squared_gaps = 0;
  int clashes = 0;

  auto operator<=>(const Faults&) const = default;
};

Faults with_pair(Faults faults, const Entrant& a, const Entrant& b) {
  const int gap = (a.points.quarters - b.points.quarters) / 2;
  faults.repeats += static_cast<int>(std::ranges::count(a.opponents, b.guest));
  faults.squared_gaps += gap * gap;
  if (a.first_moves * b.first_moves > 0)
    faults.clashes += std::min({std::abs(a.first_moves), std::abs(b.first_moves), 3});
  return faults;
}

Faults with_bye(Faults faults, const Field& field, std::size_t place) {
  faults.earlier_byes = field.entrants[place].byes;
  faults.places_below_the_bye = static_cast<int>(field.entrants.size() - 1 - place);
  return faults;
}

// Tries every pairing of those whose bits are set.
Faults fewest_faults(const Field& field, unsigned left, Faults so_far = {}) {
  if (left == 0) return so_far;
  std::optional<Faults> best;
  const bool odd = std::popcount(left) % 2 == 1;
  const int first = std::countr_zero(left);
  for (int place = odd ? first : first + 1; place < std::ssize(field.entrants); ++place) {
    if ((left >> place & 1U) == 0) continue;
    const unsigned rest = left & ~(1U << place);
    const Faults faults = odd ? fewest_faults(field, rest, with_bye(so_far, field, place))
                              : fewest_faults(field, rest & ~(1U << first),
                                              with_pair(so_far, field.entrants[first], field.entrants[place]));
    if (!best || faults < *best) best = faults;
  }
  return *best;
}

Faults faults_of(const Field& field, const Draw& draw) {
  const auto place = [&](GuestNumber guest) {
    return std::ranges::find(field.entrants, guest, &Entrant::guest) - field.entrants.begin();
  };
  Faults faults;
  for (const auto& [south, north] : draw.pairs) {
    faults = with_pair(faults, field.entrants[place(south)], field.entrants[place(north)]);
  }
  return draw.byes.empty() ? faults : with_bye(faults, field, place(draw.byes.front()));
}

Result lower_number_wins(const Meeting& meeting) {
  return meeting.south < meeting.north ? Result::south : Result::north;
}

TEST(Swiss, SmallRoundsAgreeWithBruteForce) {
  int rounds_with_repeats = 0;
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    std::mt19937 chance(seed);
    // More rounds than opponents, so that repeats are sometimes forced.
    Hall hall({.format = Format::swiss, .rounds = 9}, 2 + static_cast<int>(seed % 7), seed);
    while (hall.host(request::host::StartRound{}).empty()) {
      const Field& field = hall.last_field;
      const Draw draw = draw_round(field);
      ASSERT_EQ(draw.pairs.size(), field.entrants.size() / 2);
      const Faults faults = faults_of(field, draw);
      ASSERT_TRUE(faults == fewest_faults(field, (1U << field.entrants.size()) - 1))
          << "seed " << seed << ", round " << field.round;
      if (faults.repeats > 0) ++rounds_with_repeats;

      hall.finish_round([&](const Meeting& /*meeting*/) { return static_cast<Result>(chance() % 3); });
      if (hall.event.phase == Phase::ended) break;
      if (chance() % 5 == 0 && hall.event.guests.size() < 9) hall.arrive();
      if (chance() % 8 == 0)
        hall.guest(static_cast<int>(1 + chance() % hall.event.guests.size()), request::guest::Leave{});
    }
  }
  EXPECT_GT(rounds_with_repeats, 50);
}

TEST(Swiss, AvoidsTheRepeatThatAGreedyPassWalksInto) {
  // Pairing the two leaders would leave the last two, who have met.
  const Field field{Format::swiss, 2, {{1, {4}}, {2, {4}}, {3, {0}, 0, 0, false, {4}}, {4, {0}, 0, 0, false, {3}}}};
  const Draw draw = draw_round(field);
  EXPECT_EQ(draw.pairs.size(), 2U);
  EXPECT_EQ(faults_of(field, draw).repeats, 0);
}

TEST(Swiss, SevenGuestsInFiveRoundsSitOutInTurnLowestPlacedFirst) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    std::mt19937 chance(seed);
    Hall hall({.format = Format::swiss, .rounds = 5}, 7, seed);
    std::set<GuestNumber> sat_out;
    for (int round = 1; round <= 5; ++round) {
      std::map<GuestNumber, int> place;
      for (const auto& placing : standings(hall.event)) place[placing.guest.guest] = placing.place;
      ASSERT_EQ(hall.host(request::host::StartRound{}), "");
      const auto bye = std::ranges::find_if(
          hall.event.meetings, [&](const Meeting& meeting) { return meeting.round == round && !meeting.north; });
      // Later on, the lowest may be unable to take it without forcing a repeat on the others.
      for (const auto& [guest, at] : place) {
        EXPECT_TRUE(round > 3 || sat_out.contains(guest) || at <= place[bye->south]) << "seed " << seed;
      }
      EXPECT_TRUE(sat_out.insert(bye->south).second) << "seed " << seed;
      EXPECT_EQ(faults_of(hall.last_field, draw_round(hall.last_field)).repeats, 0);
      hall.finish_round([&](const Meeting& /*meeting*/) { return static_cast<Result>(chance() % 3); });
    }
    EXPECT_EQ(hall.event.phase, Phase::ended);
  }
}

TEST(Swiss, ALateArrivalPlaysBeforeSittingOut) {
  Hall hall({.format = Format::swiss}, 4);
  hall.host(request::host::StartRound{});
  const GuestNumber late = hall.arrive();
  hall.finish_round(lower_number_wins);
  hall.host(request::host::StartRound{});
  EXPECT_TRUE(hall.event.guest(late).in_hand);
}

TEST(Swiss, FirstMovesStayBalanced) {
  std::mt19937 chance(1);
  Hall hall({.format = Format::swiss, .rounds = 7}, 40);
  while (hall.host(request::host::StartRound{}).empty()) {
    hall.finish_round([&](const Meeting& /*meeting*/) { return static_cast<Result>(chance() % 2); });
  }
  int as_even_as_can_be = 0;
  for (const Guest& guest : hall.event.guests) {
    const int surplus = std::abs(entrant_for(hall.event, guest).first_moves);
    EXPECT_LE(surplus, 3);
    if (surplus == 1) ++as_even_as_can_be;
  }
  EXPECT_GE(as_even_as_can_be, 36);
}

TEST(RoundRobin, TakesTheFewestRoundsAndEveryoneSitsOutOnceAtMost) {
  for (int guests = 2; guests <= 16; ++guests) {
    Hall hall({.format = Format::round_robin}, guests);
    while (hall.host(request::host::StartRound{}).empty()) hall.finish_round(lower_number_wins);
    EXPECT_EQ(hall.event.round, guests - 1 + guests % 2);
    for (const Guest& guest : hall.event.guests) {
      const Entrant record = entrant_for(hall.event, guest);
      EXPECT_EQ(record.byes, guests % 2);
      EXPECT_EQ(record.points.quarters, 4 * (guests - guest.number)) << "Sitting out is worth nothing.";
      EXPECT_LE(std::abs(record.first_moves), 3) << guests << " guests";
    }
  }
}

TEST(Knockout, HasItsByesInTheFirstRoundAndPlacesByHowFarEachGot) {
  Hall hall({.format = Format::knockout}, 11);
  while (hall.host(request::host::StartRound{}).empty()) hall.finish_round(lower_number_wins);
  EXPECT_EQ(hall.event.round, 4);
  EXPECT_EQ(std::ranges::count(hall.event.meetings, How::bye, &Meeting::how), 5);
  for (const Meeting& meeting : hall.event.meetings) EXPECT_TRUE(meeting.north || meeting.round == 1);

  std::vector<int> places;
  for (const auto& placing : standings(hall.event)) places.push_back(placing.place);
  EXPECT_EQ(places, (std::vector{1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9}));
  EXPECT_EQ(standings(hall.event).front().guest.guest, 1);
}

TEST(Knockout, ReplaysADrawWithTheSeatsSwappedAndRefusesToRewriteTheBracket) {
  using request::host::Settle;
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
  EXPECT_EQ(standings(hall.event).at(1).guest.guest, 1);
  EXPECT_EQ(standings(hall.event).at(1).place, 2);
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
  EXPECT_FALSE(hall.event.knocked_out(hall.event.guest(*hall.event.meeting(1).north)));
}

TEST(AWoodenBoard, ShownAsPlayingIsNotBrokenUp) {
  Hall hall({.boards = {1}}, 2);
  hall.host(request::host::StartRound{});
  hall.arrive();
  hall.pass(limits::board_call);
  EXPECT_EQ(hall.host(request::host::Pair{{1, 3}}), "guest_busy");
  hall.guest(1, request::guest::Rest{});
  for (const GuestNumber guest : {1, 2}) EXPECT_EQ(hall.guest(guest, request::guest::Report{1, Result::north}), "");
  EXPECT_EQ(hall.event.meeting(1).result, Result::north);
}

TEST(Standings, BreakTiesByBuchholzThenSonnebornBerger) {
  Hall hall({.format = Format::swiss, .rounds = 2}, 6);
  const auto round = [&](std::initializer_list<std::tuple<int, int, Result>> meetings) {
    for (const auto& [south, north, result] : meetings) hall.host(request::host::Pair{{south, north}});
    hall.host(request::host::StartRound{});
    for (const auto& [south, north, result] : meetings) {
      hall.host(request::host::Settle{*hall.event.guest(south).in_hand, result});
    }
  };
  round({{1, 2, Result::south}, {3, 4, Result::south}, {5, 6, Result::draw}});
  round({{1, 3, Result::south}, {2, 5, Result::south}, {4, 6, Result::south}});

  std::string table;
  for (const auto& row : standings(hall.event)) {
    table += std::to_string(row.place) + ". #" + std::to_string(row.guest.guest) + " " + row.points.text() + " " +
             row.buchholz.text() + " " + row.sonneborn_berger.text() + "\n";
  }
  EXPECT_EQ(table,
            "1. #1 2 2 2\n2. #3 1 3 1\n3. #2 1 2.5 0.5\n4. #4 1 1.5 0.5\n5. #5 0.5 1.5 0.25\n5. #6 0.5 1.5 0.25\n");
}

TEST(APairOfGames, IsDecidedOnStonesOrInAGameWithNoScoreOnWins) {
  const std::vector<GameScore> one_each{{Result::south, {25, 23}}, {Result::north, {18, 30}}};
  EXPECT_EQ(result_of(one_each, true), Result::north);
  EXPECT_EQ(result_of(one_each, false), Result::draw);
  const std::vector<GameScore> win_and_draw{{Result::south, {0, 0}}, {Result::draw, {0, 0}}};
  EXPECT_EQ(result_of(win_and_draw, false), Result::south);
}

}  // namespace
}  // namespace pitstone::testing
