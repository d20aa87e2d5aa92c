#include "server/event/formats/swiss_pairing.hpp"

#include <algorithm>
#include <cstdlib>

#include "server/event/formats/swiss_schedule.hpp"
#include "server/event/matching.hpp"

namespace pitstone {
namespace {

// What each pair is worth, by the places of its two entrants. Each aim costs more than all the lesser ones could in a
// whole round, so none is ever traded for those below it.
class PairWeights {
 public:
  explicit PairWeights(const std::vector<Entrant>& entrants)
      : entrants_(entrants),
        count_(static_cast<int>(entrants.size())),
        times_met_(entrants),
        fewest_byes_(std::ranges::min_element(entrants, {}, &Entrant::byes)->byes) {
    const auto [lowest, highest] = std::ranges::minmax_element(entrants, {}, &Entrant::points);
    per_gap_ = std::int64_t{worst_clash} * (count_ / 2) + 1;
    per_place_of_bye_ = per_gap_ * (gap(*lowest, *highest) * (count_ / 2) + 1);
    per_third_running_ = per_place_of_bye_ * count_;
    per_repeat_ = per_third_running_ * (count_ / 2 + 1);
    // Enough that leaving two unpaired is never worth it.
    for_pairing_ = per_repeat_ * 2 * (limits::swiss_rounds + 1);
  }

  // In an odd field, whoever is paired with one extra place has the bye.
  [[nodiscard]] int places() const { return count_ + count_ % 2; }

  // For a < b. It is 0 for a pair that is not allowed.
  [[nodiscard]] std::int64_t of(int a, int b) const {
    const Entrant& one = entrants_[a];
    if (b == count_) return one.byes == fewest_byes_ ? for_pairing_ - per_place_of_bye_ * (count_ - 1 - a) : 0;
    const Entrant& another = entrants_[b];
    const bool third_running = one.seats.twice_running() * another.seats.twice_running() > 0;
    return for_pairing_ - per_repeat_ * times_met_(a, b) - (third_running ? per_third_running_ : 0) -
           per_gap_ * gap(one, another) - clash(one.seats.first_moves, another.seats.first_moves);
  }

 private:
  static constexpr int worst_clash = 3;

  static std::int64_t gap(const Entrant& a, const Entrant& b) {
    const int half_points = std::min(std::abs(a.points.quarters - b.points.quarters) / 2, 2 * limits::swiss_rounds);
    return std::int64_t{half_points} * half_points;
  }

  // Two who are both owed the first move, or both owe it, cannot both be put right.
  static int clash(int a, int b) { return a * b <= 0 ? 0 : std::min({std::abs(a), std::abs(b), worst_clash}); }

  const std::vector<Entrant>& entrants_;
  int count_;
  TimesMet times_met_;
  int fewest_byes_;
  std::int64_t per_gap_{};
  std::int64_t per_place_of_bye_{};
  std::int64_t per_third_running_{};
  std::int64_t per_repeat_{};
  std::int64_t for_pairing_{};
};

// Gives the pairings of a round that have no repeat, best first. Any other pairing lacks some pair of the best, so the
// next best is found by banning each of those pairs in turn.
class RankedPairings {
 public:
  RankedPairings(const PairWeights& weights, const SwissSchedule& schedule) : weights_(weights), schedule_(schedule) {
    consider({});
  }

  std::optional<PlacePairs> next() {
    if (given_) {
      // A pairing that lacks several of these pairs is left to the first ban, by keeping the pairs before each.
      Limits limits = std::move(given_->limits);
      for (const auto& pair : given_->pairs) {
        if (std::ranges::count(limits.kept, pair) > 0) continue;
        Limits without = limits;
        without.banned.insert(pair);
        consider(std::move(without));
        limits.kept.push_back(pair);
      }
    }
    given_.reset();
    if (waiting_.empty()) return std::nullopt;
    given_ = std::move(waiting_.extract(waiting_.begin()).mapped());
    return given_->pairs;
  }

 private:
  struct Limits {
    PlacePairs kept;
    std::set<std::pair<int, int>> banned;
  };
  struct Pairing {
    PlacePairs pairs;
    Limits limits;
  };

  void consider(Limits limits) {
    std::vector<int> partner(weights_.places(), -1);
    for (const auto& [a, b] : limits.kept) {
      partner[a] = b;
      partner[b] = a;
    }
    PlacePairs pairs = best_matching(weights_.places(), [&](int a, int b) -> std::int64_t {
      const bool free = partner[a] < 0 && partner[b] < 0 && !limits.banned.contains({a, b});
      return (free || partner[a] == b) && schedule_.may_meet(a, b) ? weights_.of(a, b) : 0;
    });
    if (2 * std::ssize(pairs) < weights_.places()) return;
    std::int64_t worth = 0;
    for (const auto& [a, b] : pairs) worth += weights_.of(a, b);
    waiting_.emplace(worth, Pairing{std::move(pairs), std::move(limits)});
  }

  const PairWeights& weights_;
  const SwissSchedule& schedule_;
  std::multimap<std::int64_t, Pairing, std::greater<>> waiting_;
  std::optional<Pairing> given_;
};

// The best pairing that leaves the later rounds a way to avoid repeats and, if it can be had, a third seat running.
// Each pair has its starter first. None if no later round can avoid a repeat anyway.
std::optional<PlacePairs> pair_with_later_rounds_in_mind(const PairingJob& field, const PairWeights& weights) {
  using enum SwissSchedule::Seats;
  const SwissSchedule schedule(field.entrants);
  int rounds = std::min(field.rounds_after + 1, schedule.most_rounds());
  std::optional<PlacePairs> fallback;
  while (rounds > 1 && !(fallback = schedule.first_round_of(rounds, any))) --rounds;
  if (!fallback) return std::nullopt;

  const std::optional<PlacePairs> with_fair_seats = schedule.first_round_of(rounds, fair);
  RankedPairings pairings(weights, schedule);
  // A larger field has few dead ends, and each try costs it more.
  const int tries = std::min(limits::swiss_pairings_tried, limits::swiss_pairings_tried * 16 / weights.places());
  for (int tried = 0; tried < tries; ++tried) {
    const std::optional<PlacePairs> pairs = pairings.next();
    if (!pairs) break;
    if (auto seated = schedule.first_round_of(rounds, with_fair_seats ? fair : any, *pairs)) return seated;
  }
  return with_fair_seats ? with_fair_seats : fallback;
}

}  // namespace

Pairings pair_swiss(const PairingJob& field) {
  const std::vector<Entrant>& entrants = field.entrants;
  const int count = static_cast<int>(entrants.size());
  if (count < 2) return {.bye = count == 1 ? std::optional(entrants.front().guest) : std::nullopt};

  const PairWeights weights(entrants);
  std::optional<PlacePairs> pairs;
  if (count <= limits::swiss_planned_field) pairs = pair_with_later_rounds_in_mind(field, weights);
  if (!pairs) {
    pairs = best_matching(weights.places(), [&](int a, int b) { return weights.of(a, b); });
    for (auto& [a, b] : *pairs) {
      if (b < count && !starts_against(entrants[a], entrants[b])) std::swap(a, b);
    }
  }

  // The leaders get the first tables.
  std::ranges::sort(*pairs, {}, [](const auto& pair) { return std::min(pair.first, pair.second); });
  Pairings draw;
  for (const auto& [a, b] : *pairs) {
    if (b == count) {
      draw.bye = entrants[a].guest;
    } else {
      draw.pairs.push_back({entrants[a].guest, entrants[b].guest});
    }
  }
  return draw;
}

}  // namespace pitstone
