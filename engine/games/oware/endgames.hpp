// The best play of every position with few seeds, built in memory a little at a time. Any thread may use it.
// It takes play that goes round for ever to share the seeds evenly, whereas our rules end it at the first repeat with
// each keeping their own row. That depends on the way there, so what the table says is an estimate.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "games/oware/rows.hpp"

namespace pitstone::oware {

class Endgames {
 public:
  // A gain has five bits.
  static constexpr int most_seeds_possible = 15;
  static constexpr int plies_in_a_stage = 10;

  struct Prospect {
    int gain;    // How many more of the seeds the mover gets than the opponent.
    int stages;  // How far off the next capture or the end is, if the gain is not 0. At most 7.
  };

  Endgames(bool ouril, int most_seeds);
  ~Endgames();

  // Positions with up to this many seeds can be looked up.
  [[nodiscard]] int seeds() const { return seeds_.load(std::memory_order_acquire); }
  [[nodiscard]] int most_seeds() const { return most_seeds_; }
  [[nodiscard]] Prospect operator[](const Rows& rows) const;

  // Goes on for about so many steps, of one position each, or until `stop`. Returns at once if another thread is at it.
  void build(std::uint64_t steps = UINT64_MAX, const std::function<bool()>& stop = {});

 private:
  class Builder;

  bool ouril_;
  int most_seeds_;
  std::array<std::vector<std::uint8_t>, most_seeds_possible + 1> by_seeds_;
  std::atomic<int> seeds_ = -1;
  std::mutex building_;
  std::unique_ptr<Builder> builder_;
};

// The one that the process shares.
Endgames& endgames_of(bool ouril);

}  // namespace pitstone::oware
