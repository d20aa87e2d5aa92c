// Owns the solver's endgame table and proof table, and enlarges them when a position needs it.
#pragma once

#include <pitstone/solver.hpp>

#include <algorithm>
#include <mutex>

#include "games/kalah/solver/endgames.hpp"
#include "games/kalah/solver/proof_table.hpp"

namespace pitstone::kalah {

class Tables {
 public:
  // Shared, since another thread may replace either while it is in use.
  struct InUse {
    std::shared_ptr<EndgameTable> endgames;
    std::shared_ptr<ProofTable> proofs;
  };

  Tables(bool captures_lone_stone, const SolverSettings& settings)
      : captures_lone_stone_(captures_lone_stone),
        settings_(settings),
        memory_(std::max(settings.memory, SolverSettings::least_memory)) {}

  // If told to stop, or while another thread is building, the endgame table is usable as far as it goes.
  InUse for_position_of(int stones, const std::function<bool()>& stop);
  void count_nodes(std::uint64_t nodes) { nodes_searched_ += nodes; }

 private:
  // Settles for smaller tables if the memory is refused, and throws only if the smallest are.
  InUse make_room_for(int stones);
  void allocate_for(int stones);
  void shrink();

  bool captures_lone_stone_;
  const SolverSettings& settings_;
  std::size_t memory_;  // The most that the tables may take. It is less than the setting after a refusal.
  std::atomic<std::uint64_t> nodes_searched_ = 0;
  std::mutex replacing_;
  std::mutex building_;
  InUse tables_;
};

}  // namespace pitstone::kalah
