// How the club's history changes an evening's pairings.
#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

GuestNumber opponent(const EventHarness& room, GuestNumber guest) { return room.meeting_of(guest).opponent_of(guest); }

// A higher number has a higher rating, and the last guest has none.
void rate_all_but_the_last(EventHarness& room) {
  for (GuestNumber guest = 1; guest < std::ssize(room.event.guests); ++guest) {
    room.make_regular(guest).ratings["kalah"] = 1400 + guest;
  }
}

TEST(Regulars, AMixerPrefersThoseWhoHaveNeverMet) {
  for (GuestNumber stranger = 2; stranger <= 4; ++stranger) {
    EventHarness room({}, 4);
    for (GuestNumber guest = 1; guest <= 4; ++guest) room.make_regular(guest);
    for (GuestNumber guest = 2; guest <= 4; ++guest) {
      if (guest == stranger) continue;
      room.regulars.all[0].met.push_back(guest - 1);
      room.regulars.all[guest - 1].met.push_back(0);
    }
    room.host(request::host::StartRound{});
    EXPECT_EQ(opponent(room, 1), stranger);
  }
}

TEST(Regulars, TwoWhoHaveMetArePairedAtOnceIfNobodyElseIsComing) {
  EventHarness room({}, 2);
  room.make_regular(1).met = {1};
  room.make_regular(2).met = {0};
  room.host(request::host::StartRound{});
  EXPECT_EQ(room.event.meetings.size(), 1U);
}

TEST(Regulars, RatingsPairTheTopHalfOfASwissWithTheBottom) {
  EventHarness room({.format = Format::swiss, .seed_by_rating = true}, 7);
  rate_all_but_the_last(room);
  room.host(request::host::StartRound{});
  EXPECT_EQ(opponent(room, 6), 3);
  EXPECT_EQ(opponent(room, 5), 2);
  EXPECT_EQ(opponent(room, 4), 1);
  EXPECT_EQ(room.meeting_of(7).how, How::bye);
}

TEST(Regulars, RatingsSeedAKnockoutBehindTheHostsOwnSeeds) {
  EventHarness room({.format = Format::knockout, .seeds = {1}, .seed_by_rating = true}, 8);
  rate_all_but_the_last(room);
  room.host(request::host::StartRound{});
  EXPECT_EQ(opponent(room, 1), 8);
  EXPECT_EQ(opponent(room, 7), 2);
  room.finish_round([](const Meeting& /*meeting*/) { return Result::south; });
  room.host(request::host::StartRound{});
  EXPECT_NE(opponent(room, 1), 7) << "The first two seeds can meet only in the final.";
}

}  // namespace
}  // namespace pitstone::testing
