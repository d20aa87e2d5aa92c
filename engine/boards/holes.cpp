#include "boards/holes.hpp"

#include <algorithm>
#include <stdexcept>

namespace pitstone {

Position position_of(std::span<const std::uint8_t> holes, std::optional<Seat> turn) {
  const auto stores = holes.last(2);
  return {.pits = {holes.begin(), holes.end() - 2}, .stores = {stores[0], stores[1]}, .turn = turn};
}

void fill_holes(std::span<std::uint8_t> holes, const Position& position, const Game& game, int most_stones,
                std::initializer_list<Mark::Kind> marks) {
  const std::string name(game.variant());
  const Board& board = game.board();
  if (position.pits.size() != board.pits.size()) {
    throw std::invalid_argument(name + " has " + std::to_string(board.pits.size()) + " pits, but the position has " +
                                std::to_string(position.pits.size()) + " before its two stores.");
  }
  const Position opening = game.start()->position();
  for (const Mark& mark : position.marks) {
    if (std::ranges::find(marks, mark.kind) != marks.end()) continue;
    throw std::invalid_argument(
        name + (mark.kind == Mark::Kind::tuzdyq ? " has no tuzdyq." : " has no houses or blocked pits."));
  }
  if (position.captures && !opening.captures) throw std::invalid_argument(name + " does not count its captures.");
  if (board.stores == Stores::none && position.stores != PerSeat<int>{}) {
    throw std::invalid_argument(name + " has no stores, so both must be 0.");
  }

  std::vector<int> counts = position.pits;
  counts.insert(counts.end(), {position.stores.south, position.stores.north});
  int room = most_stones;
  for (std::size_t hole = 0; hole < counts.size(); ++hole) {
    if (counts[hole] < 0 || counts[hole] > room) {
      throw std::invalid_argument("A position of " + name + " cannot hold more than " + std::to_string(most_stones) +
                                  " stones in all.");
    }
    room -= counts[hole];
    holes[hole] = static_cast<std::uint8_t>(counts[hole]);
  }
}

}  // namespace pitstone
