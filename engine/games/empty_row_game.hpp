// The Play and Game of every game in which any pit with stones may be sown, and which ends when a row is empty.
// `Rules` is as for search/searcher.hpp. Its `State` also has `over`, sow(pit, observer) and end_if_a_row_is_empty().
#pragma once

#include <limits>

#include "boards/sowing.hpp"
#include "games/ruleset.hpp"
#include "search/searcher.hpp"

namespace pitstone {

template <class Rules>
class EmptyRowPlay final : public BasicPlay<EmptyRowPlay<Rules>, typename Rules::State> {
  using State = typename Rules::State;
  using Base = BasicPlay<EmptyRowPlay, State>;
  using Base::board_;
  using Base::outcome_;
  using Base::state_;

 public:
  EmptyRowPlay(const Board& board, const State& state) : Base(board, state) {
    state_.end_if_a_row_is_empty();
    judge();
  }

  [[nodiscard]] std::vector<LegalMove> legal_moves() const override { return every_sowing(board_, state_); }

  std::variant<Sowing, IllegalMove> sow(std::string_view move) override {
    const auto start = take_start(board_, state_.holes, this->turn(), move);
    if (const auto* illegal = std::get_if<IllegalMove>(&start)) return *illegal;
    const int pit = std::get<int>(start);
    Sowing sowing{.move = board_.pits[pit].name};
    state_.sow(pit, StepRecorder{sowing.steps});
    judge();
    return sowing;
  }

  [[nodiscard]] Analysis search(const SearchLimits& limits) const override {
    if (outcome_) return {};
    return Searcher<Rules>(limits, {}).analyse(state_, [this](int pit) { return board_.pits[pit].name; });
  }

 private:
  void judge() {
    const auto stores = std::span(state_.holes).last(2);
    if (state_.over) outcome_ = Outcome{higher(stores[0], stores[1]), "row_empty"};
  }
};

template <class Rules>
class EmptyRowGame final : public Ruleset<EmptyRowPlay<Rules>, typename Rules::State> {
  using State = typename Rules::State;
  using Base = Ruleset<EmptyRowPlay<Rules>, State>;

 public:
  using Base::Base;
  using Base::opening;

  [[nodiscard]] std::uint64_t perft(int depth) const override { return count_sequences<Rules>(opening(), depth); }

 private:
  [[nodiscard]] State state_of(const Position& position) const override {
    State state = opening();
    // One store may end up with every stone.
    fill_holes(state.holes, position, *this, std::numeric_limits<std::uint8_t>::max());
    return state;
  }
};

}  // namespace pitstone
