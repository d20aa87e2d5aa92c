// What every Game has: its names, its board and its opening. `OwnPlay` is made from a board and a `State`.
#pragma once

#include <utility>

#include "boards/boards.hpp"

namespace pitstone {

template <class OwnPlay, class State>
class Ruleset : public Game {
 public:
  Ruleset(std::string_view id, std::string_view variant, Board board, const State& opening)
      : id_(id), variant_(variant), board_(std::move(board)), opening_(opening) {}

  [[nodiscard]] std::string_view id() const final { return id_; }
  [[nodiscard]] std::string_view variant() const final { return variant_; }
  [[nodiscard]] const Board& board() const final { return board_; }
  [[nodiscard]] std::unique_ptr<Play> start() const final { return std::make_unique<OwnPlay>(board_, opening_); }

  [[nodiscard]] std::unique_ptr<Play> start_from(const Position& position) const final {
    State state = state_of(position);
    state.mover = position.turn.value_or(Seat::south);
    return unless_mover_is_missing(std::make_unique<OwnPlay>(board_, state), position);
  }

 protected:
  [[nodiscard]] const State& opening() const { return opening_; }

 private:
  // Throws std::invalid_argument if the position does not fit the game.
  [[nodiscard]] virtual State state_of(const Position& position) const = 0;

  std::string_view id_;
  std::string_view variant_;
  Board board_;
  State opening_;
};

}  // namespace pitstone
