// Reads and writes Bao's notation, previews a move's choices, and says why a move is refused.
#pragma once

#include <pitstone/game.hpp>

#include "games/bao/rules.hpp"

namespace pitstone::bao {

// For a state whose game is not over.
class Moves {
 public:
  Moves(const Board& board, const State& state) : board_(board), state_(state), starts_(state.starts()) {}

  [[nodiscard]] bool capturing() const { return starts_.capturing; }
  [[nodiscard]] std::string spell(const Move& move) const;
  // `rest` is what follows the pit's name.
  [[nodiscard]] std::variant<Move, IllegalMove> read(int place, std::string_view rest) const;
  [[nodiscard]] std::variant<Preview, IllegalMove> preview(int place, std::string_view rest) const;

 private:
  [[nodiscard]] bool names_kichwa() const { return state_.in_namua() && starts_.capturing; }
  [[nodiscard]] int leftwards(int place) const;
  [[nodiscard]] std::optional<IllegalMove> refusal_of(const Move& move) const;
  [[nodiscard]] IllegalMove why_no_start(int place, int direction) const;
  [[nodiscard]] Preview preview_from(const Move& move) const;
  [[nodiscard]] int landing(const Move& move) const;

  const Board& board_;
  const State& state_;
  Starts starts_;
};

}  // namespace pitstone::bao
