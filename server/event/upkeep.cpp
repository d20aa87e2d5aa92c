#include "server/event/upkeep.hpp"

#include "server/event/formats/format.hpp"
#include "server/event/meetings.hpp"

namespace pitstone {
namespace {

// With a side that has come and one that has not, the first wins.
void settle_unplayed(Draft& draft, const Meeting& meeting, PerSeat<bool> came) {
  if (came.south == came.north || (draft.event.format().is_casual() && !meeting.begun)) return draft.call_off(meeting);
  draft.settle(meeting, came.south ? Result::south : Result::north, How::forfeit);
}

// Only someone who is both unseated and silent misses a call. They rest, so that they hold nobody up a second time.
// A bot cannot claim a game or move on, so its opponent must not stay silent even when seated.
void give_up_on_absentees(Draft& draft, const Meeting& meeting, const EventFormat::Patience& patience) {
  PerSeat<bool> came{true, true};
  for (const Seat side : both_seats) {
    const Guest& guest = draft.event.guest(meeting.guest(side));
    const bool faces_a_bot = draft.event.guest(meeting.guest(other(side))).is_bot();
    if ((meeting.seated[side] && !faces_a_bot) || draft.attendance.here(guest)) continue;
    came[side] = draft.attendance.silence(guest, meeting.game_called_at, draft.now.play) < patience(meeting, side);
  }
  if (came.south && came.north) return;
  for (const Seat side : both_seats) {
    if (!came[side]) draft.set_state(draft.event.guest(meeting.guest(side)), GuestState::resting);
  }
  settle_unplayed(draft, meeting, came);
}

void look_at(Draft& draft, const Meeting& meeting, const News& news, const EventFormat::Patience& patience) {
  const Millis now = draft.now.play;
  if (meeting.board) {
    if (meeting.lone_report() && now - meeting.reported_at >= limits::report_wait) {
      draft.settle(meeting, meeting.lone_report(), How::reported);
    }
  } else if (const auto limit = draft.event.time_limit_of(meeting); limit && now >= *limit) {
    if (meeting.begun) return adjudicate(draft, meeting, news);
    settle_unplayed(draft, meeting, meeting.seated);
  } else if (meeting.table_number) {
    give_up_on_absentees(draft, meeting, patience);
  }
}

}  // namespace

void keep_up(Draft& draft, const News& news) {
  const Event& event = draft.event;
  for (const Guest& guest : event.guests) {
    if (guest.forgotten && guest.in_the_room() && event.phase != Phase::ended) withdraw(draft, guest, GuestState::left);
  }
  const EventFormat& format = event.format();
  if (event.phase == Phase::paused) format.follow_results(draft);
  if (!event.pairing()) return;
  const EventFormat::Patience patience = format.patience(draft);
  for (const MeetingNumber number : draft.open_meetings()) look_at(draft, event.meeting(number), news, patience);
  format.follow_results(draft);
  format.keep_up(draft, news);
}

void take_in_results(Draft& draft, const News& news) {
  take_in_news(draft, news);
  if (!draft.entries.empty() && draft.event.format().has_rounds()) keep_up(draft, news);
}

}  // namespace pitstone
