// Searches for a way to pair several Swiss rounds with no repeat, whatever their results. In a small field, a round
// that is paired with no thought for the next can leave it none.
#pragma once

#include <cstdint>

#include "server/event/pairing.hpp"

namespace pitstone {

// Entrants by their places in the field. In an odd field, the place after the last stands for the bye.
using PlacePairs = std::vector<std::pair<int, int>>;

class SwissSchedule {
 public:
  // With `fair`, nobody has the same seat three times running in the next few rounds.
  enum class Seats : std::uint8_t { any, fair };

  // At most limits::swiss_planned_field of them.
  explicit SwissSchedule(const std::vector<Entrant>& entrants);

  [[nodiscard]] bool may_meet(int a, int b) const { return (unmet_[a] >> b & 1U) != 0; }
  // After this many rounds, someone has met everyone.
  [[nodiscard]] int most_rounds() const;

  // The first round of a schedule, with each pair's starter first and the bye second. If `pairs` are given, that round
  // is made of them. None if no schedule is found within limits::swiss_search_steps.
  [[nodiscard]] std::optional<PlacePairs> first_round_of(int rounds, Seats seats, const PlacePairs& pairs = {}) const;

 private:
  class Search;

  std::vector<Entrant> entrants_;     // Without their opponents.
  std::vector<std::uint64_t> unmet_;  // For each place, a bit for each place that it may still be paired with.
};

}  // namespace pitstone
