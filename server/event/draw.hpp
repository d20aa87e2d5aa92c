// Who plays whom in one round. It works on a copy of what it needs, so it can run on any thread.
#pragma once

#include <vector>

#include "protocol/event_words.hpp"

namespace pitstone {

struct Entrant {
  GuestNumber guest{};
  Points points;
  int byes{};
  int first_moves{};  // Meetings started, less meetings in which the other started.
  bool started_last{};
  std::vector<GuestNumber> opponents;  // Once for each meeting.
};

struct Field {
  Format format{};
  int round{};
  // Swiss: best placed first. Round robin: as they arrived. Knockout: down the bracket.
  std::vector<Entrant> entrants;
  std::size_t paired_by_hand{};  // Guests in this round besides the entrants.
};

struct Draw {
  std::vector<PerSeat<GuestNumber>> pairs;
  std::vector<GuestNumber> byes;
};

Draw draw_round(const Field& field);

// Gives the first move to whoever is owed it more.
PerSeat<GuestNumber> with_seats(const Entrant& one, const Entrant& another);

}  // namespace pitstone
