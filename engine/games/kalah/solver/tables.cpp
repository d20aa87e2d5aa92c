#include "games/kalah/solver/tables.hpp"

namespace pitstone::kalah {
namespace {

// Up to here, a position is solved in a moment with a few megabytes.
constexpr int small_position = 32;

// The house rules capture more, so a position needs only the tables of a standard one with three stones fewer.
int difficulty_of(int stones, bool captures_lone_stone) { return std::max(stones - (captures_lone_stone ? 3 : 0), 0); }

// Each further stone makes the table two thirds slower to build, and the search a fifth faster. This balances the two.
int endgame_stones_for(int difficulty) { return difficulty * 3 / 8; }
std::size_t proof_bytes_for(int difficulty) { return ProofTable::fewest_bytes << (std::max(difficulty - 30, 0) / 3); }

// Searching a node takes about as long as working out twenty entries, so this gives the table a third of the time.
constexpr std::uint64_t entries_worth_a_node = 10;

}  // namespace

// Each table may have half the memory. An old table is freed before its replacement is allocated.
void Tables::allocate_for(int stones) {
  const std::size_t half = memory_ / 2;
  const int difficulty = difficulty_of(stones, captures_lone_stone_);
  const bool takes_all = settings_.many_positions && stones > small_position;
  const std::size_t proof_bytes = std::bit_floor(takes_all ? half : std::min(proof_bytes_for(difficulty), half));
  int wanted = takes_all ? EndgameTable::largest : endgame_stones_for(difficulty);
  while (EndgameTable::bytes_for(wanted) > half) --wanted;

  auto& [endgames, proofs] = tables_;
  if (!proofs || proofs->bytes() < proof_bytes) {
    proofs.reset();
    proofs = std::make_shared<ProofTable>(proof_bytes, *settings_.source);
  }
  if (!endgames || endgames->most_stones() < wanted) {
    endgames.reset();
    endgames = std::make_shared<EndgameTable>(captures_lone_stone_, wanted, *settings_.source);
  }
}

Tables::InUse Tables::make_room_for(int stones) {
  const std::lock_guard lock(replacing_);
  for (bool refused = false;; refused = true) {
    try {
      allocate_for(stones);
      if (!refused || memory_ == SolverSettings::least_memory) return tables_;
      // These only just fit, and the rest of the program needs memory too, so go one size smaller.
      shrink();
      allocate_for(stones);
      return tables_;
    } catch (const std::bad_alloc&) {
      if (memory_ == SolverSettings::least_memory) throw;
      shrink();
    }
  }
}

void Tables::shrink() {
  tables_ = {};
  memory_ = std::max(memory_ / 2, SolverSettings::least_memory);
}

Tables::InUse Tables::for_position_of(int stones, const std::function<bool()>& stop) {
  InUse tables = make_room_for(stones);
  EndgameTable& endgames = *tables.endgames;
  int wanted = std::min(endgames.most_stones(), endgame_stones_for(difficulty_of(stones, captures_lone_stone_)));
  // The table grows beyond that as the searches add up, so that the first person to ask does not wait for all of it.
  while (stones > small_position && wanted < endgames.most_stones() &&
         EndgameTable::bytes_for(wanted + 1) <= entries_worth_a_node * nodes_searched_) {
    ++wanted;
  }
  const std::unique_lock lock(building_, std::try_to_lock);
  while (lock && endgames.stones() < wanted && endgames.grow(settings_.threads, stop)) {
    if (!settings_.on_progress) continue;
    settings_.on_progress("Endgame table", EndgameTable::bytes_for(endgames.stones()), EndgameTable::bytes_for(wanted));
  }
  return tables;
}

}  // namespace pitstone::kalah
