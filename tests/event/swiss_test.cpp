// Checks Swiss pairing against brute force and over whole evenings, and checks its tie-breaks.
#include <algorithm>
#include <bit>
#include <map>
#include <random>

#include "server/event/formats/swiss_pairing.hpp"
#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

// How far a pairing misses each documented aim, the most important first. Less is better.
struct Faults {
  int earlier_byes = 0;
  int repeats = 0;
  int third_seats_running = 0;
  int places_below_the_bye = 0;
  int squared_gaps = 0;
  int clashes = 0;

  auto operator<=>(const Faults&) const = default;
};

Faults with_pair(Faults faults, const Entrant& a, const Entrant& b) {
  const int gap = (a.points.quarters - b.points.quarters) / 2;
  faults.repeats += static_cast<int>(std::ranges::count(a.opponents, b.guest));
  if (a.seats.twice_in_a_row() * b.seats.twice_in_a_row() > 0) ++faults.third_seats_running;
  faults.squared_gaps += gap * gap;
  if (a.seats.first_moves * b.seats.first_moves > 0)
    faults.clashes += std::min({std::abs(a.seats.first_moves), std::abs(b.seats.first_moves), 3});
  return faults;
}

Faults with_bye(Faults faults, const PairingJob& field, std::size_t place) {
  faults.earlier_byes = field.entrants[place].byes;
  faults.places_below_the_bye = static_cast<int>(field.entrants.size() - 1 - place);
  return faults;
}

// Tries every pairing of the guests whose bits are set.
Faults fewest_faults(const PairingJob& field, unsigned left, Faults so_far = {}) {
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

Faults faults_of(const PairingJob& field, const Pairings& draw) {
  const auto place = [&](GuestNumber guest) {
    return std::ranges::find(field.entrants, guest, &Entrant::guest) - field.entrants.begin();
  };
  Faults faults;
  for (const auto& [south, north] : draw.pairs) {
    faults = with_pair(faults, field.entrants[place(south)], field.entrants[place(north)]);
  }
  return draw.bye ? with_bye(faults, field, place(*draw.bye)) : faults;
}

TEST(Swiss, SmallLastRoundsAgreeWithBruteForce) {
  int rounds_with_repeats = 0;
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    std::mt19937 chance(seed);
    // More rounds than opponents, so that repeats are sometimes forced.
    EventHarness harness({.format = Format::swiss, .rounds = 9}, 2 + static_cast<int>(seed % 7), seed);
    while (harness.host(request::host::StartRound{}).empty()) {
      PairingJob field = harness.last_field;
      field.rounds_after = 0;
      const Pairings draw = field.run();
      ASSERT_EQ(draw.pairs.size(), field.entrants.size() / 2);
      const Faults faults = faults_of(field, draw);
      ASSERT_TRUE(faults == fewest_faults(field, (1U << field.entrants.size()) - 1))
          << "seed " << seed << ", round " << field.round;
      if (faults.repeats > 0) ++rounds_with_repeats;

      harness.finish_round([&](const Meeting& /*meeting*/) { return static_cast<Result>(chance() % 3); });
      if (harness.event.phase == Phase::ended) break;
      if (chance() % 5 == 0 && harness.event.guests.size() < 9) harness.arrive();
      if (chance() % 8 == 0)
        harness.guest(static_cast<int>(1 + chance() % harness.event.guests.size()), request::guest::Leave{});
    }
  }
  EXPECT_GT(rounds_with_repeats, 50);
}

TEST(Swiss, AvoidsTheRepeatThatAGreedyPassWalksInto) {
  // Pairing the two leaders would leave the last two, who have met.
  const PairingJob field{pair_swiss, 2, 0, {{1, {4}}, {2, {4}}, {3, {0}, 0, {}, {4}}, {4, {0}, 0, {}, {3}}}};
  const Pairings draw = field.run();
  EXPECT_EQ(draw.pairs.size(), 2U);
  EXPECT_EQ(faults_of(field, draw).repeats, 0);
}

TEST(Swiss, SevenGuestsInFiveRoundsSitOutInTurnLowestPlacedFirst) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    std::mt19937 chance(seed);
    EventHarness harness({.format = Format::swiss, .rounds = 5}, 7, seed);
    std::set<GuestNumber> sat_out;
    for (int round = 1; round <= 5; ++round) {
      std::map<GuestNumber, int> place;
      for (const auto& placing : harness.standings()) place[placing.guest.guest] = placing.place;
      ASSERT_EQ(harness.host(request::host::StartRound{}), "");
      const auto bye = std::ranges::find_if(
          harness.event.meetings, [&](const Meeting& meeting) { return meeting.round == round && !meeting.north; });
      // In later rounds, the lowest guest may be unable to take the bye without forcing a repeat on the others.
      for (const auto& [guest, at] : place) {
        EXPECT_TRUE(round > 3 || sat_out.contains(guest) || at <= place[bye->south]) << "seed " << seed;
      }
      EXPECT_TRUE(sat_out.insert(bye->south).second) << "seed " << seed;
      EXPECT_EQ(faults_of(harness.last_field, harness.last_field.run()).repeats, 0);
      harness.finish_round([&](const Meeting& /*meeting*/) { return static_cast<Result>(chance() % 3); });
    }
    EXPECT_EQ(harness.event.phase, Phase::ended);
  }
}

TEST(Swiss, ALateArrivalPlaysBeforeSittingOut) {
  EventHarness harness({.format = Format::swiss}, 4);
  harness.host(request::host::StartRound{});
  const GuestNumber late = harness.arrive();
  harness.finish_round(lower_number_wins);
  harness.host(request::host::StartRound{});
  EXPECT_TRUE(harness.event.guest(late).current_meeting);
}

TEST(Swiss, FirstMovesStayBalanced) {
  std::mt19937 chance(1);
  EventHarness harness({.format = Format::swiss, .rounds = 7}, 40);
  while (harness.host(request::host::StartRound{}).empty()) {
    harness.finish_round([&](const Meeting& /*meeting*/) { return static_cast<Result>(chance() % 2); });
  }
  int as_even_as_can_be = 0;
  for (const Guest& guest : harness.event.guests) {
    const int surplus = std::abs(entrant_for(harness.event, guest).seats.first_moves);
    EXPECT_LE(surplus, 3);
    if (surplus == 1) ++as_even_as_can_be;
  }
  EXPECT_GE(as_even_as_can_be, 36);
}

struct PairingFlaws {
  int repeats = 0;
  int second_byes = 0;
  int third_seats_running = 0;
};

PairingFlaws after_a_steady_evening(int guests, int rounds, std::uint64_t seed) {
  std::mt19937 chance(seed);
  EventHarness harness({.format = Format::swiss, .rounds = rounds}, guests, seed);
  while (harness.host(request::host::StartRound{}).empty()) {
    harness.finish_round([&](const Meeting& /*meeting*/) { return static_cast<Result>(chance() % 5 % 3); });
  }
  EXPECT_EQ(harness.event.round, rounds);
  PairingFlaws found;
  for (const Guest& guest : harness.event.guests) {
    const std::vector<GuestNumber> opponents = harness.event.opponents_of(guest);
    found.repeats += static_cast<int>(opponents.size() - std::set(opponents.begin(), opponents.end()).size());
    found.second_byes += std::max(0, rounds - static_cast<int>(opponents.size()) - 1);
    std::string seats;
    for (const MeetingNumber number : guest.meetings) {
      if (harness.event.meeting(number).north) seats += harness.event.meeting(number).south == guest.number ? 'S' : 'N';
    }
    if (seats.find("SSS") != std::string::npos || seats.find("NNN") != std::string::npos) ++found.third_seats_running;
  }
  return found;
}

TEST(Swiss, ASteadyFieldOfUpToTenHasNoRepeatWhileSomeHaveNotMet) {
  const std::uint64_t seeds = std::getenv("PITSTONE_EVERY_SIZE") != nullptr ? 100 : 4;
  for (int guests = 2; guests <= 10; ++guests) {
    for (int rounds = 1; rounds <= guests - 1 + guests % 2; ++rounds) {
      for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const PairingFlaws found = after_a_steady_evening(guests, rounds, seed);
        EXPECT_EQ(std::tuple(found.repeats, found.second_byes, found.third_seats_running), std::tuple(0, 0, 0))
            << guests << " guests, " << rounds << " rounds, seed " << seed;
      }
    }
  }
}

TEST(Swiss, SixOrEightGuestsInTheUsualFiveRoundsHaveNoRepeatAndNoSeatThreeTimesRunning) {
  for (const int guests : {6, 8}) {
    for (std::uint64_t seed = 100; seed < 140; ++seed) {
      const PairingFlaws found = after_a_steady_evening(guests, 5, seed);
      EXPECT_EQ(found.repeats + found.third_seats_running, 0) << guests << " guests, seed " << seed;
    }
  }
}

TEST(Swiss, LargerFieldsCanAlsoPlayUntilAllHaveMet) {
  for (const int guests : {12, 15, 20}) {
    EXPECT_EQ(after_a_steady_evening(guests, guests - 1 + guests % 2, 1).repeats, 0) << guests << " guests";
  }
}

TEST(Swiss, AGuestWhoWonByForfeitDoesNotGetTheBye) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    EventHarness harness({.format = Format::swiss, .rounds = 2}, 4, seed);
    harness.play_round({{1, 2, std::nullopt}, {3, 4, Result::south}});
    harness.guest(2, request::guest::Leave{});
    harness.guest(4, request::guest::Leave{});
    harness.arrive();
    // Guest 5 came late and so has sat out already, which leaves 1 and 3, who are level.
    harness.host(request::host::StartRound{});
    EXPECT_EQ(harness.meeting_of(3).how, How::bye);
  }
}

TEST(SwissTieBreaks, AreBuchholzThenSonnebornBerger) {
  EventHarness harness({.format = Format::swiss, .rounds = 2}, 6);
  harness.play_round({{1, 2, Result::south}, {3, 4, Result::south}, {5, 6, Result::draw}});
  harness.play_round({{1, 3, Result::south}, {2, 5, Result::south}, {4, 6, Result::south}});
  EXPECT_EQ(harness.table(true),
            "1. #1 2 2 2, 2. #3 1 3 1, 3. #2 1 2.5 0.5, 4. #4 1 1.5 0.5, 5. #5 0.5 1.5 0.25, 5. #6 0.5 1.5 0.25");
}

// Guest 5 has a bye, 4 forfeits the second round and goes home, and 3 rests in the last.
EventHarness evening_with_unplayed_rounds() {
  EventHarness harness({.format = Format::swiss, .rounds = 3}, 5);
  harness.play_round({{1, 2, Result::south}, {3, 4, Result::north}});
  harness.play_round({{5, 3, Result::south}, {1, 4, std::nullopt}});
  harness.guest(4, request::guest::Leave{});
  harness.guest(3, request::guest::Rest{});
  harness.play_round({{5, 1, Result::draw}});
  return harness;
}

TEST(SwissTieBreaks, CountUnplayedRoundsAsFideDoes) {
  // To their opponents, 4 is worth 1.5 and 3 is worth 0.5. No dummy has over 1.5 here, or more than its own guest.
  // 1 met 2 (2), a dummy (1.5) and 5 (2.5). 5 met a dummy (1.5), 3 (0.5) and 1 (2.5).
  EXPECT_EQ(evening_with_unplayed_rounds().table(true),
            "1. #1 2.5 6 4.75, 2. #5 2.5 4.5 3.25, 3. #2 2 5.5 3, 4. #4 1 2.5 0.5, 5. #3 0 4 0");
}

TEST(SwissTieBreaks, StayAsTheyWereForAnEveningThatEndedUnderTheFirstEdition) {
  EventHarness harness = evening_with_unplayed_rounds();
  pitstone::apply(harness.event, {harness.now, event_fact::PhaseSet{Phase::ended}});
  const std::string as_it_ended = "1. #1 2.5 5.5 4.25, 2. #5 2.5 2.5 1.25, 3. #2 2 2.5 0, 4. #4 1 2.5 0, 5. #3 0 3.5 0";
  EXPECT_EQ(harness.table(true), as_it_ended);
  harness.host(request::host::Configure{{.rounds = 4}, {"rounds"}});
  ASSERT_EQ(harness.host(request::host::Resume{}), "");
  EXPECT_EQ(harness.table(true), as_it_ended);
  harness.host(request::host::End{});
  EXPECT_EQ(harness.table(true), as_it_ended);
}

TEST(Swiss, TheDeskKnowsWhetherAnEndedEveningCanBeReopened) {
  EventHarness harness({.format = Format::swiss, .rounds = 2}, 2);
  for (const bool last : {false, true}) {
    harness.host(request::host::StartRound{});
    EXPECT_EQ(harness.views().desk({}, 0).last_round, last);
    harness.host(request::host::End{});
    EXPECT_EQ(harness.views().desk({}, 0).can_reopen, !last);
    EXPECT_EQ(harness.host(request::host::Resume{}), last ? "no_rounds_left" : "");
  }
}

}  // namespace
}  // namespace pitstone::testing
