#include "games/kalah/kalah.hpp"

#include <limits>

#include "games/kalah/search.hpp"
#include "games/ruleset.hpp"

namespace pitstone::kalah {
namespace {

std::uint64_t count_sequences(const State& state, int depth) {
  if (depth == 0) return 1;
  std::uint64_t count = 0;
  for (int pit = first_pit(state.mover); owns(state.mover, pit); ++pit) {
    if (state.holes[pit] == 0) continue;
    State next = state;
    next.sow(pit);
    count += count_sequences(next, depth - 1);
  }
  return count;
}

class KalahPlay final : public Play {
 public:
  KalahPlay(const Board& board, const State& state) : board_(board), state_(state) { state_.end_if_a_row_is_empty(); }

  [[nodiscard]] std::unique_ptr<Play> clone() const override { return std::make_unique<KalahPlay>(*this); }
  [[nodiscard]] Position position() const override { return position_of(state_.holes, turn()); }

  [[nodiscard]] std::optional<Seat> turn() const override {
    return state_.over ? std::nullopt : std::optional(state_.mover);
  }

  [[nodiscard]] std::optional<Outcome> outcome() const override {
    if (!state_.over) return std::nullopt;
    return Outcome{higher(state_.holes[store_of(Seat::south)], state_.holes[store_of(Seat::north)]), "row_empty"};
  }

  [[nodiscard]] std::vector<LegalMove> legal_moves() const override {
    std::vector<LegalMove> moves;
    moves.reserve(row_length);
    for (int pit = first_pit(state_.mover); owns(state_.mover, pit); ++pit) {
      if (state_.holes[pit] > 0) moves.push_back({board_.pits[pit].name, State(state_).sow(pit), pit});
    }
    return moves;
  }

  std::variant<Sowing, IllegalMove> sow(std::string_view move) override {
    const auto start = take_start(board_, state_.holes, turn(), move);
    if (const auto* illegal = std::get_if<IllegalMove>(&start)) return *illegal;
    const int pit = std::get<int>(start);
    Sowing sowing{.move = board_.pits[pit].name};
    state_.sow(pit, StepRecorder{sowing.steps});
    return sowing;
  }

  [[nodiscard]] Analysis search(const SearchLimits& limits) const override {
    if (!turn()) return {};
    return Searcher<SearchRules>(limits, {}).analyse(state_, [this](int pit) { return board_.pits[pit].name; });
  }

 private:
  const Board& board_;
  State state_;
};

class KalahGame final : public Ruleset<KalahPlay, State> {
 public:
  using Ruleset::Ruleset;

  [[nodiscard]] std::uint64_t perft(int depth) const override { return count_sequences(opening(), depth); }

 private:
  [[nodiscard]] State state_of(const Position& position) const override {
    State state = opening();
    // One store may end up with every stone.
    fill_holes(state.holes, position, *this, std::numeric_limits<std::uint8_t>::max());
    return state;
  }
};

}  // namespace

const Game& house_game() {
  static const KalahGame game("kalah", "Kalah (house rules)", two_row_board(), {.captures_lone_stone = true});
  return game;
}

const Game& standard_game() {
  static const KalahGame game("kalah-standard", "Kalah", two_row_board(), {.captures_lone_stone = false});
  return game;
}

}  // namespace pitstone::kalah
