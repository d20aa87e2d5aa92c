// The endgame table of Oware and Ouril: the value of every position with few seeds. It is built in memory a little at a
// time, and any thread may use it.
// Its values are estimates. The table assumes that endless play shares the seeds evenly. Our rules instead end the game
// at the first repeated position, with each player keeping their own row, and that depends on the earlier moves.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "games/oware/rows.hpp"

namespace pitstone::oware {

class EndgameTable {
 public:
  // A gain has five bits.
  static constexpr int most_seeds_possible = 15;
  static constexpr int plies_in_a_stage = 10;

  struct Entry {
    int gain;    // How many more of the seeds the mover gets than the opponent.
    int stages;  // How far off the next capture or the end is, if the gain is not 0. At most 7.
  };

  EndgameTable(bool ouril, int most_seeds);
  ~EndgameTable();

  // Positions with up to this many seeds can be looked up.
  [[nodiscard]] int seeds() const { return seeds_.load(std::memory_order_acquire); }
  [[nodiscard]] int most_seeds() const { return most_seeds_; }
  [[nodiscard]] Entry operator[](const Rows& rows) const;

  // Builds for about that many steps, of one position each, or until `stop`. Returns at once if another thread is
  // building.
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

// The table that the whole process shares.
EndgameTable& endgames_of(bool ouril);

}  // namespace pitstone::oware
