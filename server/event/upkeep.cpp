#include "server/event/upkeep.hpp"

#include <algorithm>

#include "server/event/meetings.hpp"
#include "server/event/mixer.hpp"
#include "server/event/rounds.hpp"

namespace pitstone {
namespace {

// With a side that has come and one that has not, the first wins. In a mixer nothing is at stake before play begins.
void settle_unplayed(Draft& draft, const Meeting& meeting, PerSeat<bool> came) {
  if (came.south == came.north || (draft.event.mixer() && !meeting.begun)) return draft.call_off(meeting);
  draft.settle(meeting, came.south ? Result::south : Result::north, How::forfeit);
}

Millis patience_with(const Draft& draft, const Meeting& meeting, Seat side, const std::vector<const Guest*>& free) {
  const Event& event = draft.event;
  if (!event.mixer() || meeting.begun) return limits::gone_after;
  const Guest& partner = event.guest(meeting.guest(other(side)));
  const auto is_new = [&](const Guest* guest) { return are_strangers(event, partner, *guest); };
  return draft.attendance.here(partner) && std::ranges::any_of(free, is_new) ? limits::mixer_call_when_others_wait
                                                                             : limits::mixer_call;
}

// Only someone who is both unseated and silent misses a call. They rest, so that they hold nobody up a second time.
// A bot cannot claim a game or move on, so its opponent must not stay silent even when seated.
void give_up_on_absentees(Draft& draft, const Meeting& meeting, const std::vector<const Guest*>& free) {
  PerSeat<bool> came{true, true};
  for (const Seat side : both_seats) {
    const Guest& guest = draft.event.guest(meeting.guest(side));
    const bool faces_a_bot = draft.event.guest(meeting.guest(other(side))).is_bot();
    if ((meeting.seated[side] && !faces_a_bot) || draft.attendance.here(guest)) continue;
    came[side] = draft.attendance.silence(guest, meeting.game_called_at, draft.now.play) <
                 patience_with(draft, meeting, side, free);
  }
  if (came.south && came.north) return;
  for (const Seat side : both_seats) {
    if (!came[side]) draft.set_state(draft.event.guest(meeting.guest(side)), GuestState::resting);
  }
  settle_unplayed(draft, meeting, came);
}

void look_at(Draft& draft, const Meeting& meeting, const News& news, const std::vector<const Guest*>& free) {
  const Millis now = draft.now.play;
  if (meeting.board) {
    if (meeting.lone_report() && now - meeting.reported_at >= limits::report_wait) {
      draft.settle(meeting, meeting.lone_report(), How::reported);
    }
  } else if (const auto limit = draft.event.time_limit_of(meeting); limit && now >= *limit) {
    if (meeting.begun) return adjudicate(draft, meeting, news);
    settle_unplayed(draft, meeting, meeting.seated);
  } else if (meeting.table_number) {
    give_up_on_absentees(draft, meeting, free);
  }
}

void keep_up_mixer(Draft& draft, const News& news) {
  const Event& event = draft.event;
  const Millis now = draft.now.play;
  for (const Guest& guest : event.guests) {
    if (guest.state != GuestState::chatting || (guest.has_phone() && !guest.is_bot())) continue;
    const Millis chat = guest.is_bot() ? limits::bot_chat : limits::phoneless_chat;
    if (now - guest.state_since >= chat) draft.set_state(guest, GuestState::ready);
  }
  call_to_tables(draft);
  pair_free_guests(draft);
  if (event.phase == Phase::last_call && event.open_meetings.empty() &&
      now >= event.phase_since + limits::last_call_wait) {
    end_event(draft, news);
  }
}

void keep_up_rounds(Draft& draft, const News& news) {
  replay_draws(draft);
  call_to_tables(draft);
  if (rounds_are_over(draft.event)) return end_event(draft, news);
  const auto due = next_round_due(draft.event);
  if (!due || draft.now.play < *due) return;
  draft.round_wanted = draft.attendance.anyone() || draft.event.bots_in_the_room() < 2;
}

}  // namespace

void keep_up(Draft& draft, const News& news) {
  const Event& event = draft.event;
  for (const Guest& guest : event.guests) {
    if (guest.forgotten && guest.in_the_room() && event.phase != Phase::ended) withdraw(draft, guest, GuestState::left);
  }
  // Games go on during a pause, and a round with a draw in it must not pass for finished.
  if (event.phase == Phase::paused) replay_draws(draft);
  if (!event.pairing()) return;
  const auto free = event.mixer() ? free_guests(event, draft.attendance, draft.now.play) : std::vector<const Guest*>{};
  for (const MeetingNumber number : draft.open_meetings()) look_at(draft, event.meeting(number), news, free);
  if (event.mixer()) return keep_up_mixer(draft, news);
  keep_up_rounds(draft, news);
}

}  // namespace pitstone
