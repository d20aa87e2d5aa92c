#include "server/event/formats/rounds.hpp"

#include <algorithm>

#include "server/event/meetings.hpp"

namespace pitstone {

bool RoundsFormat::round_in_play(const Event& event) const {
  return std::ranges::any_of(event.open_meetings,
                             [&](MeetingNumber open) { return event.meeting(open).round <= event.round; });
}

bool RoundsFormat::is_over(const Event& event) const {
  if (event.round == 0 || round_in_play(event)) return false;
  return (event.phase == Phase::last_call && event.round >= event.last_round) || in_last_round(event);
}

MaybeRefusal RoundsFormat::start_round(EventEditor& editor) const {
  MaybeRefusal refusal = check_round_can_start(editor.event);
  if (!refusal) pair_round(editor);
  return refusal;
}

// The two guests' meetings in the round are called off. Their former partners meet each other, or one has a bye.
MaybeRefusal RoundsFormat::pair_by_hand(EventEditor& editor, PerSeat<GuestNumber> guests) const {
  const Event& event = editor.event;
  const int round = event.round + (round_in_play(event) ? 0 : 1);
  if (MaybeRefusal refusal = check_free_in_round(editor, guests, round)) return refusal;
  std::vector<GuestNumber> partners;
  for (const Seat side : both_seats) {
    const Guest& guest = event.guest(guests[side]);
    if (const Meeting* meeting = meeting_in(event, guest, round)) {
      if (meeting->north) partners.push_back(meeting->opponent_of(guest.number));
      editor.call_off(*meeting);
    }
    editor.set_state(guest, GuestState::ready);
  }
  std::erase(partners, guests.north);
  editor.record(event_fact::Paired{round, guests.south, guests.north});
  if (partners.size() == 2) editor.record(event_fact::Paired{round, partners[0], partners[1]});
  if (partners.size() == 1 && round == event.round) give_bye(editor, partners[0]);
  return std::nullopt;
}

// Scoring a meeting that was called off and replaced would give someone two results in one round.
MaybeRefusal RoundsFormat::check_correctable(const Event& event, const Meeting& meeting) const {
  if (meeting.how != How::called_off) return std::nullopt;
  for (const Seat side : both_seats) {
    for (const MeetingNumber number : event.guest(meeting.guest(side)).meetings) {
      const Meeting& another = event.meeting(number);
      if (another.round == meeting.round && another.how != How::called_off) return paired_again_since();
    }
  }
  return std::nullopt;
}

void RoundsFormat::advance(EventEditor& editor, const ProgressByTable& progress) const {
  call_to_tables(editor);
  if (is_over(editor.event)) return end_event(editor, progress);
  const auto due = next_round_due(editor.event);
  if (!due || editor.now.play < *due) return;
  if (editor.attendance.anyone_connected() || editor.event.bots_in_the_room() < 2) pair_round(editor);
}

void RoundsFormat::describe(const Event& event, message::EventOverview& about) const {
  if (const auto due = next_round_due(event)) about.next_round = message::Countdown{*due};
}

EventFormat::WhyWaiting RoundsFormat::why_waiting(const Event& event, const Attendance& /*attendance*/,
                                                  Millis /*now*/) const {
  return [&event, in_play = round_in_play(event)](const Guest& guest) {
    if (!in_play) return Why::next_round;
    if (guest.meetings.empty()) return Why::round_in_play;
    const Meeting& latest = event.meeting(guest.meetings.back());
    return latest.how == How::bye && latest.round == event.round ? Why::bye : Why::round_in_play;
  };
}

std::vector<const Guest*> RoundsFormat::entrants(const Event& event) const {
  std::vector<const Guest*> ready;
  for (const Guest& guest : event.guests) {
    if (guest.state == GuestState::ready && !guest.current_meeting) ready.push_back(&guest);
  }
  if (ready.size() % 2 == 1) std::erase(ready, event.stand_in());
  return ready;
}

bool RoundsFormat::can_pair(const Event& /*event*/, const std::vector<const Guest*>& guests) const {
  return guests.size() >= 2;
}

MaybeRefusal RoundsFormat::check_round_can_start(const Event& event) const {
  if (round_in_play(event)) return not_allowed("round_in_play", "Some meetings of this round are not decided yet.");
  if (is_over(event)) return no_rounds_left();
  const std::vector<const Guest*> guests = entrants(event);
  if (!can_pair(event, guests) && event.open_meetings.empty()) {
    return not_allowed("too_few", "A round needs two guests who are ready and can meet.");
  }
  if (!event.has_room_for(guests.size())) return too_many_meetings();
  return std::nullopt;
}

std::optional<Millis> RoundsFormat::next_round_due(const Event& event) const {
  if (!event.settings.round_break || !event.is_running() || check_round_can_start(event)) return std::nullopt;
  return event.quiet_since + *event.settings.round_break;
}

void begin_round(EventEditor& editor, const Pairings& pairings) {
  editor.pairing_job.reset();
  record_round_began(editor);
  for (const auto& [south, north] : pairings.pairs) editor.record(event_fact::Paired{editor.event.round, south, north});
  if (pairings.bye) give_bye(editor, *pairings.bye);
  call_to_tables(editor);
}

void record_round_began(EventEditor& editor, event_fact::RoundBegan began) {
  if (!editor.event.is_running()) editor.record(event_fact::PhaseSet{Phase::running});
  editor.record(std::move(began));
}

void give_bye(EventEditor& editor, GuestNumber guest) {
  editor.record(event_fact::Paired{editor.event.round, guest, std::nullopt});
  editor.settle(editor.event.meetings.back(), editor.event.format().bye_result(), How::bye);
}

const Meeting* meeting_in(const Event& event, const Guest& guest, int round) {
  if (guest.current_meeting) return &event.meeting(*guest.current_meeting);
  for (auto number = guest.meetings.rbegin(); number != guest.meetings.rend(); ++number) {
    const Meeting& meeting = event.meeting(*number);
    if (meeting.round == round && meeting.how != How::called_off) return &meeting;
  }
  return nullptr;
}

MaybeRefusal check_free_in_round(const EventEditor& editor, PerSeat<GuestNumber> guests, int round) {
  const Event& event = editor.event;
  for (const Seat side : both_seats) {
    const Meeting* meeting = meeting_in(event, event.guest(guests[side]), round);
    if (meeting != nullptr && meeting->north && (meeting->over() || event.under_way(*meeting, editor.now.play))) {
      return guest_busy();
    }
  }
  return std::nullopt;
}

}  // namespace pitstone
