// Proves what a Kalah position is worth, by null-window searches to the endgame table.
#pragma once

#include <functional>
#include <string_view>

#include "games/kalah/solver/endgames.hpp"
#include "games/kalah/solver/proof_table.hpp"

namespace pitstone::kalah {

struct Proof {
  // What the mover will gain, less what the opponent will. They are equal unless the work was stopped.
  int least{};
  int most{};
  std::uint64_t nodes{};
};

struct Prover {
  bool captures_lone_stone{};
  std::string_view book;
  const EndgameTable& endgames;
  ProofTable& proofs;
  int threads{};
  const std::function<bool()>& stop;  // Asked often, from every thread.

  // What the book and the tables already hold, without searching.
  [[nodiscard]] Proof known(Rows rows) const;
  // Searches until the value is exact.
  [[nodiscard]] Proof prove(Rows rows) const;
};

}  // namespace pitstone::kalah
