// The knockout format. Guests advance through a bracket, and every match needs a winner or a decision by the host.
#include <algorithm>
#include <limits>

#include "server/event/formats/bracket.hpp"
#include "server/event/formats/rounds.hpp"
#include "server/event/meetings.hpp"

namespace pitstone {
namespace {

Refusal not_in_bracket() {
  return not_allowed("not_in_bracket", "Someone who is out of the bracket can only take an empty place in it.");
}

bool is_here(const Event& event, GuestNumber guest) { return guest != 0 && event.guest(guest).in_the_room(); }

// Starts a meeting in this round. If one of the two has gone, the other has a walkover. If both have, both are out.
void open_meeting(EventEditor& editor, PerSeat<GuestNumber> guests) {
  const Event& event = editor.event;
  editor.record(event_fact::Paired{event.round, guests.south, guests.north});
  const PerSeat<bool> here{is_here(event, guests.south), is_here(event, guests.north)};
  if (here.south && here.north) return;
  const auto result = here.south   ? std::optional(Result::south)
                      : here.north ? std::optional(Result::north)
                                   : std::nullopt;
  editor.settle(event.meetings.back(), result, How::forfeit);
}

// Starts the match between two lines, either of which may be empty. A guest with no opponent gets a bye.
void open_match(EventEditor& editor, GuestNumber upper, GuestNumber lower) {
  const Event& event = editor.event;
  if (upper != 0 && lower != 0) {
    open_meeting(editor, with_seats(entrant_for(event, event.guest(upper)), entrant_for(event, event.guest(lower))));
  } else if (const GuestNumber alone = std::max(upper, lower); is_here(event, alone)) {
    give_bye(editor, alone);
  }
}

// Whether this is the meeting that decides one of the current round's matches.
bool decides_a_match(const Event& event, const Meeting& meeting) {
  return event.round > 0 && meeting.round == event.round && meeting.north &&
         deciding_meeting(event, event.guest(meeting.south), event.round) == &meeting &&
         opposite(event.lines.back(), meeting.south) == meeting.north;
}

// Ranks a guest by how far they got, under Scoring::first. Those rules, from release 0.1.0, had no bracket.
RankKey first_scoring_key(const Event& event, const Guest& guest) {
  bool unbeaten = false;
  const Meeting* furthest = nullptr;
  for (const MeetingNumber number : guest.meetings) {
    const Meeting& meeting = event.meeting(number);
    if (meeting.how == How::called_off) continue;
    unbeaten = meeting.round >= event.round &&
               (!meeting.over() || meeting.result == Result::draw || meeting.won_by(guest.number));
    if (meeting.round <= event.round) furthest = &meeting;
  }
  if (furthest == nullptr) return {};
  return {furthest->round, furthest->won_by(guest.number) ? 1 : 0, unbeaten ? 1 : 0,
          unbeaten && guest.in_the_room() ? 1 : 0};
}

// An event that ended under Scoring::first keeps its standings, and shows no bracket because one might contradict them.
bool has_bracket(const Event& event) { return event.round > 0 && event.scoring != Scoring::first; }

class KnockoutFormat final : public RoundsFormat {
 public:
  [[nodiscard]] bool round_in_play(const Event& event) const override {
    if (RoundsFormat::round_in_play(event)) return true;
    return event.round > 0 && std::ranges::any_of(matches_in(event, event.round), [](const message::Match& match) {
             return match.status == MatchStatus::awaits_host || match.status == MatchStatus::replaying;
           });
  }

  [[nodiscard]] bool in_last_round(const Event& event) const override {
    if (event.round == 0) return false;
    if (event.round == final_round(event)) return true;
    if (round_in_play(event)) return false;
    return std::ranges::count_if(next_lines(event), [&](GuestNumber guest) { return is_here(event, guest); }) < 2;
  }

  [[nodiscard]] std::optional<GuestStatus> finished(const Event& event, const Guest& guest,
                                                    Millis /*now*/) const override {
    if (event.round == 0) return std::nullopt;
    const Meeting* meeting = deciding_meeting(event, guest, event.round);
    const bool still_in = meeting != nullptr && (meeting->won_by(guest.number) || meeting->result == Result::draw ||
                                                 !meeting->over() || awaits_host(event, *meeting));
    return still_in ? std::nullopt : std::optional(GuestStatus::out);
  }

  [[nodiscard]] bool revisits_meetings() const override { return true; }

  [[nodiscard]] bool awaits_host(const Event& event, const Meeting& meeting) const override {
    return meeting.how == How::called_off && decides_a_match(event, meeting);
  }

  // The two guests are moved together in the bracket, and their former opponents meet each other.
  MaybeRefusal pair_by_hand(EventEditor& editor, PerSeat<GuestNumber> guests) const override {
    const Event& event = editor.event;
    if (event.round == 0) return RoundsFormat::pair_by_hand(editor, guests);
    const bool in_play = round_in_play(event);
    if (!in_play && event.round == final_round(event)) return no_rounds_left();
    if (MaybeRefusal refusal = in_play ? check_free_in_match(editor, guests) : std::nullopt) return refusal;

    const Lines lines = in_play ? event.lines.back() : next_lines(event);
    const PerSeat<std::optional<GuestNumber>> faces{opposite(lines, guests.south), opposite(lines, guests.north)};
    const bool both_have_lines = faces.south && faces.north;
    const auto taken = faces.south ? faces.south : faces.north;
    if (!both_have_lines && (!taken || is_here(event, *taken))) return not_in_bracket();
    if (!in_play) return RoundsFormat::pair_by_hand(editor, guests);

    for (const Seat side : both_seats) {
      const Guest& guest = event.guest(guests[side]);
      free_for_pairing(editor, guest);
      const Meeting* bye = deciding_meeting(event, guest, event.round);
      if (bye != nullptr && bye->how == How::bye) editor.call_off(*bye);
    }
    editor.record(event_fact::Paired{event.round, guests.south, guests.north});
    if (both_have_lines && faces.south != guests.north) open_match(editor, *faces.south, *faces.north);
    return std::nullopt;
  }

  [[nodiscard]] MaybeRefusal check_correctable(const Event& event, const Meeting& meeting) const override {
    const auto is_paired = [&](Seat side) { return event.guest(meeting.guest(side)).current_meeting.has_value(); };
    if (decides_a_match(event, meeting) && std::ranges::none_of(both_seats, is_paired)) return std::nullopt;
    return paired_again_since();
  }

  // A drawn meeting is played again with the seats swapped.
  void follow_results(EventEditor& editor) const override {
    const Event& event = editor.event;
    if (event.round == 0) return;
    for (const message::Match& match : matches_in(event, event.round)) {
      if (match.status != MatchStatus::replaying || !event.has_room_for(1)) continue;
      const Meeting& drawn = event.meeting(*match.meeting);
      const Guest& south = event.guest(drawn.south);
      const Guest& north = event.guest(*drawn.north);
      if (south.current_meeting || north.current_meeting) continue;
      // Two bots that play perfectly would draw for ever, so one is given the win.
      if (south.is_bot() && north.is_bot()) {
        editor.settle(drawn, Result::south, How::forfeit);
      } else {
        open_meeting(editor, {north.number, south.number});
      }
    }
  }

  void on_round_began(Event& event, const event_fact::RoundBegan& began) const override {
    event.lines.push_back(began.lines.value_or(Lines{}));
    for (const MeetingNumber number : event.open_meetings) on_paired(event, event.meeting(number));
  }

  void on_paired(Event& event, const Meeting& meeting) const override {
    if (event.round > 0 && meeting.round == event.round)
      bring_together(event.lines.back(), meeting.south, meeting.north);
  }

  // A reopened event continues with a bracket, which Scoring::first cannot rank.
  void on_reopened(Event& event) const override { event.scoring = std::max(event.scoring, Scoring::second); }

  // Each guest is ranked as if they lost in the furthest round that they have reached, so only a champion is first.
  [[nodiscard]] std::vector<message::Placing> standings(const Event& event) const override {
    if (!has_bracket(event)) {
      return ranked(tally(event),
                    [&](const auto& row) { return first_scoring_key(event, event.guest(row.guest.guest)); });
    }
    const int last = final_round(event);
    const auto entered = static_cast<int>(std::ranges::count_if(
        event.guests, [&](const Guest& guest) { return deciding_meeting(event, guest, 1) != nullptr; }));
    std::vector<int> places(event.guests.size() + 1, std::max(entered, 2) + 1);
    const auto reach = [&](const Lines& lines, int round) {
      // A journal from release 0.1.0 may have more rounds than its guests could fill.
      const int rounds_to_go = std::min(last - std::min(round, last), std::numeric_limits<int>::digits - 1);
      for (const GuestNumber guest : lines) places[guest] = std::min((1 << rounds_to_go) + 1, std::max(entered, 2));
    };
    for (int round = 1; round <= event.round; ++round) reach(event.lines[round - 1], round);
    reach(next_lines(event), event.round + 1);
    if (const auto champion = champion_of(event)) places[*champion] = 1;

    auto rows = ranked(tally(event), [&](const auto& row) { return RankKey{-places[row.guest.guest]}; });
    for (message::Placing& row : rows) row.place = places[row.guest.guest];
    return rows;
  }

  void describe(const Event& event, message::EventOverview& about) const override {
    RoundsFormat::describe(event, about);
    if (has_bracket(event)) about.final_round = final_round(event);
  }

  [[nodiscard]] bool is_replay(const Event& event, const Meeting& meeting) const override {
    return meeting.north && std::ranges::any_of(event.guest(meeting.south).meetings, [&](MeetingNumber number) {
             const Meeting& earlier = event.meeting(number);
             return number < meeting.number && earlier.round == meeting.round && earlier.result == Result::draw &&
                    earlier.north && earlier.opponent_of(meeting.south) == meeting.north;
           });
  }

  [[nodiscard]] std::optional<message::Bracket> bracket(const Event& event) const override {
    return has_bracket(event) ? std::optional(whole_bracket(event)) : std::nullopt;
  }

 private:
  // A meeting that was called off leaves its guests free, even if they drew one before it.
  static MaybeRefusal check_free_in_match(const EventEditor& editor, PerSeat<GuestNumber> guests) {
    const Event& event = editor.event;
    for (const Seat side : both_seats) {
      const Meeting* meeting = deciding_meeting(event, event.guest(guests[side]), event.round);
      if (meeting == nullptr || !meeting->counts()) continue;
      if (meeting->over() || event.under_way(*meeting, editor.now.play)) return guest_busy();
    }
    return std::nullopt;
  }

  // After the first round, a guest who is resting keeps their line in the bracket.
  [[nodiscard]] std::vector<const Guest*> entrants(const Event& event) const override {
    std::vector<const Guest*> guests;
    if (event.round > 0) {
      for (const GuestNumber guest : next_lines(event)) {
        if (guest != 0 && !event.guest(guest).current_meeting) guests.push_back(&event.guest(guest));
      }
      return guests;
    }
    guests = RoundsFormat::entrants(event);
    std::erase(guests, event.stand_in());
    return guests;
  }

  [[nodiscard]] Lines first_round_lines(const EventEditor& editor) const {
    const Event& event = editor.event;
    std::vector<GuestNumber> seeds = event.settings.seeds;
    std::vector<const Guest*> guests = entrants(event);
    shuffle_guests(event, guests);
    if (event.settings.seed_by_rating) {
      // The host's own seeds stay ahead of the others.
      editor.club.sort_by_rating(event, guests);
      for (const Guest* guest : guests) {
        if (seeds.size() < limits::seeds && std::ranges::count(seeds, guest->number) == 0)
          seeds.push_back(guest->number);
      }
    }
    std::vector<GuestNumber> others;
    others.reserve(guests.size());
    for (const Guest* guest : guests) others.push_back(guest->number);
    std::ranges::stable_sort(others, {},
                             [&](GuestNumber guest) { return std::ranges::find(seeds, guest) - seeds.begin(); });

    std::vector<PerSeat<GuestNumber>> by_hand;
    by_hand.reserve(event.open_meetings.size());
    for (const MeetingNumber number : event.open_meetings) by_hand.push_back(event.meeting(number).guests());
    return opening_lines(by_hand, others, seeds);
  }

  void pair_round(EventEditor& editor) const override {
    const Event& event = editor.event;
    const Lines lines = event.round == 0 ? first_round_lines(editor) : next_lines(event);
    for (const MeetingNumber number : editor.open_meetings()) {
      const Meeting& by_hand = event.meeting(number);
      if (opposite(lines, by_hand.south) != by_hand.north) editor.call_off(by_hand);
    }
    record_round_began(editor, {lines});
    for (std::size_t line = 0; line + 1 < lines.size(); line += 2) {
      const bool by_hand = lines[line] != 0 && event.guest(lines[line]).current_meeting;
      if (!by_hand) open_match(editor, lines[line], lines[line + 1]);
    }
    call_to_tables(editor);
  }
};

}  // namespace

FormatPtr make_format(FormatTag<Format::knockout> /*tag*/) { return std::make_unique<KnockoutFormat>(); }

}  // namespace pitstone
