#include "server/event/rounds.hpp"

#include <algorithm>
#include <random>

#include "server/event/meetings.hpp"
#include "server/event/refusals.hpp"
#include "server/event/standings.hpp"

namespace pitstone {
namespace {

// A break does not cost someone their place in a knockout.
bool enters_next_round(const Event& event, const Guest& guest) {
  if (guest.in_hand) return false;
  if (event.settings.format != Format::knockout || event.round == 0) return guest.state == GuestState::ready;
  return guest.in_the_room() && !event.knocked_out(guest);
}

template <class Test>
std::vector<const Guest*> guests_who(const Event& event, const Test& test) {
  std::vector<const Guest*> chosen;
  for (const Guest& guest : event.guests) {
    if (test(guest)) chosen.push_back(&guest);
  }
  return chosen;
}

void drop_stand_in(const Event& event, std::vector<const Guest*>& guests) { std::erase(guests, event.stand_in()); }

std::vector<const Guest*> next_entrants(const Event& event) {
  auto entrants = guests_who(event, [&](const Guest& guest) { return enters_next_round(event, guest); });
  const bool spare = event.settings.format == Format::knockout ? event.round == 0 : entrants.size() % 2 == 1;
  if (spare) drop_stand_in(event, entrants);
  return entrants;
}

bool two_have_not_met(const Event& event, const std::vector<const Guest*>& guests) {
  return std::ranges::any_of(guests, [&](const Guest* guest) {
    std::vector<bool> met(event.guests.size() + 1);
    met[guest->number] = true;
    for (const GuestNumber opponent : event.opponents_of(*guest)) met[opponent] = true;
    return std::ranges::any_of(guests, [&](const Guest* another) { return !met[another->number]; });
  });
}

// Friends arrive together, and should not be paired for that. The same event and round give the same lots.
void draw_lots(const Event& event, std::vector<const Guest*>& guests) {
  std::vector<int> seed(event.code.begin(), event.code.end());
  seed.push_back(event.round);
  std::seed_seq sequence(seed.begin(), seed.end());
  std::ranges::shuffle(guests, std::mt19937(sequence));
}

void put_in_order(const Event& event, std::vector<const Guest*>& guests) {
  if (event.settings.format == Format::round_robin) return;
  draw_lots(event, guests);
  std::vector<int> rank(event.guests.size() + 1);
  if (event.settings.format == Format::swiss) {
    for (const message::Placing& placing : standings(event)) rank[placing.guest.guest] = placing.place;
  } else if (event.round > 0) {
    // A replay or a new pairing does not move anyone in the bracket.
    for (const Guest* guest : guests) {
      rank[guest->number] = *std::ranges::find_if(
          guest->meetings, [&](MeetingNumber number) { return event.meeting(number).round >= event.round; });
    }
  }
  std::ranges::stable_sort(guests, {}, [&](const Guest* guest) { return rank[guest->number]; });
}

}  // namespace

Entrant entrant_for(const Event& event, const Guest& guest) {
  Entrant entrant{.guest = guest.number, .points = points_of(event, guest), .opponents = event.opponents_of(guest)};
  for (const MeetingNumber number : guest.meetings) {
    const Meeting& meeting = event.meeting(number);
    if (meeting.how == How::bye) ++entrant.byes;
    if (!meeting.counts()) continue;
    entrant.started_last = meeting.south == guest.number;
    entrant.first_moves += entrant.started_last ? 1 : -1;
  }
  // Someone who came late has sat out already.
  if (event.round > 0 && entrant.opponents.empty()) entrant.byes = std::max(entrant.byes, 1);
  return entrant;
}

std::optional<Refusal> unless_round_can_start(const Event& event) {
  if (event.round_in_play()) return not_allowed("round_in_play", "Some meetings of this round are not over yet.");
  if (rounds_are_over(event)) return no_rounds_left();
  const std::vector<const Guest*> entrants = next_entrants(event);
  const bool can_pair =
      event.settings.format == Format::round_robin ? two_have_not_met(event, entrants) : entrants.size() >= 2;
  if (!can_pair && event.open_meetings.empty()) {
    return not_allowed("too_few", "A round needs two guests who are ready and can meet.");
  }
  if (!event.has_room_for(entrants.size())) return too_many_meetings();
  return std::nullopt;
}

Field next_field(const Event& event) {
  std::vector<const Guest*> guests = next_entrants(event);
  put_in_order(event, guests);
  Field field{
      .format = event.settings.format, .round = event.round + 1, .paired_by_hand = 2 * event.open_meetings.size()};
  for (const Guest* guest : guests) field.entrants.push_back(entrant_for(event, *guest));
  return field;
}

void begin_round(Draft& draft, const Draw& draw) {
  draft.round_wanted = false;
  if (!draft.event.pairing()) draft.record(event_fact::PhaseSet{Phase::running});
  draft.record(event_fact::RoundBegan{});
  // Byes go between the pairs, so that in a knockout each meets a winner next, as far as there are enough.
  auto bye = draw.byes.begin();
  for (const auto& [south, north] : draw.pairs) {
    draft.record(event_fact::Paired{draft.event.round, south, north});
    if (bye != draw.byes.end()) give_bye(draft, *bye++);
  }
  while (bye != draw.byes.end()) give_bye(draft, *bye++);
  call_to_tables(draft);
}

// In a round robin everyone sits out in turn, so that is worth nothing.
void give_bye(Draft& draft, GuestNumber guest) {
  draft.record(event_fact::Paired{draft.event.round, guest, std::nullopt});
  const bool scores = draft.event.settings.format != Format::round_robin;
  draft.settle(draft.event.meetings.back(), scores ? std::optional(Result::south) : std::nullopt, How::bye);
}

void replay_draws(Draft& draft) {
  const Event& event = draft.event;
  if (event.settings.format != Format::knockout) return;
  for (const Guest& guest : event.guests) {
    if (guest.meetings.empty() || !event.has_room_for(1)) continue;
    const Meeting& drawn = event.meeting(guest.meetings.back());
    if (drawn.result != Result::draw || drawn.round != event.round || drawn.south != guest.number) continue;
    const Guest& opponent = event.guest(*drawn.north);
    if (opponent.meetings.back() != drawn.number || !guest.in_the_room() || !opponent.in_the_room()) continue;
    // Two that play perfectly would draw all night.
    if (guest.is_bot() && opponent.is_bot()) {
      draft.settle(drawn, Result::south, How::forfeit);
    } else {
      draft.record(event_fact::Paired{event.round, opponent.number, guest.number});
    }
  }
}

bool rounds_are_over(const Event& event) {
  if (event.round == 0 || event.round_in_play()) return false;
  if (event.phase == Phase::last_call && event.round >= event.last_round) return true;
  if (event.settings.format == Format::swiss) return event.round >= event.settings.rounds;
  if (!event.open_meetings.empty()) return false;
  auto left_in =
      guests_who(event, [&](const Guest& guest) { return guest.in_the_room() && !event.knocked_out(guest); });
  if (event.settings.format == Format::knockout) return left_in.size() < 2;
  drop_stand_in(event, left_in);
  return !two_have_not_met(event, left_in);
}

std::optional<Millis> next_round_due(const Event& event) {
  if (!event.settings.round_break || event.mixer() || !event.pairing() || unless_round_can_start(event)) {
    return std::nullopt;
  }
  return event.quiet_since + *event.settings.round_break;
}

}  // namespace pitstone
