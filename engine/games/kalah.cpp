#include "games/kalah.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "games/kalah_rules.hpp"

namespace pitstone::kalah {
namespace {

constexpr std::string_view pit_letters = "ABCDEFabcdef";
constexpr int stones_per_pit = 4;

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
  explicit KalahPlay(const State& state) : state_(state) {}

  [[nodiscard]] std::unique_ptr<Play> clone() const override { return std::make_unique<KalahPlay>(state_); }

  [[nodiscard]] Position position() const override {
    return {.pits = {state_.holes.begin(), state_.holes.begin() + pit_count},
            .stores = {store(Seat::south), store(Seat::north)},
            .turn = turn()};
  }

  [[nodiscard]] std::optional<Seat> turn() const override {
    return state_.over ? std::nullopt : std::optional(state_.mover);
  }

  [[nodiscard]] std::optional<Outcome> outcome() const override {
    if (!state_.over) return std::nullopt;
    const int lead = store(Seat::south) - store(Seat::north);
    return Outcome{lead == 0 ? Result::draw : win_for(lead > 0 ? Seat::south : Seat::north), "row_empty"};
  }

  [[nodiscard]] std::vector<LegalMove> legal_moves() const override {
    std::vector<LegalMove> moves;
    moves.reserve(row_length);
    for (int pit = first_pit(state_.mover); owns(state_.mover, pit); ++pit) {
      if (state_.holes[pit] > 0) moves.push_back({std::string(1, pit_letters[pit]), State(state_).sow(pit)});
    }
    return moves;
  }

  std::variant<Sowing, IllegalMove> sow(std::string_view move) override {
    if (state_.over) return IllegalMove{"game_over", "The game is over."};
    if (move.size() != 1 || pit_letters.find(move) == std::string_view::npos) {
      return IllegalMove{"no_such_pit", "A move is a pit's letter: A to F for South, a to f for North."};
    }
    const int pit = static_cast<int>(pit_letters.find(move));
    Sowing sowing{.move = std::string(move)};
    if (!owns(state_.mover, pit)) {
      return IllegalMove{"not_your_pit", "Pit " + sowing.move + " is in the opponent's row."};
    }
    if (state_.holes[pit] == 0) return IllegalMove{"empty_pit", "Pit " + sowing.move + " is empty."};
    state_.sow(pit, [&](const Step& step) { sowing.steps.push_back(step); });
    return sowing;
  }

 private:
  [[nodiscard]] int store(Seat seat) const { return state_.holes[store_of(seat)]; }

  State state_;
};

class KalahGame final : public Game {
 public:
  KalahGame(std::string_view id, bool captures_lone_stone) : id_(id) {
    opening_.captures_lone_stone = captures_lone_stone;
    std::fill_n(opening_.holes.begin(), pit_count, stones_per_pit);
    for (int pit = 0; pit < pit_count; ++pit) {
      const bool south = owns(Seat::south, pit);
      board_.pits.push_back({.name = std::string(1, pit_letters[pit]),
                             .owner = south ? Seat::south : Seat::north,
                             .row = south ? 1 : 0,
                             .column = south ? pit : opposite(pit)});
    }
  }

  [[nodiscard]] std::string_view id() const override { return id_; }
  [[nodiscard]] const Board& board() const override { return board_; }
  [[nodiscard]] std::unique_ptr<Play> start() const override { return std::make_unique<KalahPlay>(opening_); }
  [[nodiscard]] std::uint64_t perft(int depth) const override { return count_sequences(opening_, depth); }

  [[nodiscard]] std::unique_ptr<Play> start_from(const Position& position) const override {
    if (position.pits.size() != pit_count) {
      throw std::invalid_argument("Kalah has 12 pits, but the position has " + std::to_string(position.pits.size()) +
                                  " before its two stores.");
    }
    std::vector<int> counts = position.pits;
    counts.push_back(position.stores.south);
    counts.push_back(position.stores.north);

    State state = opening_;
    int room = std::numeric_limits<std::uint8_t>::max();  // One store may end up with every stone.
    for (std::size_t hole = 0; hole < counts.size(); ++hole) {
      if (counts[hole] < 0 || counts[hole] > room) {
        throw std::invalid_argument("A Kalah position holds from 0 to 255 stones in all.");
      }
      room -= counts[hole];
      state.holes[hole] = static_cast<std::uint8_t>(counts[hole]);
    }
    state.mover = position.turn.value_or(Seat::south);
    state.end_if_a_row_is_empty();
    if (!position.turn && !state.over) throw std::invalid_argument("The position does not say who is to move.");
    return std::make_unique<KalahPlay>(state);
  }

 private:
  std::string_view id_;
  State opening_;
  Board board_{.rows = 2, .columns = row_length, .majority = row_length * stones_per_pit + 1};
};

}  // namespace

const Game& house_game() {
  static const KalahGame game("kalah", true);
  return game;
}

const Game& standard_game() {
  static const KalahGame game("kalah-standard", false);
  return game;
}

}  // namespace pitstone::kalah
