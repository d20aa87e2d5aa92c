// Seeded evenings in every format, from 2 to 200 guests who come late, take breaks, go home, are removed and have their
// results corrected.
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <random>

#include "server/store/journal/event_codec.hpp"
#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

std::vector<int> sizes() {
  if (std::getenv("PITSTONE_EVERY_SIZE") == nullptr) return {2, 3, 4, 5, 6, 7, 8, 9, 12, 17, 33, 200};
  std::vector<int> all;
  for (int size = 2; size <= 200; ++size) all.push_back(size);
  return all;
}

class RandomEvening {
 public:
  RandomEvening(Format format, int guests, int seed = 0)
      : random_(guests + 1000 * seed),
        size_(guests),
        harness(settings_for(format), std::max(2, guests - 1 - guests / 20), guests) {}

  bool one_in(unsigned odds) { return random_() % odds == 0; }
  Result any_result() { return one_in(6) ? Result::draw : static_cast<Result>(random_() % 2); }

  void come_and_go() {
    for (int count = 0; count <= size_ / 60 && harness.event.phase != Phase::ended; ++count) {
      if (std::ssize(harness.event.guests) < size_ && one_in(2)) harness.arrive();
      const Guest& guest = harness.event.guest(static_cast<int>(1 + random_() % harness.event.guests.size()));
      if (guest.state == GuestState::resting) {
        harness.guest(guest.number, request::guest::Ready{});
      } else if (guest.in_the_room() && one_in(4)) {
        harness.guest(guest.number, one_in(3) ? request::GuestAction(request::guest::Leave{}) : request::guest::Rest{});
      } else if (one_in(10)) {
        harness.host(request::host::Remove{guest.number});
      }
    }
  }

  // The correction may be refused as too late.
  void correct_a_result() {
    if (harness.event.meetings.empty()) return;
    const Meeting& meeting = harness.event.meeting(static_cast<int>(1 + random_() % harness.event.meetings.size()));
    if (meeting.result) harness.host(request::host::Settle{meeting.number, static_cast<Result>(random_() % 2)});
  }

  // Plays until no round is left. Guests on a break are brought back if a round cannot start without them.
  template <class Check>
  void play_rounds(const Check& check_round) {
    while (harness.event.phase != Phase::ended && !::testing::Test::HasFailure()) {
      if (!harness.host(request::host::StartRound{}).empty()) {
        for (const Guest& guest : harness.event.guests) {
          if (guest.state == GuestState::resting) harness.guest(guest.number, request::guest::Ready{});
        }
        if (!harness.host(request::host::StartRound{}).empty()) break;
      }
      expect_valid_seating();
      check_round(harness.last_field);
      if (one_in(2)) come_and_go();
      harness.finish_round([&](const Meeting& /*meeting*/) { return any_result(); });
      if (one_in(2)) correct_a_result();
      if (harness.event.round < 40) come_and_go();
    }
    expect_consistent_results();
  }

  // Nobody is in two places, no table is shared, and none stands empty while a pair waits.
  void expect_valid_seating() const {
    const Event& event = harness.event;
    std::set<int> guests;
    std::set<int> tables;
    for (const MeetingNumber number : event.open_meetings) {
      const Meeting& meeting = event.meeting(number);
      for (const Seat side : both_seats) {
        ASSERT_TRUE(guests.insert(meeting.guest(side)).second && event.guest(meeting.guest(side)).in_the_room());
      }
      ASSERT_TRUE(!meeting.table_number || tables.insert(*meeting.table_number).second);
    }
    const std::size_t room = event.settings.tables.value_or(limits::event_tables);
    ASSERT_EQ(tables.size(), std::min(room, event.open_meetings.size()));
  }

  // Each result counts once, and the journal alone, as stored, gives the same event.
  void expect_consistent_results() const {
    const Event& event = harness.event;
    int quarters = 0;
    for (const Guest& guest : event.guests) quarters += points_of(event, guest).quarters;
    EXPECT_EQ(quarters,
              4 * std::ranges::count_if(event.meetings, [](const Meeting& one) { return one.result.has_value(); }));

    if (harness.journal.size() > 5000) return;
    Event again{.code = event.code};
    for (const EventEntry& entry : harness.journal) {
      pitstone::apply(again, {entry.at, decode_event_fact(encode_event_fact(entry.fact))});
    }
    for (const Guest& guest : event.guests) again.guest(guest.number).set_name(guest.name);
    EXPECT_TRUE(EventViews(again, harness.attendance, harness.now.play).desk({}, 0) ==
                EventViews(event, harness.attendance, harness.now.play).desk({}, 0));
    EXPECT_TRUE(again.format().bracket(again) == event.format().bracket(event));
  }

 private:
  EventSettings settings_for(Format format) {
    EventSettings settings{.format = format, .games = size_ < 20 && one_in(3) ? 2 : 1};
    if (size_ < 100 && one_in(3)) settings.tables = 1 + size_ / 5;
    return settings;
  }

  std::mt19937 random_;
  int size_;

 public:
  EventHarness harness;
};

std::map<std::pair<int, int>, int> times_met(const Event& event) {
  std::map<std::pair<int, int>, int> times;
  for (const Meeting& meeting : event.meetings) {
    if (meeting.counts()) ++times[std::minmax(meeting.south, *meeting.north)];
  }
  return times;
}

TEST(EveryFormat, SwissPairsEveryoneOnceARoundWithFairByesAndNoAvoidableRepeat) {
  for (const int size : sizes()) {
    SCOPED_TRACE(size);
    RandomEvening evening(Format::swiss, size);
    const Event& event = evening.harness.event;
    evening.play_rounds([&](const PairingJob& field) {
      const int fewest_byes = std::ranges::min_element(field.entrants, {}, &Entrant::byes)->byes;
      // With more than half the field still unmet for each, a pairing with no repeat always exists.
      const bool avoidable =
          2 * field.round + 2 <= std::ssize(field.entrants) && (field.entrants.size() % 2 == 0 || size > 20);
      int byes = 0;
      for (const Entrant& entrant : field.entrants) {
        const Meeting& meeting = event.meeting(event.guest(entrant.guest).meetings.back());
        ASSERT_EQ(meeting.round, field.round);
        byes += meeting.north ? 0 : 1;
        EXPECT_TRUE(meeting.north
                        ? !avoidable || std::ranges::count(entrant.opponents, meeting.opponent_of(entrant.guest)) == 0
                        : entrant.byes == fewest_byes);
      }
      EXPECT_EQ(byes, std::ssize(field.entrants) % 2);
    });
    EXPECT_TRUE(event.round == 5 || std::ranges::count_if(event.guests, &Guest::in_the_room) < 2);
  }
}

TEST(EveryFormat, InARoundRobinThoseWhoStayAllMeetExactlyOnce) {
  for (const int size : sizes()) {
    SCOPED_TRACE(size);
    RandomEvening evening(Format::round_robin, size);
    const Event& event = evening.harness.event;
    // All 199 rounds of the largest would take minutes under the sanitizers.
    const bool cut_short = size == 200 && sizes().size() < 199;
    evening.play_rounds([&](const PairingJob& field) {
      if (cut_short && field.round == 10) evening.harness.host(request::host::LastCall{});
    });
    auto times = times_met(event);
    for (const auto& [pair, count] : times) ASSERT_EQ(count, 1);
    EXPECT_EQ(event.phase, Phase::ended);
    if (cut_short) continue;
    for (const Guest& one : event.guests) {
      for (const Guest& other : event.guests) {
        ASSERT_TRUE(one.number >= other.number || !one.in_the_room() || !other.in_the_room() ||
                    times.contains({one.number, other.number}));
      }
    }
  }
}

TEST(EveryFormat, EveryoneWhoCompletesARoundRobinIsOfferedTheSamePoints) {
  int evenings_with_withdrawals = 0;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    RandomEvening evening(Format::round_robin, 4 + seed % 6, seed);
    evening.play_rounds([](const PairingJob& /*field*/) {});
    const Event& event = evening.harness.event;
    const Adjustments adjustments = event.format().adjustments(event);
    if (!adjustments.withdrawn.empty()) ++evenings_with_withdrawals;
    std::set<int> games;
    for (const message::Placing& row : evening.harness.standings()) {
      if (event.guest(row.guest.guest).in_the_room() && row.played() > 0) games.insert(row.played());
    }
    EXPECT_LE(games.size(), 1U);
  }
  EXPECT_GT(evenings_with_withdrawals, 20);
}

// Each line after the first round holds the winner of the match before it, and the first round never changes.
void expect_bracket_kept(const EventHarness& harness, std::vector<GuestNumber>& first_round) {
  const message::Bracket bracket = harness.views().bracket(true).value();
  const auto on_line = [&](std::size_t round, std::size_t line) {
    const message::Match& match = bracket.rounds[round].at(line / 2);
    return (line % 2 == 0 ? match.upper : match.lower).value_or(message::Guest{}).guest;
  };
  std::vector<GuestNumber> lines(2 * bracket.rounds.front().size());
  for (std::size_t line = 0; line < lines.size(); ++line) lines[line] = on_line(0, line);
  if (first_round.empty()) first_round = lines;
  ASSERT_EQ(lines, first_round);
  for (std::size_t round = 1; round < bracket.rounds.size(); ++round) {
    for (std::size_t line = 0; line < bracket.rounds[round - 1].size(); ++line) {
      ASSERT_EQ(on_line(round, line), bracket.rounds[round - 1][line].winner.value_or(0));
    }
  }
  // Two guests can only meet in the round where their places in the draw lead them together.
  const auto line_of = [&](GuestNumber guest) {
    return static_cast<unsigned>(std::ranges::find(lines, guest) - lines.begin());
  };
  for (const Meeting& meeting : harness.event.meetings) {
    ASSERT_LT(line_of(meeting.south), lines.size()) << "A late arrival entered.";
    if (!meeting.north) continue;
    ASSERT_EQ(static_cast<int>(std::bit_width(line_of(meeting.south) ^ line_of(*meeting.north))), meeting.round);
  }
}

TEST(EveryFormat, AKnockoutKeepsItsBracketAndEndsWithOneChampionAtMostAndNobodyPlaysAfterLosing) {
  for (const int size : sizes()) {
    for (int seed = 0; seed < (size < 20 ? 8 : 1); ++seed) {
      SCOPED_TRACE(std::to_string(size) + " guests, seed " + std::to_string(seed));
      RandomEvening evening(Format::knockout, size, seed);
      EventHarness& harness = evening.harness;
      const Event& event = harness.event;
      std::vector<GuestNumber> first_round;
      evening.play_rounds([&](const PairingJob& /*field*/) {
        if (!event.open_meetings.empty() && evening.one_in(2)) {
          const MeetingNumber number = *event.open_meetings.begin();
          harness.host(request::host::Settle{number});
          ASSERT_NE(event.phase, Phase::ended);
          ASSERT_EQ(harness.host(evening.one_in(3) ? request::HostAction(request::host::PutOut{number})
                                                   : request::host::Replay{number}),
                    "");
        }
        expect_bracket_kept(harness, first_round);
      });
      EXPECT_EQ(event.phase, Phase::ended);
      expect_bracket_kept(harness, first_round);

      std::set<GuestNumber> beaten;
      for (const Meeting& meeting : event.meetings) {
        ASSERT_FALSE(beaten.contains(meeting.south) || beaten.contains(meeting.north.value_or(0)));
        if (!meeting.counts() || meeting.result == Result::draw) continue;
        for (const Seat side : both_seats) {
          if (!meeting.won_by(meeting.guest(side))) beaten.insert(meeting.guest(side));
        }
      }
      std::erase_if(first_round, [&](GuestNumber guest) {
        return guest == 0 || beaten.contains(guest) || !event.guest(guest).in_the_room();
      });
      ASSERT_LE(first_round.size(), 1U);
      const auto standings = harness.standings();
      EXPECT_LE(std::ranges::count(standings, 1, &message::Placing::place), 1);
      if (first_round.empty()) continue;
      EXPECT_EQ(harness.views().bracket(true)->champion.value().guest, first_round.front());
      EXPECT_EQ(standings.front().guest.guest, first_round.front());
    }
  }
}

TEST(EveryFormat, AMixerLeavesNoStrangersWaitingInterruptsNobodyAndRepeatsNothingAtOnce) {
  for (const int size : sizes()) {
    SCOPED_TRACE(size);
    RandomEvening evening(Format::mixer, size);
    EventHarness& harness = evening.harness;
    const Event& event = harness.event;
    harness.host(request::host::StartRound{});
    for (int turn = 0; turn < (size < 50 ? 60 : 15); ++turn) {
      evening.come_and_go();
      if (evening.one_in(4)) evening.correct_a_result();
      for (const MeetingNumber number : event.open_meetings) {
        if (evening.one_in(3)) harness.finish(event.meeting(number), evening.any_result());
      }
      harness.pass(5s);
      harness.step([&](EventEditor& editor) {
        for (const Guest& guest : event.guests) {
          if (guest.state != GuestState::chatting) continue;
          ASSERT_FALSE(guest.current_meeting);
          if (evening.one_in(2)) decide_for_guest(editor, request::guest::Ready{}, {guest.player});
        }
      });
      evening.expect_valid_seating();
      const auto times = times_met(event);
      std::vector<const Guest*> free;
      for (const Guest& guest : event.guests) {
        if (guest.state == GuestState::ready && !guest.current_meeting) free.push_back(&guest);
      }
      if (!FreeTables(event).first(false)) free.clear();
      for (const Guest* one : free) {
        for (const Guest* other : free)
          ASSERT_TRUE(one->number >= other->number || times.contains({one->number, other->number}));
      }
    }
    for (const Guest& guest : event.guests) {
      const std::vector<GuestNumber> opponents = event.opponents_of(guest);
      EXPECT_EQ(std::ranges::adjacent_find(opponents), opponents.end());
    }
    EXPECT_GE(std::ssize(event.meetings), size / 2);
    evening.expect_consistent_results();
  }
}

}  // namespace
}  // namespace pitstone::testing
