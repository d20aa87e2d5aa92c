#include "server/event/mixer.hpp"

#include <algorithm>

#include "server/event/matching.hpp"
#include "server/event/meetings.hpp"
#include "server/event/rounds.hpp"

namespace pitstone {
namespace {

bool wants_a_meeting(const Event& event, const Guest& guest, Millis now) {
  return guest.state == GuestState::ready && !guest.in_hand && !event.past_last_call(guest, now);
}

struct Candidate {
  const Guest* guest{};
  Entrant record;
  bool here{};
  bool has_waited{};

  [[nodiscard]] std::int64_t times_met(const Candidate& other) const {
    return std::ranges::count(record.opponents, other.record.guest);
  }
  [[nodiscard]] bool just_played(const Candidate& other) const {
    return !record.opponents.empty() && record.opponents.back() == other.record.guest;
  }
  [[nodiscard]] bool would_take_second_best(const Candidate& other) const {
    return guest->again || (has_waited && !just_played(other));
  }
};

// Longest waiting first. A phone that has been silent for a little while may be in a pocket, and the wall can call
// its owner.
std::vector<Candidate> candidates(const Draft& draft, bool boards_free) {
  const Event& event = draft.event;
  const Millis now = draft.now.play;
  std::vector<Candidate> found;
  for (const Guest& guest : event.guests) {
    if (!wants_a_meeting(event, guest, now) || (!guest.has_phone() && !boards_free)) continue;
    const Millis waiting_since = std::max({guest.state_since, guest.freed_at, event.phase_since});
    const bool here = draft.attendance.here(guest);
    const bool has_waited = now - waiting_since >= limits::second_best_wait;
    if (here || (has_waited && draft.attendance.silence(guest, waiting_since, now) < limits::gone_after)) {
      found.push_back({&guest, entrant_for(event, guest), here, has_waited});
    }
  }
  std::ranges::stable_sort(found, {}, [](const Candidate& candidate) { return candidate.guest->state_since; });
  return found;
}

// 0 if they may not be paired. One pair of a better kind outweighs the two lesser ones that it might break up.
std::int64_t worth_of_pairing(const Event& event, const Candidate& a, const Candidate& b) {
  const bool strangers = are_strangers(event, *a.guest, *b.guest);
  if (strangers && a.here && b.here) return 100;
  if (!a.would_take_second_best(b) || !b.would_take_second_best(a)) return 0;
  return strangers ? 30 : 10 - std::min<std::int64_t>(a.times_met(b), 9);
}

// Says whether there was room.
bool seat_together(Draft& draft, FreeTables& tables, const Candidate& one, const Candidate& another) {
  const Event& event = draft.event;
  const PerSeat<GuestNumber> guests = with_seats(one.record, another.record);
  const auto number = tables.first_for(event, guests);
  if (!number || !event.has_room_for(1)) return false;
  draft.record(event_fact::Paired{event.round, guests.south, guests.north});
  tables.call(draft, event.meetings.back(), *number);
  return true;
}

// Those who are paired leave the pool.
void pair_among(Draft& draft, FreeTables& tables, std::vector<Candidate>& pool) {
  const Event& event = draft.event;
  const int count = static_cast<int>(pool.size());
  const auto pairs = best_matching(count, [&](int a, int b) -> std::int64_t {
    const std::int64_t worth = worth_of_pairing(event, pool[a], pool[b]);
    return worth == 0 ? 0 : worth * count * count + (2 * count - a - b);
  });
  for (const auto& [a, b] : pairs) seat_together(draft, tables, pool[a], pool[b]);
  std::erase_if(pool, [](const Candidate& candidate) { return candidate.guest->in_hand.has_value(); });
}

// A crowd is taken a handful at a time, with whoever was left over, so the work grows only with its size. Gives those
// who are left over at the end.
std::vector<Candidate> pair_in_handfuls(Draft& draft, FreeTables& tables, std::vector<Candidate> waiting) {
  std::vector<Candidate> pool;
  for (std::size_t index = 0; index < waiting.size() && tables.first(false) && draft.event.has_room_for(1); ++index) {
    if (waiting[index].guest->has_phone() || tables.first(true)) pool.push_back(std::move(waiting[index]));
    if ((index + 1) % limits::paired_in_place == 0 || index + 1 == waiting.size()) pair_among(draft, tables, pool);
  }
  return pool;
}

}  // namespace

std::vector<const Guest*> free_guests(const Event& event, const Attendance& attendance, Millis now) {
  std::vector<const Guest*> found;
  for (const Guest& guest : event.guests) {
    if (wants_a_meeting(event, guest, now) && attendance.here(guest) && !guest.is_bot()) found.push_back(&guest);
  }
  return found;
}

bool are_strangers(const Event& event, const Guest& one, const Guest& another) {
  const auto together = [&](MeetingNumber number) {
    const Meeting& meeting = event.meeting(number);
    return (meeting.counts() || meeting.skipped) && meeting.opponent_of(one.number) == another.number;
  };
  return one.number != another.number && std::ranges::none_of(one.meetings, together);
}

void pair_free_guests(Draft& draft) {
  FreeTables tables(draft.event);
  if (!tables.first(false)) return;
  std::vector<Candidate> people;
  std::vector<Candidate> bots;
  for (Candidate& candidate : candidates(draft, tables.first(true).has_value())) {
    (candidate.guest->is_bot() ? bots : people).push_back(std::move(candidate));
  }
  for (const Candidate& left_over : pair_in_handfuls(draft, tables, std::move(people))) {
    if (bots.empty() || !left_over.here || !left_over.has_waited || !left_over.guest->has_phone()) continue;
    if (seat_together(draft, tables, left_over, bots.back())) bots.pop_back();
  }
  // One stays free for the next person who is left over.
  const auto is_a_person_here = [](const Guest& guest) { return guest.in_the_room() && !guest.is_bot(); };
  if (!bots.empty() && std::ranges::any_of(draft.event.guests, is_a_person_here)) bots.pop_back();
  if (draft.attendance.anyone()) pair_in_handfuls(draft, tables, std::move(bots));
}

}  // namespace pitstone
