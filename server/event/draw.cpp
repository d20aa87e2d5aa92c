#include "server/event/draw.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "server/event/matching.hpp"

namespace pitstone {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

// How often each two entrants have met, by their places in the field.
class Acquaintance {
 public:
  explicit Acquaintance(const std::vector<Entrant>& entrants) : size_(entrants.size()), times_(size_ * size_) {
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

  [[nodiscard]] int times(int a, int b) const { return times_[a * size_ + b]; }

 private:
  std::size_t size_;
  std::vector<std::uint8_t> times_;
};

// Two who are both owed the first move, or both owe it, cannot both be put right.
constexpr int worst_clash = 3;
int clash_over_first_move(const Entrant& a, const Entrant& b) {
  if (a.first_moves * b.first_moves <= 0) return 0;
  return std::min({std::abs(a.first_moves), std::abs(b.first_moves), worst_clash});
}

// Each aim costs more than all the lesser ones could in a whole round, so none is ever traded for those below it.
Pairs pair_swiss(const std::vector<Entrant>& entrants) {
  const int count = static_cast<int>(entrants.size());
  const Acquaintance met(entrants);
  const auto gap = [](const Entrant& a, const Entrant& b) -> std::int64_t {
    const int half_points = std::min(std::abs(a.points.quarters - b.points.quarters) / 2, 2 * limits::swiss_rounds);
    return std::int64_t{half_points} * half_points;
  };
  const auto [lowest, highest] = std::ranges::minmax_element(entrants, {}, &Entrant::points);
  const int fewest_byes = std::ranges::min_element(entrants, {}, &Entrant::byes)->byes;

  const std::int64_t per_gap = std::int64_t{worst_clash} * (count / 2) + 1;
  const std::int64_t per_place_of_bye = per_gap * (gap(*lowest, *highest) * (count / 2) + 1);
  const std::int64_t per_repeat = per_place_of_bye * count;
  // Enough that leaving two unpaired is never worth it.
  const std::int64_t for_pairing = per_repeat * 2 * (limits::swiss_rounds + 1);

  // In an odd field, whoever is paired with one extra entrant sits out.
  return best_matching(count + count % 2, [&](int a, int b) -> std::int64_t {
    if (b == count) return entrants[a].byes == fewest_byes ? for_pairing - per_place_of_bye * (count - 1 - a) : 0;
    return for_pairing - per_repeat * met.times(a, b) - per_gap * gap(entrants[a], entrants[b]) -
           clash_over_first_move(entrants[a], entrants[b]);
  });
}

// While nobody comes or goes this is the circle method, which needs the fewest rounds. Otherwise it pairs as many as
// it can, those who have played least first.
Pairs pair_round_robin(const std::vector<Entrant>& entrants, int round) {
  const int count = static_cast<int>(entrants.size());
  const Acquaintance met(entrants);
  const int circle = count - 1 + count % 2;
  const auto behind = [&](int place) { return limits::meetings - std::ssize(entrants[place].opponents); };
  constexpr std::int64_t on_schedule = std::int64_t{2} * limits::meetings * limits::guests;
  constexpr std::int64_t for_pairing = on_schedule * limits::guests;
  return best_matching(count, [&](int a, int b) -> std::int64_t {
    if (met.times(a, b) > 0) return 0;
    const bool scheduled = (a + (b == circle ? a : b)) % circle == round % circle;
    return for_pairing + (scheduled ? on_schedule : 0) + behind(a) + behind(b);
  });
}

// Byes bring the next round to a power of two, and go to those who have had fewest.
Pairs pair_knockout(const Field& field) {
  const std::vector<Entrant>& entrants = field.entrants;
  const std::size_t in_all = entrants.size() + field.paired_by_hand;
  const std::size_t byes = std::min(std::bit_ceil(in_all) - in_all, entrants.size());
  std::vector<int> places(entrants.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {}, [&](int place) { return entrants[place].byes; });
  places.erase(places.begin(), places.begin() + static_cast<int>(byes));
  std::ranges::sort(places);
  Pairs pairs;
  for (std::size_t index = 0; index + 1 < places.size(); index += 2)
    pairs.emplace_back(places[index], places[index + 1]);
  return pairs;
}

Pairs pair_field(const Field& field) {
  if (field.entrants.size() < 2) return {};
  if (field.format == Format::knockout) return pair_knockout(field);
  if (field.format == Format::round_robin) return pair_round_robin(field.entrants, field.round);
  return pair_swiss(field.entrants);
}

}  // namespace

PerSeat<GuestNumber> with_seats(const Entrant& one, const Entrant& another) {
  const auto claim = [](const Entrant& entrant) { return std::pair(entrant.first_moves, entrant.started_last); };
  const bool one_starts =
      claim(one) == claim(another) ? (one.guest + another.guest) % 2 == 1 : claim(one) < claim(another);
  return one_starts ? PerSeat<GuestNumber>{one.guest, another.guest} : PerSeat<GuestNumber>{another.guest, one.guest};
}

Draw draw_round(const Field& field) {
  const std::vector<Entrant>& entrants = field.entrants;
  Draw draw;
  std::vector<bool> paired(entrants.size());
  for (const auto& [a, b] : pair_field(field)) {
    if (b == std::ssize(entrants)) continue;
    draw.pairs.push_back(with_seats(entrants[a], entrants[b]));
    paired[a] = paired[b] = true;
  }
  for (std::size_t place = 0; place < entrants.size(); ++place) {
    if (!paired[place]) draw.byes.push_back(entrants[place].guest);
  }
  // Most of a room may be waiting for a latecomer's games, and a bye for each would use up the event's meetings.
  if (field.format == Format::round_robin && draw.byes.size() > 1) draw.byes.clear();
  return draw;
}

}  // namespace pitstone
