// What pairing needs to know of the guests. It is a copy, so a round can be paired on any thread.
#pragma once

#include <vector>

#include "server/event/event.hpp"

namespace pitstone {

// Which seats a guest has had, in the meetings that took place.
struct SeatHistory {
  int first_moves{};  // Meetings started, less meetings in which the other started.
  int run{};          // How many of the latest meetings they started in a row. Negative if the other did.

  void add(bool started);
  // 1 if they started their last two meetings, -1 if they started neither, and otherwise 0.
  [[nodiscard]] int twice_running() const { return run >= 2 ? 1 : run <= -2 ? -1 : 0; }
};

struct Entrant {
  GuestNumber guest{};
  Points points;
  int byes{};  // And wins by forfeit, which are as good.
  SeatHistory seats;
  std::vector<GuestNumber> opponents;  // Once for each meeting.
};

Entrant entrant_for(const Event& event, const Guest& guest);

// Whether `one` is owed the first move more than `another` is.
bool starts_against(const Entrant& one, const Entrant& another);
PerSeat<GuestNumber> with_seats(const Entrant& one, const Entrant& another);

// How often each two entrants have met, by their places in the field.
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

// Those who are to be paired in one round, and the function that pairs them.
struct PairingJob {
  Pairings (*pair)(const PairingJob& field){};
  int round{};
  int rounds_after{};
  std::vector<Entrant> entrants;

  [[nodiscard]] Pairings run() const { return pair(*this); }
};

// Friends arrive together, and should not be paired for that. The same event and round give the same lots.
void shuffle_guests(const Event& event, std::vector<const Guest*>& guests);

}  // namespace pitstone
