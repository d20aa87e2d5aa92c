// Searches for a way to pair several Swiss rounds with no repeated meeting, whatever their results. With few entrants,
// pairing one round without looking ahead can force a repeat in the next.
#pragma once

#include <cstdint>

#include "server/event/pairing.hpp"

namespace pitstone {

// Pairs of indexes into the entrants. If their number is odd, the index after the last stands for the bye.
using IndexPairs = std::vector<std::pair<int, int>>;

class SwissSchedule {
 public:
  // With `fair`, nobody has the same seat three times in a row during the next few rounds.
  enum class Seats : std::uint8_t { any, fair };

  // There may be at most limits::swiss_planned_field entrants.
  explicit SwissSchedule(const std::vector<Entrant>& entrants);

  [[nodiscard]] bool may_meet(int a, int b) const { return (unmet_[a] >> b & 1U) != 0; }
  // After this many rounds, someone has met everyone.
  [[nodiscard]] int most_rounds() const;

  // Finds a schedule of that many rounds, and returns its first round. Each pair has its starter first, or the bye
  // second. If `pairs` are given, the first round must consist of them. Empty if limits::swiss_search_steps are not
  // enough.
  [[nodiscard]] std::optional<IndexPairs> first_round_of(int rounds, Seats seats, const IndexPairs& pairs = {}) const;

 private:
  class Search;

  std::vector<Entrant> entrants_;     // Only `guest` and `seats` are filled in.
  std::vector<std::uint64_t> unmet_;  // For each index, a bit for each index that it may still be paired with.
};

}  // namespace pitstone
