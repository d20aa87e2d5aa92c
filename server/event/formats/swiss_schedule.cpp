#include "server/event/formats/swiss_schedule.hpp"

#include <algorithm>
#include <bit>

namespace pitstone {
namespace {

constexpr std::uint64_t bit_of(int index) { return std::uint64_t{1} << index; }

// Fair seats are planned only this many rounds ahead. Later ones can nearly always be evened out, and are costly to
// search.
constexpr int rounds_with_fair_seats = 4;

}  // namespace

// A depth-first search that pairs one round after another, always taking the entrant with the fewest choices next.
class SwissSchedule::Search {
 public:
  Search(const SwissSchedule& schedule, int rounds, Seats seats, const IndexPairs& pairs)
      : entrants_(schedule.entrants_),
        unmet_(schedule.unmet_),
        allowed_first_(unmet_.size(), ~std::uint64_t{0}),
        everyone_(~std::uint64_t{0} >> (limits::swiss_planned_field - unmet_.size())),
        rounds_(rounds),
        fair_rounds_(seats == Seats::fair ? rounds_with_fair_seats : 0) {
    for (const auto& [a, b] : pairs) {
      allowed_first_[a] = bit_of(b);
      allowed_first_[b] = bit_of(a);
    }
  }

  std::optional<IndexPairs> run() { return complete(0, everyone_) ? std::optional(first_round_) : std::nullopt; }

 private:
  [[nodiscard]] bool is_bye(int index) const { return index == std::ssize(entrants_); }

  [[nodiscard]] std::uint64_t choices(int round, int index, std::uint64_t unpaired) const {
    return unmet_[index] & unpaired & (round == 0 ? allowed_first_[index] : everyone_);
  }

  // Pairs those who are left in this round, and then all the later rounds.
  bool complete(int round, std::uint64_t unpaired) {
    if (unpaired == 0) return round + 1 == rounds_ || complete(round + 1, everyone_);
    if (--steps_left_ < 0) return false;

    int index = std::countr_zero(unpaired);
    for (std::uint64_t rest = unpaired; rest != 0; rest &= rest - 1) {
      const int candidate = std::countr_zero(rest);
      if (std::popcount(choices(round, candidate, unpaired)) < std::popcount(choices(round, index, unpaired))) {
        index = candidate;
      }
    }
    for (std::uint64_t rest = choices(round, index, unpaired); rest != 0 && steps_left_ >= 0; rest &= rest - 1) {
      int starter = std::min(index, std::countr_zero(rest));
      int second = std::max(index, std::countr_zero(rest));
      if (!is_bye(second) && !starts_against(entrants_[starter], entrants_[second])) std::swap(starter, second);
      if (complete_with(round, unpaired, {starter, second})) return true;
      if (round < fair_rounds_ && !is_bye(second) && complete_with(round, unpaired, {second, starter})) return true;
    }
    return false;
  }

  bool complete_with(int round, std::uint64_t unpaired, std::pair<int, int> pair) {
    const auto [starter, second] = pair;
    const bool plays = !is_bye(second);
    const SeatHistory starter_before = entrants_[starter].seats;
    const SeatHistory second_before = plays ? entrants_[second].seats : SeatHistory{};
    if (plays) {
      if (round < fair_rounds_ && (starter_before.twice_in_a_row() > 0 || second_before.twice_in_a_row() < 0)) {
        return false;
      }
      entrants_[starter].seats.add(true);
      entrants_[second].seats.add(false);
    }
    unmet_[starter] ^= bit_of(second);
    unmet_[second] ^= bit_of(starter);
    if (complete(round, unpaired & ~bit_of(starter) & ~bit_of(second))) {
      if (round == 0) first_round_.push_back(pair);
      return true;
    }
    unmet_[starter] ^= bit_of(second);
    unmet_[second] ^= bit_of(starter);
    entrants_[starter].seats = starter_before;
    if (plays) entrants_[second].seats = second_before;
    return false;
  }

  std::vector<Entrant> entrants_;
  std::vector<std::uint64_t> unmet_;
  std::vector<std::uint64_t> allowed_first_;
  std::uint64_t everyone_;
  int rounds_;
  int fair_rounds_;
  int steps_left_ = limits::swiss_search_steps;
  IndexPairs first_round_;
};

SwissSchedule::SwissSchedule(const std::vector<Entrant>& entrants) : unmet_(entrants.size() + entrants.size() % 2) {
  const int count = static_cast<int>(entrants.size());
  const TimesMet times_met(entrants);
  const int fewest_byes = std::ranges::min_element(entrants, {}, &Entrant::byes)->byes;
  for (int a = 0; a < count; ++a) {
    entrants_.push_back({.guest = entrants[a].guest, .seats = entrants[a].seats});
    for (int b = a + 1; b < std::ssize(unmet_); ++b) {
      if (b == count ? entrants[a].byes > fewest_byes : times_met(a, b) > 0) continue;
      unmet_[a] |= bit_of(b);
      unmet_[b] |= bit_of(a);
    }
  }
}

int SwissSchedule::most_rounds() const {
  return std::popcount(std::ranges::min(unmet_, {}, [](std::uint64_t unmet) { return std::popcount(unmet); }));
}

std::optional<IndexPairs> SwissSchedule::first_round_of(int rounds, Seats seats, const IndexPairs& pairs) const {
  return Search(*this, rounds, seats, pairs).run();
}

}  // namespace pitstone
