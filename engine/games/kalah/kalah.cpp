#include "games/kalah/kalah.hpp"

#include <limits>

#include "games/kalah/search.hpp"
#include "games/ruleset.hpp"

namespace pitstone::kalah {
namespace {

class KalahPlay final : public BasicPlay<KalahPlay, State> {
 public:
  KalahPlay(const Board& board, const State& state) : BasicPlay(board, state) {
    state_.end_if_a_row_is_empty();
    judge();
  }

  [[nodiscard]] std::vector<LegalMove> legal_moves() const override {
    std::vector<LegalMove> moves;
    moves.reserve(shape.row_length);
    for (int pit = shape.first_pit(state_.mover); shape.owns(state_.mover, pit); ++pit) {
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
    judge();
    return sowing;
  }

  [[nodiscard]] Analysis search(const SearchLimits& limits) const override {
    if (!turn()) return {};
    return Searcher<SearchRules>(limits, {}).analyse(state_, [this](int pit) { return board_.pits[pit].name; });
  }

 private:
  void judge() {
    if (state_.over) outcome_ = {higher(shape.lead_of(state_.holes, Seat::south), 0), "row_empty"};
  }
};

class KalahGame final : public Ruleset<KalahPlay, State> {
 public:
  using Ruleset::Ruleset;

  [[nodiscard]] std::uint64_t perft(int depth) const override { return count_sequences<SearchRules>(opening(), depth); }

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
  static const KalahGame game("kalah", "Kalah (house rules)", shape.board(), {.captures_lone_stone = true});
  return game;
}

const Game& standard_game() {
  static const KalahGame game("kalah-standard", "Kalah", shape.board(), {.captures_lone_stone = false});
  return game;
}

}  // namespace pitstone::kalah
