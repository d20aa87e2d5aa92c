// Search and the solver, against plain minimax over the public interface.
#include <nlohmann/json.hpp>
#include <pitstone/solver.hpp>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <map>

#include "tests/engine/drawn.hpp"

namespace pitstone::testing {
namespace {

using Values = std::map<std::string, int>;

Values values_in(const Analysis& analysis) {
  Values values;
  for (const ValuedMove& move : analysis.moves) values[move.move] = move.value;
  return values;
}

// South's final lead. Kalah has no repeats, so a position's value can be remembered.
int minimax(const Play& play, Values& remembered) {
  const Position position = play.position();
  if (!position.turn) return position.stores.south - position.stores.north;
  const std::string key = position_text(position);
  if (const auto found = remembered.find(key); found != remembered.end()) return found->second;
  const int sign = position.turn == Seat::south ? 1 : -1;
  int best = -1000;
  for (const LegalMove& move : play.legal_moves()) {
    const auto next = play.clone();
    next->sow(move.move);
    best = std::max(best, sign * minimax(*next, remembered));
  }
  return remembered[key] = sign * best;
}

Values by_minimax(const Play& play) {
  Values remembered;
  Values values;
  for (const LegalMove& move : play.legal_moves()) {
    const auto next = play.clone();
    next->sow(move.move);
    values[move.move] = (play.turn() == Seat::south ? one_stone : -one_stone) * minimax(*next, remembered);
  }
  return values;
}

std::unique_ptr<Play> scattered(const Game& game, int stones, std::mt19937& chance) {
  while (true) {
    Position position{.pits = std::vector<int>(12), .stores = {3, 5}, .turn = static_cast<Seat>(chance() % 2)};
    // Heaps as well as single stones, so that some sowings go right round.
    for (int left = stones; left > 0;) {
      const int heap = 1 + static_cast<int>(chance() % (chance() % 4 == 0 ? left : 1));
      position.pits[chance() % 12] += heap;
      left -= heap;
    }
    if (auto play = game.start_from(position); play->turn()) return play;
  }
}

class SolvingKalah : public ::testing::TestWithParam<const char*> {
 protected:
  const Game& game = *find_game(GetParam());
  std::mt19937 chance{6};
};

INSTANTIATE_TEST_SUITE_P(Games, SolvingKalah, ::testing::Values("kalah", "kalah-standard"));

TEST_P(SolvingKalah, AgreesWithMinimaxAsDoesASearchToTheEnd) {
  for (int count = 0; count < 40; ++count) {
    const auto play = scattered(game, 2 + count % 7, chance);
    SCOPED_TRACE(position_text(play->position()));
    const Values expected = by_minimax(*play);
    const Analysis solved = solver_for(game, {})->solve(*play, {});
    ASSERT_EQ(values_in(solved), expected);
    ASSERT_TRUE(solved.exact && std::ranges::all_of(solved.moves, &ValuedMove::exact));
    ASSERT_EQ(values_in(play->search({.nodes = 100'000})), expected);
  }
}

TEST_P(SolvingKalah, TheEndgameTableAndThreadsChangeNoValue) {
  const auto with_table = solver_for(game, {.threads = 2});
  // Few moves from its end, and with enough stones to have a table of ten built.
  with_table->solve(*game.start_from(parse_position("0-0-0-0-0-1-0-0-0-0-0-26-0-0-S")), {});
  for (int count = 0; count < 30; ++count) {
    const auto play = scattered(game, 9 + count % 8, chance);
    SCOPED_TRACE(position_text(play->position()));
    ASSERT_EQ(values_in(with_table->solve(*play, {})), values_in(solver_for(game, {})->solve(*play, {})));
  }
}

TEST_P(SolvingKalah, WhatItIsStoppedFromProvingIsMarkedAndSpoilsNothing) {
  const auto play = game.start_from(parse_position("2-0-3-1-2-2-1-3-0-2-1-2-14-15-S"));
  const Values truth = values_in(solver_for(game, {})->solve(*play, {}));
  int estimates = 0;
  const auto solver = solver_for(game, {.threads = 2});
  for (int allowed = 0;; allowed += 5) {
    std::atomic<int> asked = 0;
    const Analysis analysis = solver->solve(*play, {[&] { return ++asked > allowed; }});
    for (const ValuedMove& move : analysis.moves) ASSERT_TRUE(!move.exact || move.value == truth.at(move.move));
    if (std::ranges::all_of(analysis.moves, &ValuedMove::exact)) break;
    ++estimates;
  }
  EXPECT_GT(estimates, 0);

  const Analysis best = solver_for(game, {})->solve(*play, {.best_only = true});
  EXPECT_TRUE(best.exact && best.moves[0].exact);
  EXPECT_EQ(best.moves[0].value, std::ranges::max_element(truth, {}, &Values::value_type::second)->second);
}

TEST_P(SolvingKalah, UsesSmallerTablesWhenLargerOnesAreRefused) {
  class Scarce final : public std::pmr::memory_resource {
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
      if (bytes > SolverSettings::least_memory) throw std::bad_alloc();
      return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    }
    void do_deallocate(void* start, std::size_t bytes, std::size_t alignment) override {
      std::pmr::new_delete_resource()->deallocate(start, bytes, alignment);
    }
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
  } scarce;
  const auto solver = solver_for(game, {.many_positions = true, .book = false, .source = &scarce});
  EXPECT_EQ(solver->solve(*game.start(), {.stop = [] { return true; }}).moves.size(), 6);
  const auto play = scattered(game, 10, chance);
  EXPECT_EQ(values_in(solver->solve(*play, {})), by_minimax(*play));
}

TEST_P(SolvingKalah, LeavesAnOversizedPositionToSearchAndTakesNoMemoryForIt) {
  const auto solver = solver_for(game, {.source = std::pmr::null_memory_resource()});
  const auto play = game.start_from(parse_position("9-9-9-9-9-9-9-9-9-9-9-9-0-0-S"));
  EXPECT_FALSE(solver->covers(*play));
  EXPECT_FALSE(solver->solve(*play, {}).exact);
}

TEST_P(SolvingKalah, TheBookValuesEveryMoveOfTheFirstFivePliesAndAgreesWithItself) {
  const auto solver = solver_for(game, {.source = std::pmr::null_memory_resource()});
  for (int count = 0; count < 20; ++count) {
    const auto play = game.start();
    std::optional<int> promised_to_south;
    for (int ply = 0; ply <= 5; ++ply) {
      const Analysis analysis = solver->solve(*play, {.estimate_nodes = 1});
      ASSERT_TRUE(std::ranges::all_of(analysis.moves, &ValuedMove::exact));
      const int sign = play->turn() == Seat::south ? 1 : -1;
      ASSERT_EQ(promised_to_south.value_or(sign * analysis.moves[0].value), sign * analysis.moves[0].value);
      const ValuedMove& move = analysis.moves[chance() % analysis.moves.size()];
      promised_to_south = sign * move.value;
      play->sow(move.move);
    }
  }
}

// The optimised binary's tests have the large ones too.
TEST_P(SolvingKalah, MatchesTheSmallOutsideValues) {
  std::ifstream file(std::filesystem::path(PITSTONE_SOURCE_DIR) / ".." / "shared" / "vectors" / "kalah-values.jsonl");
  if (!file) GTEST_SKIP() << "No outside vectors beside this checkout.";
  const auto solver = solver_for(game, {});
  int checked = 0;
  for (std::string line; std::getline(file, line);) {
    const auto vector = nlohmann::json::parse(line);
    const Position position = parse_position(vector["position"].get<std::string>());
    if (vector["game"] != GetParam() || position.stores.south + position.stores.north < 30) continue;
    Values expected = vector["moves"];
    for (auto& move : expected) move.second *= one_stone;
    ASSERT_EQ(values_in(solver->solve(*game.start_from(position), {})), expected) << line;
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

TEST(Search, GivesLegalMovesBestFirstWithinItsBudgetAndRepeatsItself) {
  for (const Game* game : games()) {
    SCOPED_TRACE(game->id());
    std::mt19937 chance(3);
    for (const auto play = game->start(); play->turn();) {
      const SearchLimits limits{.nodes = 200, .seed = chance()};
      const Analysis analysis = play->search(limits);
      ASSERT_GE(analysis.moves.size(), play->legal_moves().size());
      ASSERT_TRUE(std::ranges::is_sorted(analysis.moves, std::greater(), &ValuedMove::value));
      ASSERT_TRUE(analysis.depth == 1 || analysis.nodes <= limits.nodes + 200);
      for (const ValuedMove& move : analysis.moves)
        ASSERT_TRUE(std::holds_alternative<Sowing>(play->clone()->sow(move.move)));
      ASSERT_EQ(play->search(limits).moves[0].move, analysis.moves[0].move);
      for (int ply = 0; ply < 5 && play->turn(); ++ply) play->sow(any_move(*play, chance));
    }
  }
}

TEST(Search, BeatsChanceInEveryGame) {
  for (const Game* game : games()) {
    std::mt19937 chance(4);
    for (const Seat seat : {Seat::south, Seat::north}) {
      const auto play = game->start();
      while (play->turn())
        play->sow(play->turn() == seat ? play->search({.nodes = 600}).moves[0].move : any_move(*play, chance));
      EXPECT_EQ(play->outcome().value().result, win_for(seat)) << game->id();
    }
  }
}

TEST(Search, SeesAWholeTurnAtDepthOne) {
  const Drawn board("kalah", "4 4 4 4 4 4   1 . . 3 2 1   8 9 S");
  const Analysis analysis = board.play->search({.depth = 1});
  EXPECT_EQ(analysis.moves[0].move, "F") << "The extra turns must be taken from the store backwards.";
  EXPECT_GE(analysis.moves[0].value, 5 * one_stone);
}

TEST(Search, KnowsThatARepeatOfAnEarlierPositionEndsTheGame) {
  const Drawn board("oware", ". . . . . 1   1 . . . . .   24 22 S");
  for (const char* move : {"A", "a", "B", "b", "C", "c", "D", "d", "E", "e", "F"}) board.play->sow(move);
  EXPECT_LT(board.play->search({.depth = 1}).moves[0].value, -surely_won);
  const auto without_history = board.game.start_from(board.play->position());
  EXPECT_GT(without_history->search({.depth = 1}).moves[0].value, -surely_won);
  EXPECT_EQ(without_history->search({.depth = 14}).moves[0].value, 0) << "It comes round to both seeds in North's row.";
}

}  // namespace
}  // namespace pitstone::testing
