#include "server/event/formats/swiss_pairing.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <random>

#include "server/event/formats/swiss_schedule.hpp"
#include "server/event/matching.hpp"

namespace pitstone {
namespace {

// The weight of each possible pair, by the indexes of its entrants. From worst to mildest, the penalties are for a
// repeated meeting, the same seat three times in a row, a bye for a high rank, a gap in points, and uneven first moves.
// Each exceeds all the milder ones of a whole round together, so an aim is never traded for lesser ones.
class PairWeights {
 public:
  explicit PairWeights(const std::vector<Entrant>& entrants)
      : entrants_(entrants),
        count_(static_cast<int>(entrants.size())),
        times_met_(entrants),
        fewest_byes_(std::ranges::min_element(entrants, {}, &Entrant::byes)->byes) {
    const auto [lowest, highest] = std::ranges::minmax_element(entrants, {}, &Entrant::points);
    per_gap_ = std::int64_t{worst_clash} * (count_ / 2) + 1;
    per_rank_of_bye_ = per_gap_ * (gap(*lowest, *highest) * (count_ / 2) + 1);
    per_third_in_a_row_ = per_rank_of_bye_ * count_;
    per_repeat_ = per_third_in_a_row_ * (count_ / 2 + 1);
    // This is large enough that pairing two entrants is always better than leaving them out.
    for_pairing_ = per_repeat_ * 2 * (limits::swiss_rounds + 1);
  }

  // An odd number of entrants gets one extra index, and whoever is paired with it has the bye.
  [[nodiscard]] int size() const { return count_ + count_ % 2; }

  // Requires a < b. Returns 0 for a pair that is not allowed.
  [[nodiscard]] std::int64_t of(int a, int b) const {
    const Entrant& one = entrants_[a];
    if (b == count_) return one.byes == fewest_byes_ ? for_pairing_ - per_rank_of_bye_ * (count_ - 1 - a) : 0;
    const Entrant& another = entrants_[b];
    const bool third_in_a_row = one.seats.twice_in_a_row() * another.seats.twice_in_a_row() > 0;
    return for_pairing_ - per_repeat_ * times_met_(a, b) - (third_in_a_row ? per_third_in_a_row_ : 0) -
           per_gap_ * gap(one, another) - clash(one.seats.first_moves, another.seats.first_moves);
  }

 private:
  static constexpr int worst_clash = 3;

  static std::int64_t gap(const Entrant& a, const Entrant& b) {
    const int half_points = std::min(std::abs(a.points.quarters - b.points.quarters) / 2, 2 * limits::swiss_rounds);
    return std::int64_t{half_points} * half_points;
  }

  // The penalty for pairing two entrants who have both started too seldom, or both too often: only one can be evened
  // out.
  static int clash(int a, int b) { return a * b <= 0 ? 0 : std::min({std::abs(a), std::abs(b), worst_clash}); }

  const std::vector<Entrant>& entrants_;
  int count_;
  TimesMet times_met_;
  int fewest_byes_;
  std::int64_t per_gap_{};
  std::int64_t per_rank_of_bye_{};
  std::int64_t per_third_in_a_row_{};
  std::int64_t per_repeat_{};
  std::int64_t for_pairing_{};
};

// Enumerates the pairings of a round that repeat no meeting, best first. Any other pairing lacks some pair of the best
// one, so the next best is found by banning each of those pairs in turn.
class RankedPairings {
 public:
  RankedPairings(const PairWeights& weights, const SwissSchedule& schedule) : weights_(weights), schedule_(schedule) {
    consider({});
  }

  std::optional<IndexPairs> next() {
    if (last_returned_) {
      // Each ban also keeps the pairs before it, so that no pairing is found twice.
      Constraints constraints = std::move(last_returned_->constraints);
      for (const auto& pair : last_returned_->pairs) {
        if (std::ranges::count(constraints.kept, pair) > 0) continue;
        Constraints without = constraints;
        without.banned.insert(pair);
        consider(std::move(without));
        constraints.kept.push_back(pair);
      }
    }
    last_returned_.reset();
    if (candidates_.empty()) return std::nullopt;
    last_returned_ = std::move(candidates_.extract(candidates_.begin()).mapped());
    return last_returned_->pairs;
  }

 private:
  struct Constraints {
    IndexPairs kept;
    std::set<std::pair<int, int>> banned;
  };
  struct Pairing {
    IndexPairs pairs;
    Constraints constraints;
  };

  void consider(Constraints constraints) {
    std::vector<int> partner(weights_.size(), -1);
    for (const auto& [a, b] : constraints.kept) {
      partner[a] = b;
      partner[b] = a;
    }
    IndexPairs pairs = best_matching(weights_.size(), [&](int a, int b) -> std::int64_t {
      const bool free = partner[a] < 0 && partner[b] < 0 && !constraints.banned.contains({a, b});
      return (free || partner[a] == b) && schedule_.may_meet(a, b) ? weights_.of(a, b) : 0;
    });
    if (2 * std::ssize(pairs) < weights_.size()) return;
    std::int64_t weight = 0;
    for (const auto& [a, b] : pairs) weight += weights_.of(a, b);
    candidates_.emplace(weight, Pairing{std::move(pairs), std::move(constraints)});
  }

  const PairWeights& weights_;
  const SwissSchedule& schedule_;
  std::multimap<std::int64_t, Pairing, std::greater<>> candidates_;
  std::optional<Pairing> last_returned_;
};

// Returns the best pairing that still lets the later rounds avoid repeated meetings and, if possible, the same seat
// three times in a row. Each pair has its starter first. Empty if the next round cannot avoid a repeat whatever we do.
std::optional<IndexPairs> pair_with_lookahead(const PairingJob& job, const PairWeights& weights) {
  using enum SwissSchedule::Seats;
  const SwissSchedule schedule(job.entrants);
  int rounds = std::min(job.rounds_after + 1, schedule.most_rounds());
  std::optional<IndexPairs> fallback;
  while (rounds > 1 && !(fallback = schedule.first_round_of(rounds, any))) --rounds;
  if (!fallback) return std::nullopt;

  const std::optional<IndexPairs> with_fair_seats = schedule.first_round_of(rounds, fair);
  RankedPairings pairings(weights, schedule);
  // With more entrants dead ends are rarer and each try costs more, so make fewer tries.
  const int tries = std::min(limits::swiss_pairings_tried, limits::swiss_pairings_tried * 16 / weights.size());
  for (int tried = 0; tried < tries; ++tried) {
    const std::optional<IndexPairs> pairs = pairings.next();
    if (!pairs) break;
    if (auto seated = schedule.first_round_of(rounds, with_fair_seats ? fair : any, *pairs)) return seated;
  }
  return with_fair_seats ? with_fair_seats : fallback;
}

// Entrants with the same points and the same record of seats weigh the same against anyone whom they have not met. In a
// large field there are hundreds of each kind, and so many equal choices can take the matching many seconds. So between
// two large kinds it is offered only a sample of the pairs, which still gives each entrant dozens of equal partners.
IndexPairs pair_without_lookahead(const PairingJob& job, const PairWeights& weights) {
  const std::vector<Entrant>& entrants = job.entrants;
  const auto kind_of = [](const Entrant& entrant) {
    return std::tuple(entrant.points.quarters, entrant.seats.twice_in_a_row(), entrant.seats.first_moves);
  };
  std::map<std::tuple<int, int, int>, unsigned> kind_sizes;
  for (const Entrant& entrant : entrants) ++kind_sizes[kind_of(entrant)];
  // The bye is a kind of its own.
  std::vector<unsigned> size_of_kind(weights.size(), 1);
  for (std::size_t index = 0; index < entrants.size(); ++index)
    size_of_kind[index] = kind_sizes[kind_of(entrants[index])];

  std::mt19937 random(job.round);
  return best_matching(weights.size(), [&](int a, int b) {
    // Neighbours in the list are always offered, so that everyone is sure to be paired.
    const bool offered =
        b == a + 1 || random() % std::min(size_of_kind[a], size_of_kind[b]) < limits::swiss_partners_offered;
    return offered ? weights.of(a, b) : 0;
  });
}

}  // namespace

Pairings pair_swiss(const PairingJob& job) {
  const std::vector<Entrant>& entrants = job.entrants;
  const int count = static_cast<int>(entrants.size());
  if (count < 2) return {.bye = count == 1 ? std::optional(entrants.front().guest) : std::nullopt};

  const PairWeights weights(entrants);
  std::optional<IndexPairs> pairs;
  if (count <= limits::swiss_planned_field) pairs = pair_with_lookahead(job, weights);
  if (!pairs) {
    pairs = pair_without_lookahead(job, weights);
    for (auto& [a, b] : *pairs) {
      if (b < count && !starts_against(entrants[a], entrants[b])) std::swap(a, b);
    }
  }

  // The leaders get the first tables.
  std::ranges::sort(*pairs, {}, [](const auto& pair) { return std::min(pair.first, pair.second); });
  Pairings pairings;
  for (const auto& [a, b] : *pairs) {
    if (b == count) {
      pairings.bye = entrants[a].guest;
    } else {
      pairings.pairs.push_back({entrants[a].guest, entrants[b].guest});
    }
  }
  return pairings;
}

}  // namespace pitstone
