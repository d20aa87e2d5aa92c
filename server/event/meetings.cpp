#include "server/event/meetings.hpp"

#include <algorithm>

#include "server/event/formats/format.hpp"

namespace pitstone {
namespace {

void open_game(EventEditor& editor, const Meeting& meeting) {
  const Event& event = editor.event;
  const TableCode code = editor.fresh_code();
  Booking booking{event.code, meeting.number};
  for (const Seat seat : both_seats) {
    booking.players[seat] = event.guest(meeting.guest(side_in(meeting.tables.size(), seat))).player;
  }
  editor.record(event_fact::GameOpened{meeting.number, code});
  std::vector<Entry> entries{{editor.now, fact::Created{.game = event.settings.game,
                                                        .clock = event.settings.clock,
                                                        .booking = std::make_shared<const Booking>(booking),
                                                        .show_landings = event.settings.show_landings}}};
  for (const Seat seat : both_seats) {
    if (!bot_level(booking.players[seat])) continue;
    entries.push_back({editor.now, fact::Seated{seat, booking.players[seat]}});
    editor.record(event_fact::Sat{meeting.number, side_in(meeting.tables.size() - 1, seat)});
  }
  editor.tables.push_back({code, std::move(entries)});
}

// `result` and `stores` are by the table's seats. They are recorded by the meeting's sides.
void record_game(EventEditor& editor, const Meeting& meeting, Result result, PerSeat<int> stores) {
  const std::size_t game = meeting.games.size();
  const PerSeat<int> stones{stores[side_in(game, Seat::south)], stores[side_in(game, Seat::north)]};
  editor.record(event_fact::GameEnded{meeting.number, {result_in(game, result), stones}});
}

void finish_game(EventEditor& editor, const Meeting& meeting, const TableProgress& table) {
  const Result result = table.ending->result.value_or(Result::draw);
  const std::string& reason = table.ending->reason;
  record_game(editor, meeting, result, table.stores);

  const bool conceded = reason == "resigned" || reason == "timeout" || reason == "abandoned";
  if (conceded || editor.event.settings.games == 1) {
    editor.settle(meeting, meeting.games.back().result, conceded ? How::conceded : How::played);
  } else if (std::ssize(meeting.games) < editor.event.settings.games) {
    open_game(editor, meeting);
  } else {
    editor.settle(meeting, result_of(meeting.games, editor.event.keeps_score()), How::played);
  }
}

const TableProgress* current_table_of(const Meeting& meeting, const ProgressByTable& progress) {
  const auto found = meeting.tables.empty() ? progress.end() : progress.find(meeting.tables.back());
  return found == progress.end() ? nullptr : &found->second;
}

}  // namespace

FreeTables::FreeTables(const Event& event) {
  const int count = event.settings.tables.value_or(limits::event_tables);
  for (int number = 1; number <= count; ++number) free_.insert(free_.end(), number);
  for (const MeetingNumber open : event.open_meetings) free_.erase(event.meeting(open).table_number.value_or(0));
  std::ranges::copy_if(event.settings.boards, std::back_inserter(boards_), [&](int number) { return number <= count; });
  only_boards_ = std::ssize(boards_) == count;
}

std::optional<int> FreeTables::first(bool needs_board) const {
  if (!needs_board || boards_.empty()) return free_.empty() ? std::nullopt : std::optional(*free_.begin());
  const auto found = std::ranges::find_if(boards_, [&](int number) { return free_.contains(number); });
  return found == boards_.end() ? std::nullopt : std::optional(*found);
}

std::optional<int> FreeTables::first_for(const Event& event, PerSeat<GuestNumber> guests) const {
  if (!has_bot(event, guests) || only_boards_) return first(needs_board(event, guests));
  const auto found =
      std::ranges::find_if(free_, [&](int number) { return !std::ranges::binary_search(boards_, number); });
  return found == free_.end() ? std::nullopt : std::optional(*found);
}

void FreeTables::call(EventEditor& editor, const Meeting& meeting, int number) {
  free_.erase(number);
  const PerSeat<GuestNumber> guests = meeting.guests();
  const bool board = needs_board(editor.event, guests) ||
                     (std::ranges::binary_search(boards_, number) && !has_bot(editor.event, guests));
  editor.record(event_fact::Called{meeting.number, number, board});
  if (!board) return open_game(editor, meeting);
  for (const Seat side : both_seats) {
    if (!editor.event.guest(meeting.guest(side)).has_phone()) editor.record(event_fact::Sat{meeting.number, side});
  }
}

bool needs_board(const Event& event, PerSeat<GuestNumber> guests) {
  return !event.guest(guests.south).has_phone() || !event.guest(guests.north).has_phone();
}

bool has_bot(const Event& event, PerSeat<GuestNumber> guests) {
  return event.guest(guests.south).is_bot() || event.guest(guests.north).is_bot();
}

void call_to_tables(EventEditor& editor) {
  const Event& event = editor.event;
  std::vector<const Meeting*> queued;
  for (const MeetingNumber number : event.open_meetings) {
    const Meeting& meeting = event.meeting(number);
    if (!meeting.table_number && meeting.round <= event.round) queued.push_back(&meeting);
  }
  if (queued.empty() || !event.is_running()) return;

  const auto for_a_board = [&](const Meeting* meeting) { return needs_board(event, meeting->guests()); };
  std::stable_partition(queued.begin(), queued.end(), for_a_board);
  FreeTables tables(event);
  for (const Meeting* meeting : queued) {
    const PerSeat<GuestNumber> guests = meeting->guests();
    if (for_a_board(meeting) && has_bot(event, guests)) {
      editor.settle(*meeting, event.guest(guests.south).is_bot() ? Result::north : Result::south, How::forfeit);
    } else if (const auto number = tables.first_for(event, guests)) {
      tables.call(editor, *meeting, *number);
    }
  }
}

void record_table_progress(EventEditor& editor, const ProgressByTable& progress) {
  for (const MeetingNumber number : editor.open_meetings()) {
    const Meeting& meeting = editor.event.meeting(number);
    const TableProgress* table = current_table_of(meeting, progress);
    if (table == nullptr) continue;
    for (const Seat seat : both_seats) {
      const Seat side = side_in(meeting.games.size(), seat);
      if (table->seated[seat] && !meeting.seated[side]) editor.record(event_fact::Sat{number, side});
    }
    if (table->ending) finish_game(editor, meeting, *table);
  }
}

Result result_of(std::span<const GameScore> games, bool on_stones) {
  PerSeat<int> score;
  for (const GameScore& game : games) {
    if (game.result == Result::draw) continue;
    for (const Seat side : both_seats)
      score[side] += on_stones ? game.stones[side] : game.result == win_for(side) ? 1 : 0;
  }
  return higher(score.south, score.north);
}

void adjudicate(EventEditor& editor, const Meeting& meeting, const ProgressByTable& progress) {
  const bool on_stones = editor.event.keeps_score();
  if (const TableProgress* table = current_table_of(meeting, progress)) {
    record_game(editor, meeting, on_stones ? higher(table->stores.south, table->stores.north) : Result::draw,
                table->stores);
  }
  editor.settle(meeting, result_of(meeting.games, on_stones), How::time_up);
}

void withdraw(EventEditor& editor, const Guest& guest, GuestState state) {
  const Event& event = editor.event;
  editor.set_state(guest, state);
  if (!guest.current_meeting) return;
  const Meeting& meeting = event.meeting(*guest.current_meeting);
  if (meeting.round > event.round || (event.format().is_casual() && !event.under_way(meeting, editor.now.play)))
    return editor.call_off(meeting);
  if (state == GuestState::resting) return;
  // A guest who leaves after a game at a board accepts the opponent's report. Their own unconfirmed report neither wins
  // nor forfeits the meeting, which stays open. With no report they forfeit.
  const Seat other_side = other(meeting.side_of(guest.number));
  if (meeting.reports[other_side] && meeting.lone_report())
    return editor.settle(meeting, meeting.lone_report(), How::reported);
  if (!meeting.reports[other(other_side)]) editor.settle(meeting, win_for(other_side), How::forfeit);
}

void free_for_pairing(EventEditor& editor, const Guest& guest) {
  if (guest.current_meeting) editor.call_off(editor.event.meeting(*guest.current_meeting));
  editor.set_state(guest, GuestState::ready);
}

void end_event(EventEditor& editor, const ProgressByTable& progress) {
  for (const MeetingNumber number : editor.open_meetings()) {
    const Meeting& meeting = editor.event.meeting(number);
    if (meeting.lone_report()) {
      editor.settle(meeting, meeting.lone_report(), How::reported);
    } else if (meeting.begun && !meeting.board) {
      adjudicate(editor, meeting, progress);
    } else {
      editor.call_off(meeting);
    }
  }
  editor.record(event_fact::PhaseSet{Phase::ended, editor.event.scoring});
}

}  // namespace pitstone
