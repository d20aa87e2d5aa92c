// The input and the output of pairing a round, and helpers that the formats share. The input is a copy of what pairing
// needs from the event, so the work can run on any thread.
#pragma once

#include <vector>

#include "server/event/event.hpp"

namespace pitstone {

// How often a guest has had the first move, in the meetings that took place.
struct SeatHistory {
  int first_moves{};  // Meetings that the guest started, minus those that the opponent started.
  int streak{};       // How many meetings in a row the guest has started. Negative if their opponents have.

  void add(bool started);
  // Returns 1 if the guest started both of their last two meetings, -1 if they started neither, and otherwise 0.
  [[nodiscard]] int twice_in_a_row() const { return streak >= 2 ? 1 : streak <= -2 ? -1 : 0; }
};

// A guest who is to be paired, with their results so far.
struct Entrant {
  GuestNumber guest{};
  Points points;
  int byes{};  // Includes wins by forfeit, which also give a point without a game.
  SeatHistory seats;
  std::vector<GuestNumber> opponents;  // An opponent appears once for each meeting.
};

Entrant entrant_for(const Event& event, const Guest& guest);

// Whether `one` should have the first move against `another`, to even out their histories.
bool starts_against(const Entrant& one, const Entrant& another);
// Returns the two guests with the one who should start as South.
PerSeat<GuestNumber> with_seats(const Entrant& one, const Entrant& another);

// How often each two entrants have met, by their indexes in `entrants`.
class TimesMet {
 public:
  explicit TimesMet(const std::vector<Entrant>& entrants);

  [[nodiscard]] int operator()(int a, int b) const { return times_[a * size_ + b]; }

 private:
  std::size_t size_;
  std::vector<std::uint8_t> times_;
};

struct Pairings {
  std::vector<PerSeat<GuestNumber>> pairs;
  std::optional<GuestNumber> bye;
};

// The entrants of one round, and the format's function that pairs them.
struct PairingJob {
  Pairings (*pair)(const PairingJob& job){};
  int round{};
  int rounds_after{};
  std::vector<Entrant> entrants;

  [[nodiscard]] Pairings run() const { return pair(*this); }
};

// Shuffles the guests, so that friends who arrive together are not paired for that reason. The order depends only on
// the event's code and round.
void shuffle_guests(const Event& event, std::vector<const Guest*>& guests);

}  // namespace pitstone
