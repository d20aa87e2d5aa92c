#include "server/event/advance.hpp"

#include "server/event/formats/format.hpp"
#include "server/event/meetings.hpp"

namespace pitstone {
namespace {

// With a side that has come and one that has not, the first wins.
void settle_unplayed(EventEditor& editor, const Meeting& meeting, PerSeat<bool> came) {
  if (came.south == came.north || (editor.event.format().is_casual() && !meeting.begun))
    return editor.call_off(meeting);
  editor.settle(meeting, came.south ? Result::south : Result::north, How::forfeit);
}

// Only someone who is both unseated and silent misses a call. They rest, so that they hold nobody up a second time.
// A bot cannot claim a game or move on, so its opponent must not stay silent even when seated.
void give_up_on_absentees(EventEditor& editor, const Meeting& meeting, const EventFormat::Patience& patience) {
  PerSeat<bool> came{true, true};
  for (const Seat side : both_seats) {
    const Guest& guest = editor.event.guest(meeting.guest(side));
    const bool faces_a_bot = editor.event.guest(meeting.guest(other(side))).is_bot();
    if ((meeting.seated[side] && !faces_a_bot) || editor.attendance.here(guest)) continue;
    came[side] = editor.attendance.time_away(guest, meeting.game_called_at, editor.now.play) < patience(meeting, side);
  }
  if (came.south && came.north) return;
  for (const Seat side : both_seats) {
    if (!came[side]) editor.set_state(editor.event.guest(meeting.guest(side)), GuestState::resting);
  }
  settle_unplayed(editor, meeting, came);
}

void look_at(EventEditor& editor, const Meeting& meeting, const ProgressByTable& progress,
             const EventFormat::Patience& patience) {
  const Millis now = editor.now.play;
  if (meeting.board) {
    if (meeting.lone_report() && now - meeting.reported_at >= limits::report_wait) {
      editor.settle(meeting, meeting.lone_report(), How::reported);
    }
  } else if (const auto limit = editor.event.time_limit_of(meeting); limit && now >= *limit) {
    if (meeting.begun) return adjudicate(editor, meeting, progress);
    settle_unplayed(editor, meeting, meeting.seated);
  } else if (meeting.table_number) {
    give_up_on_absentees(editor, meeting, patience);
  }
}

}  // namespace

void advance_event(EventEditor& editor, const ProgressByTable& progress) {
  const Event& event = editor.event;
  for (const Guest& guest : event.guests) {
    if (guest.forgotten && guest.in_the_room() && event.phase != Phase::ended)
      withdraw(editor, guest, GuestState::left);
  }
  const EventFormat& format = event.format();
  if (event.phase == Phase::paused) format.follow_results(editor);
  if (!event.is_running()) return;
  const EventFormat::Patience patience = format.patience(editor);
  for (const MeetingNumber number : editor.open_meetings()) look_at(editor, event.meeting(number), progress, patience);
  format.follow_results(editor);
  format.advance(editor, progress);
}

void record_table_results(EventEditor& editor, const ProgressByTable& progress) {
  record_table_progress(editor, progress);
  if (!editor.entries.empty() && editor.event.format().has_rounds()) advance_event(editor, progress);
}

}  // namespace pitstone
