// Runs an event's rules with no service, store or tables, quickly enough to test thousands of evenings.
#pragma once

#include <gtest/gtest.h>

#include "server/event/advance.hpp"
#include "server/event/decide.hpp"
#include "server/event/formats/rounds.hpp"
#include "server/event/meetings.hpp"
#include "server/event/views.hpp"

namespace pitstone::testing {

using namespace std::chrono_literals;

inline Result lower_number_wins(const Meeting& meeting) {
  return meeting.south < meeting.north ? Result::south : Result::north;
}

class EventHarness {
 public:
  explicit EventHarness(EventSettings settings, int guests = 0, std::uint64_t seed = 0) {
    settings.game = "kalah";
    event.code = std::to_string(seed);
    journal.push_back({now, event_fact::Opened{std::move(settings), "secret"}});
    pitstone::apply(event, journal.back());
    step([&](EventEditor& editor) {
      for (int count = 0; count < guests; ++count) admit(editor);
    });
  }

  // Does what the service does for one commit: takes in results, calls `decide`, and starts any round that is due.
  template <class Decide>
  void step(const Decide& decide) {
    EventEditor editor(event, attendance, now, [this] { return std::to_string(++tables_); });
    editor.club.regulars = &regulars;
    record_table_results(editor, progress);
    decide(editor);
    if (!editor.pairing_job) advance_event(editor, progress);
    if (editor.pairing_job) begin_round(editor, (last_field = *editor.pairing_job).run());
    journal.insert(journal.end(), editor.entries.begin(), editor.entries.end());
  }

  // Takes a step with no command, so that results and timers take effect.
  void refresh() {
    step([](EventEditor& /*editor*/) {});
  }

  void pass(Millis time) {
    now.play += time;
    now.wall += time;
    refresh();
  }

  GuestNumber admit(EventEditor& editor) {
    const PlayerId player = "player " + std::to_string(event.guests.size() + 1);
    attendance.arrive(player);
    EXPECT_FALSE(decide_joining(editor, {}, {player, player}));
    return event.guest_of(player)->number;
  }

  GuestNumber arrive() {
    GuestNumber guest = 0;
    step([&](EventEditor& editor) { guest = admit(editor); });
    return guest;
  }

  // `host` and `guest` each take an action, and give the reason why it was refused, or "".
  std::string host(const request::HostAction& action) {
    MaybeRefusal ruling;
    const Requester requester{.shown_secret = "secret", .new_tablet = "tablet " + std::to_string(event.seq)};
    step([&](EventEditor& editor) { ruling = decide_for_host(editor, action, requester, progress); });
    return ruling ? ruling->reason : "";
  }

  std::string guest(GuestNumber number, const request::GuestAction& action) {
    MaybeRefusal ruling;
    step([&](EventEditor& editor) { ruling = decide_for_guest(editor, action, {event.guest(number).player}); });
    return ruling ? ruling->reason : "";
  }

  // Makes the guest one of the club's regulars.
  Regular& make_regular(GuestNumber guest) {
    regulars.index_by_key["player " + std::to_string(guest)] = static_cast<int>(regulars.all.size());
    return regulars.all.emplace_back();
  }

  // Ends a meeting's game. The event learns the result at its next step.
  void finish(const Meeting& meeting, Result result) {
    const int south = result == Result::draw ? 24 : result == Result::south ? 30 : 18;
    progress[meeting.tables.back()] = {meeting.number, {true, true}, {south, 48 - south}, Ending{result, "row_empty"}};
  }

  // Plays on until the round is over, however many turns at the tables that takes.
  template <class Choose>
  void finish_round(const Choose& choose_result) {
    while (event.round_in_play()) {
      for (const MeetingNumber number : event.open_meetings) {
        if (!event.meeting(number).tables.empty()) finish(event.meeting(number), choose_result(event.meeting(number)));
      }
      const std::int64_t before = event.seq;
      refresh();
      ASSERT_GT(event.seq, before) << "The round hangs.";
    }
  }

  // The host pairs these, starts the round and enters their results. A pair with no result is left to play.
  void play_round(std::initializer_list<std::tuple<GuestNumber, GuestNumber, std::optional<Result>>> meetings) {
    for (const auto& [south, north, result] : meetings) ASSERT_EQ(host(request::host::Pair{{south, north}}), "");
    ASSERT_EQ(host(request::host::StartRound{}), "");
    for (const auto& [south, north, result] : meetings) {
      if (result) host(request::host::Settle{meeting_of(south).number, result});
    }
  }

  // The host gives this guest their latest meeting.
  std::string award(GuestNumber winner) {
    const Meeting& meeting = meeting_of(winner);
    return host(request::host::Settle{meeting.number, win_for(meeting.side_of(winner))});
  }

  [[nodiscard]] const Meeting& meeting_of(GuestNumber guest) const {
    return event.meeting(event.guest(guest).meetings.back());
  }
  [[nodiscard]] std::vector<message::Placing> standings() const { return event.format().standings(event); }
  [[nodiscard]] EventViews views() const { return {event, attendance, now.play}; }

  // The standings as text. Each row is "place. #guest points", followed with `tie_breaks` by Buchholz and
  // Sonneborn-Berger.
  [[nodiscard]] std::string table(bool tie_breaks = false) const {
    std::string text;
    for (const message::Placing& row : standings()) {
      text += (text.empty() ? "" : ", ") + std::to_string(row.place) + ". #" + std::to_string(row.guest.guest) + " " +
              row.points.text();
      if (tie_breaks) text += " " + row.buchholz.text() + " " + row.sonneborn_berger.text();
    }
    return text;
  }

  Event event;
  Attendance attendance{0ms};
  ProgressByTable progress;
  Regulars regulars;
  Moment now{1h, 1h};
  std::vector<EventEntry> journal;
  PairingJob last_field;

 private:
  int tables_ = 0;
};

}  // namespace pitstone::testing
