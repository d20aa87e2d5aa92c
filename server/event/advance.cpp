#include "server/event/advance.hpp"

#include "server/event/formats/format.hpp"
#include "server/event/meetings.hpp"

namespace pitstone {
namespace {

// Ends a meeting whose guest has neither sat down nor been connected for too long. A bot cannot claim a game, so its
// opponent times out even after sitting down.
void time_out_absent_guests(EventEditor& editor, const Meeting& meeting, const EventFormat::NoShowWait& no_show_wait) {
  PerSeat<bool> came{true, true};
  for (const Seat side : both_seats) {
    const Guest& guest = editor.event.guest(meeting.guest(side));
    const bool faces_a_bot = editor.event.guest(meeting.guest(other(side))).is_bot();
    if ((meeting.seated[side] && !faces_a_bot) || editor.attendance.here(guest)) continue;
    came[side] =
        editor.attendance.time_away(guest, meeting.game_called_at, editor.now.play) < no_show_wait(meeting, side);
  }
  if (!came.south || !came.north) settle_for_absence(editor, meeting, came);
}

void apply_timeouts(EventEditor& editor, const Meeting& meeting, const ProgressByTable& progress,
                    const EventFormat::NoShowWait& no_show_wait) {
  const Millis now = editor.now.play;
  if (meeting.board) {
    if (meeting.lone_report() && now - meeting.reported_at >= limits::report_wait) {
      editor.settle(meeting, meeting.lone_report(), How::reported);
    }
  } else if (const auto limit = editor.event.time_limit_of(meeting); limit && now >= *limit) {
    if (meeting.begun) return adjudicate(editor, meeting, progress);
    settle_unplayed(editor, meeting, meeting.seated);
  } else if (meeting.table_number && meeting.on_phones() && !meeting.paused_at) {
    time_out_absent_guests(editor, meeting, no_show_wait);
  }
}

// A format with rounds may refuse to start, for want of guests. It is then asked again at each later step.
void keep_schedule(EventEditor& editor) {
  const Event& event = editor.event;
  const Millis now = editor.now.wall;
  if (!event.doors_are_open() && now >= *event.settings.doors_time()) editor.record(event_fact::DoorsOpened{});
  if (!event.awaits_start_time() || now < *event.settings.starts) return;
  if (now >= *event.settings.starts + limits::late_start) return editor.record(event_fact::StartMissed{});
  event.format().start_round(editor);
}

}  // namespace

void advance_event(EventEditor& editor, const ProgressByTable& progress) {
  const Event& event = editor.event;
  for (const Guest& guest : event.guests) {
    if (guest.forgotten && guest.in_the_room() && event.phase != Phase::ended)
      withdraw(editor, guest, GuestState::left);
  }
  keep_schedule(editor);
  const EventFormat& format = event.format();
  if (event.phase == Phase::paused) format.follow_results(editor);
  if (!event.is_running()) return;
  const EventFormat::NoShowWait no_show_wait = format.no_show_wait(editor);
  for (const MeetingNumber number : editor.open_meetings())
    apply_timeouts(editor, event.meeting(number), progress, no_show_wait);
  format.follow_results(editor);
  format.advance(editor, progress);
}

void record_table_results(EventEditor& editor, const ProgressByTable& progress) {
  record_table_progress(editor, progress);
  if (!editor.entries.empty() && editor.event.format().has_rounds()) advance_event(editor, progress);
}

}  // namespace pitstone
