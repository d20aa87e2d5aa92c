// Hosts and guests take random actions in any order. Whatever is not refused must leave the event consistent.
#include <algorithm>
#include <random>

#include "tests/event/event_harness.hpp"

namespace pitstone::testing {
namespace {

class RandomActions {
 public:
  RandomActions(Format format, unsigned seed)
      : random_(seed),
        harness_({.format = format,
                  .games = up_to(2),
                  .rounds = 30,
                  .best_of = seed % 3 == 0 ? std::optional(1 + up_to(8)) : std::nullopt},
                 1 + up_to(format == Format::knockout ? 8 : 4), seed) {}

  void take_one() {
    switch (up_to(10)) {
      case 1: return harness_.pass(up_to(2) == 1 ? up_to(4) * 1min : limits::arena_wait);
      case 2: return finish_a_game();
      case 3:
      case 4: return act_as_a_guest();
      case 5: return change_a_phone();
      default: harness_.host(host_action());
    }
  }

  void expect_consistent() const {
    const Event& event = harness_.event;
    require_complete_commit(event);
    std::set<GuestNumber> busy;
    for (const MeetingNumber number : event.open_meetings) {
      for (const Seat side : both_seats) ASSERT_TRUE(busy.insert(event.meeting(number).guest(side)).second);
    }
    for (const Meeting& meeting : event.meetings) expect_sound(meeting);
    ASSERT_EQ(EventViews(event, harness_.attendance, harness_.now.play).desk({}, 0).guests.size(), event.guests.size());
    if (const auto bracket = harness_.views().bracket(true)) expect_sound(*bracket);
  }

 private:
  // A match stops as soon as it is decided and no sooner, and a tablet's games have no bot or wooden board.
  void expect_sound(const Meeting& meeting) const {
    ASSERT_FALSE(meeting.on_tablet() && meeting.board);
    const std::optional<int> best_of = harness_.event.settings.best_of;
    if (!best_of || meeting.tables.empty()) return;
    const PerSeat<int> wins = games_won(meeting.games);
    const auto left = *best_of - std::ssize(meeting.games);
    const bool decided = left == 0 || std::abs(wins.south - wins.north) > left;
    ASSERT_GE(left, 0);
    if (!meeting.over() || meeting.how == How::played) {
      ASSERT_EQ(decided, meeting.over());
    }
    if (meeting.how == How::played) {
      ASSERT_EQ(meeting.result, higher(wins.south, wins.north));
    }
  }

  // Every meeting in play is a match of the bracket, every winner is on their match's lines, and only a champion is
  // first.
  void expect_sound(const message::Bracket& bracket) const {
    const Event& event = harness_.event;
    std::set<MeetingNumber> shown;
    for (const message::Match& match : bracket.rounds.at(event.round - 1)) {
      if (!match.meeting) continue;
      shown.insert(*match.meeting);
      const Meeting& meeting = event.meeting(*match.meeting);
      const auto number = [](const auto& guest) { return guest ? guest->guest : 0; };
      ASSERT_EQ((std::set{number(match.upper), number(match.lower)}),
                (std::set{meeting.south, meeting.north.value_or(0)}));
    }
    for (const MeetingNumber number : event.open_meetings) {
      ASSERT_TRUE(event.meeting(number).round > event.round || shown.contains(number));
    }
    ASSERT_EQ(bracket.rounds.back().size(), 1U);
    for (const message::Placing& row : harness_.standings()) {
      ASSERT_EQ(row.place == 1, bracket.champion && bracket.champion->guest == row.guest.guest);
    }
  }

  int up_to(std::size_t most) { return static_cast<int>(1 + random_() % std::max<std::size_t>(most, 1)); }
  GuestNumber anyone() { return up_to(harness_.event.guests.size()); }
  MeetingNumber a_late_meeting() { return static_cast<int>(harness_.event.meetings.size()) + 1 - up_to(4); }
  Result any_result() { return static_cast<Result>(up_to(3) - 1); }

  template <class Action>
  Action one_of(std::initializer_list<Action> actions) {
    return actions.begin()[up_to(actions.size()) - 1];
  }

  request::HostAction host_action() {
    using namespace request::host;
    const GuestNumber south = anyone();
    const Pair pair{{south, south % static_cast<int>(harness_.event.guests.size()) + 1}};
    const Configure furnish{{.time_limit = 2min, .tables = up_to(3), .boards = {up_to(3)}},
                            {one_of({"tables", "boards", "time_limit_ms"})}};
    const Settle settle{a_late_meeting(), any_result()};
    const MeetingNumber late = a_late_meeting();
    const bool on_screen = harness_.event.has_meeting(late) && !harness_.event.meeting(late).tables.empty();
    const TableCode table = on_screen ? harness_.event.meeting(late).tables.back() : "";
    return one_of<request::HostAction>({AssignTablet{up_to(2)},
                                        AssignTablet{up_to(2)},
                                        RevokeTablet{up_to(2)},
                                        PauseGame{table},
                                        ResumeGame{table},
                                        StartRound{},
                                        StartRound{},
                                        StartRound{},
                                        Pause{},
                                        LastCall{},
                                        End{},
                                        Resume{},
                                        Resume{},
                                        AddGuest{"Walk-in"},
                                        SitOut{south},
                                        Remove{south},
                                        BringIn{south},
                                        BringIn{south},
                                        pair,
                                        pair,
                                        pair,
                                        furnish,
                                        settle,
                                        settle,
                                        settle,
                                        Settle{a_late_meeting()},
                                        Settle{a_late_meeting()},
                                        Replay{a_late_meeting()},
                                        PutOut{a_late_meeting()}});
  }

  void act_as_a_guest() {
    using namespace request::guest;
    const MeetingNumber meeting = a_late_meeting();
    const auto action = one_of<request::GuestAction>(
        {Ready{}, Ready{true}, Rest{}, Leave{}, Skip{}, Seated{meeting}, Report{meeting, any_result()}});
    harness_.guest(anyone(), action);
  }

  void finish_a_game() {
    const MeetingNumber number = a_late_meeting();
    if (harness_.event.has_meeting(number) && !harness_.event.meeting(number).tables.empty()) {
      harness_.finish(harness_.event.meeting(number), any_result());
    }
  }

  void change_a_phone() {
    const std::string pass = std::to_string(harness_.event.seq);
    const PlayerId known = harness_.event.guest(anyone()).player;
    harness_.step([&](EventEditor& editor) {
      decide_for_host(editor, request::host::LetBackIn{anyone()}, {.shown_secret = "secret", .new_secret_hash = pass},
                      {});
      decide_joining(editor, {.pass = pass}, {.player = known.empty() ? pass : known, .shown_secret = pass});
    });
  }

  std::mt19937 random_;
  EventHarness harness_;
};

TEST(ActionsInAnyOrder, LeavesTheEventWhole) {
  const unsigned seeds = std::getenv("PITSTONE_EVERY_SIZE") != nullptr ? 2000 : 30;
  for (const Format format : {Format::mixer, Format::swiss, Format::round_robin, Format::knockout, Format::arena}) {
    for (unsigned seed = 1; seed <= seeds; ++seed) {
      RandomActions actions(format, seed);
      for (int taps = 1; taps <= 50; ++taps) {
        SCOPED_TRACE(std::string(spell(format)) + ", seed " + std::to_string(seed) + ", tap " + std::to_string(taps));
        ASSERT_NO_THROW((actions.take_one(), actions.expect_consistent()));
        ASSERT_FALSE(HasFailure());
      }
    }
  }
}

}  // namespace
}  // namespace pitstone::testing
