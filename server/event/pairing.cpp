#include "server/event/pairing.hpp"

#include <algorithm>
#include <random>
#include <tuple>

#include "server/event/standings.hpp"

namespace pitstone {

void SeatHistory::add(bool started) {
  first_moves += started ? 1 : -1;
  streak = started ? std::max(streak, 0) + 1 : std::min(streak, 0) - 1;
}

Entrant entrant_for(const Event& event, const Guest& guest) {
  Entrant entrant{.guest = guest.number, .points = points_of(event, guest), .opponents = event.opponents_of(guest)};
  for (const MeetingNumber number : guest.meetings) {
    const Meeting& meeting = event.meeting(number);
    const bool forfeit = meeting.how == How::forfeit;
    if (meeting.how == How::bye || (forfeit && meeting.won_by(guest.number))) ++entrant.byes;
    if (meeting.counts() && (meeting.begun || !forfeit)) entrant.seats.add(meeting.south == guest.number);
  }
  // A latecomer has already missed a round, so should not be next to get a bye.
  if (event.round > 0 && entrant.opponents.empty()) entrant.byes = std::max(entrant.byes, 1);
  return entrant;
}

bool starts_against(const Entrant& one, const Entrant& another) {
  const auto history = [](const SeatHistory& seats) {
    return std::tuple(seats.twice_in_a_row(), seats.first_moves, seats.streak);
  };
  if (history(one.seats) == history(another.seats)) return (one.guest + another.guest) % 2 == 1;
  return history(one.seats) < history(another.seats);
}

PerSeat<GuestNumber> with_seats(const Entrant& one, const Entrant& another) {
  if (starts_against(one, another)) return {one.guest, another.guest};
  return {another.guest, one.guest};
}

TimesMet::TimesMet(const std::vector<Entrant>& entrants) : size_(entrants.size()), times_(size_ * size_) {
  std::vector<int> index_of(limits::guests + 1, -1);
  for (std::size_t index = 0; index < size_; ++index) index_of.at(entrants[index].guest) = static_cast<int>(index);
  for (std::size_t index = 0; index < size_; ++index) {
    for (const GuestNumber opponent : entrants[index].opponents) {
      if (index_of.at(opponent) < 0) continue;
      std::uint8_t& times = times_[index * size_ + index_of[opponent]];
      if (times < limits::swiss_rounds) ++times;
    }
  }
}

void shuffle_guests(const Event& event, std::vector<const Guest*>& guests) {
  std::vector<int> seed(event.code.begin(), event.code.end());
  seed.push_back(event.round);
  std::seed_seq sequence(seed.begin(), seed.end());
  std::ranges::shuffle(guests, std::mt19937(sequence));
}

}  // namespace pitstone
