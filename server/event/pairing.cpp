#include "server/event/pairing.hpp"

#include <algorithm>
#include <random>
#include <tuple>

#include "server/event/standings.hpp"

namespace pitstone {

void SeatHistory::add(bool started) {
  first_moves += started ? 1 : -1;
  run = started ? std::max(run, 0) + 1 : std::min(run, 0) - 1;
}

Entrant entrant_for(const Event& event, const Guest& guest) {
  Entrant entrant{.guest = guest.number, .points = points_of(event, guest), .opponents = event.opponents_of(guest)};
  for (const MeetingNumber number : guest.meetings) {
    const Meeting& meeting = event.meeting(number);
    const bool forfeit = meeting.how == How::forfeit;
    if (meeting.how == How::bye || (forfeit && meeting.won_by(guest.number))) ++entrant.byes;
    if (meeting.counts() && (meeting.begun || !forfeit)) entrant.seats.add(meeting.south == guest.number);
  }
  // Someone who came late has sat out already.
  if (event.round > 0 && entrant.opponents.empty()) entrant.byes = std::max(entrant.byes, 1);
  return entrant;
}

bool starts_against(const Entrant& one, const Entrant& another) {
  const auto had = [](const SeatHistory& seats) {
    return std::tuple(seats.twice_running(), seats.first_moves, seats.run);
  };
  if (had(one.seats) == had(another.seats)) return (one.guest + another.guest) % 2 == 1;
  return had(one.seats) < had(another.seats);
}

PerSeat<GuestNumber> with_seats(const Entrant& one, const Entrant& another) {
  if (starts_against(one, another)) return {one.guest, another.guest};
  return {another.guest, one.guest};
}

TimesMet::TimesMet(const std::vector<Entrant>& entrants) : size_(entrants.size()), times_(size_ * size_) {
  std::vector<int> place_of(limits::guests + 1, -1);
  for (std::size_t place = 0; place < size_; ++place) place_of.at(entrants[place].guest) = static_cast<int>(place);
  for (std::size_t place = 0; place < size_; ++place) {
    for (const GuestNumber opponent : entrants[place].opponents) {
      if (place_of.at(opponent) < 0) continue;
      std::uint8_t& times = times_[place * size_ + place_of[opponent]];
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
