#include <pitstone/solver.hpp>

#include <algorithm>

#include "games/kalah.hpp"
#include "solver/prover.hpp"

namespace pitstone {
namespace kalah {
namespace {

// Enough to order the moves and to guess their values.
constexpr std::uint64_t nodes_for_estimates = 20'000;

// A stone more in the table adds two thirds to its building, and saves a fifth of the search. This balances the two.
int endgame_stones_for(int stones) { return std::clamp(stones * 3 / 8, 0, Endgames::largest); }
std::size_t proof_bytes_for(int stones) { return Proofs::fewest_bytes << (std::max(stones - 27, 0) / 3); }

class KalahSolver final : public Solver {
 public:
  KalahSolver(const Board& board, bool captures_lone_stone, SolverSettings settings)
      : board_(board), captures_lone_stone_(captures_lone_stone), settings_(std::move(settings)) {}

  [[nodiscard]] bool covers(const Play& play) const override {
    const Position position = play.position();
    return position.turn && count_stones(position) - position.stores.south - position.stores.north <= stones_in_all;
  }

  Analysis solve(const Play& play, const SolveLimits& limits) override {
    const std::function<bool()> stop = limits.stop ? limits.stop : [] { return false; };
    Analysis analysis = play.search({.nodes = nodes_for_estimates});
    if (!covers(play)) return analysis;

    const Position position = play.position();
    const Rows rows = rows_of(position);
    const int stones = rows.stones();
    make_room_for(stones, stop);
    const Prover prover{captures_lone_stone_, *endgames_, *proofs_, settings_.threads, stop};
    const int lead = position.stores[*position.turn] - position.stores[other(*position.turn)];
    const Proof whole = prover.prove(rows, analysis.moves.front().value / one_stone - lead);
    analysis.nodes += whole.nodes;

    // A move that search thought less of may be the one that the proof rests on.
    const std::string& proved = name_of(*position.turn, proofs_->find(Proofs::key_of(rows), stones).best_pit);
    std::stable_partition(analysis.moves.begin(), analysis.moves.end(),
                          [&](const ValuedMove& move) { return move.move == proved; });
    analysis.exact = false;
    for (ValuedMove& move : analysis.moves) {
      const Sequel sequel = sequel_of(rows, pit_of(move.move), captures_lone_stone_);
      const int estimate = std::min(move.value, (lead + whole.most) * one_stone);
      const int guess = (sequel.again ? 1 : -1) * (estimate / one_stone - lead - sequel.gain);
      const Proof proof =
          limits.best_only && analysis.exact ? prover.known(sequel.rows) : prover.prove(sequel.rows, guess);
      const auto [least, most] = std::minmax({lead + sequel.worth(proof.least), lead + sequel.worth(proof.most)});
      move.value = std::clamp(estimate, least * one_stone, most * one_stone);
      move.exact = least == most;
      analysis.exact = analysis.exact || (move.exact && least == lead + whole.most);
      analysis.nodes += proof.nodes;
    }
    std::ranges::stable_sort(analysis.moves, std::greater(),
                             [](const ValuedMove& move) { return std::pair(move.value, move.exact); });
    return analysis;
  }

 private:
  [[nodiscard]] int pit_of(const std::string& move) const {
    return static_cast<int>(std::ranges::find(board_.pits, move, &Pit::name) - board_.pits.begin()) % row_length;
  }

  [[nodiscard]] const std::string& name_of(Seat mover, int pit) const {
    return board_.pits[first_pit(mover) + pit % row_length].name;
  }

  // Each table may have half the memory. The old one goes before the new one comes.
  void make_room_for(int stones, const std::function<bool()>& stop) {
    const std::size_t half = std::max(settings_.memory, SolverSettings::least_memory) / 2;
    const std::size_t proof_bytes = std::bit_floor(std::min(proof_bytes_for(stones), half));
    if (!proofs_ || proofs_->bytes() < proof_bytes) proofs_.emplace(proof_bytes, *settings_.source);

    int wanted = endgame_stones_for(stones);
    while (Endgames::bytes_for(wanted) > half) --wanted;
    if (!endgames_ || endgames_->most_stones() < wanted)
      endgames_.emplace(captures_lone_stone_, wanted, *settings_.source);
    while (endgames_->stones() < wanted && endgames_->grow(settings_.threads, stop)) {
      if (settings_.on_progress)
        settings_.on_progress(Endgames::bytes_for(endgames_->stones()), Endgames::bytes_for(wanted));
    }
  }

  const Board& board_;
  bool captures_lone_stone_;
  SolverSettings settings_;
  std::optional<Endgames> endgames_;
  std::optional<Proofs> proofs_;
};

}  // namespace
}  // namespace kalah

std::unique_ptr<Solver> solver_for(const Game& game, SolverSettings settings) {
  const bool house = &game == &kalah::house_game();
  if (!house && &game != &kalah::standard_game()) return nullptr;
  return std::make_unique<kalah::KalahSolver>(game.board(), house, std::move(settings));
}

}  // namespace pitstone
