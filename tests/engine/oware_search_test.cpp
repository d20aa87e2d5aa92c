// The search of Oware and Ouril, its rows, its evaluation and its endgame table, each against something plainer.
#include "games/oware/search.hpp"

#include <map>

#include "games/oware/evaluation.hpp"
#include "tests/engine/drawn.hpp"

namespace pitstone::oware {
namespace {

State state_of(const Position& position, bool ouril) {
  State state{.mover = position.turn.value(), .ouril = ouril};
  std::ranges::copy(position.pits, state.holes.begin());
  state.holes[shape.store_of(Seat::south)] = position.stores.south;
  state.holes[shape.store_of(Seat::north)] = position.stores.north;
  return state;
}

std::unique_ptr<Play> sown(const Play& play, const std::string& move) {
  auto next = play.clone();
  next->sow(move);
  return next;
}

class OwareSearch : public ::testing::TestWithParam<const char*> {
 protected:
  // With heaps as well as single seeds, and stores that are as level as can be.
  Position scatter(int seeds) {
    const int stored = stones_in_all - seeds;
    Position position{std::vector<int>(pit_count), {stored / 2, stored - stored / 2}, static_cast<Seat>(chance() % 2)};
    for (int left = seeds; left > 0;) {
      const int heap = 1 + static_cast<int>(chance() % (chance() % 4 == 0 ? left : 1));
      position.pits[chance() % pit_count] += heap;
      left -= heap;
    }
    return position;
  }

  // After so many moves by chance, which leave positions behind that could be repeated.
  std::unique_ptr<Play> under_way(int seeds, int moves) {
    while (true) {
      auto play = game.start_from(scatter(seeds));
      for (int move = 0; move < moves && play->turn(); ++move) play->sow(testing::any_move(*play, chance));
      if (play->turn()) return play;
    }
  }

  // For `seat`, by minimax over the rules themselves. The horizon is worth what a search held to `limit` makes of it.
  [[nodiscard]] int minimax(const Play& play, Seat seat, int turns, int plies, int limit) const {
    if (const auto outcome = play.outcome()) {
      return outcome->result == Result::draw ? 0 : (outcome->result == win_for(seat) ? won - plies : plies - won);
    }
    const int sign = play.turn() == seat ? 1 : -1;
    if (turns == 0) {
      const State state = state_of(play.position(), ouril);
      return sign *
             (one_stone * shape.lead_of(state.holes, state.mover) + network_of(ouril).gain(rows_of(state)) * limit / 8);
    }
    int best = -won;
    for (const LegalMove& move : play.legal_moves()) {
      best = std::max(best, sign * after_move(play, move.move, seat, turns, plies, limit));
    }
    return sign * best;
  }

  [[nodiscard]] int after_move(const Play& play, const std::string& move, Seat seat, int turns, int plies,
                               int limit) const {
    const auto next = sown(play, move);
    return minimax(*next, seat, next->turn() == play.turn() ? turns : turns - 1, plies + 1, limit);
  }

  const Game& game = *find_game(GetParam());
  const bool ouril = game.id() == "ouril";
  std::mt19937 chance{7};
};

INSTANTIATE_TEST_SUITE_P(Games, OwareSearch, ::testing::Values("oware", "ouril"));

TEST_P(OwareSearch, RowsAreSownAsTheRulesSay) {
  int slams = 0;
  for (int count = 0; count < 3000; ++count) {
    const State state = state_of(scatter(1 + count % (count % 2 == 0 ? stones_in_all : 7)), ouril);
    for (int pit = 0; pit < row_length; ++pit) {
      const bool legal = has(state.legal(), shape.first_pit(state.mover) + pit);
      ASSERT_EQ(count_in(legal_pits(rows_of(state), ouril), pit), legal ? 1 : 0);
      if (!legal) continue;
      State next = state;
      const Sown expected = next.sow(shape.first_pit(state.mover) + pit);
      const Successor successor = sow(rows_of(state), pit, ouril);
      ASSERT_EQ(successor.rows, rows_of(next));
      ASSERT_EQ(successor.taken, expected.taken);
      ASSERT_EQ(successor.again, next.mover == state.mover);
      slams += expected.slam ? 1 : 0;
    }
  }
  EXPECT_GT(slams, 0);
}

TEST_P(OwareSearch, ToASetDepthItAgreesWithMinimax) {
  for (int count = 0; count < 24; ++count) {
    const bool late = count % 4 != 0;
    const auto play = late ? under_way(3 + count % 4, 2 * count) : under_way(20 + count, 0);
    const int depth = late ? 6 : 3;
    SCOPED_TRACE(position_text(play->position()));
    const Analysis analysis = play->search({.depth = depth});
    for (const ValuedMove& move : analysis.moves) {
      ASSERT_EQ(move.value, after_move(*play, move.move, *play->turn(), depth, 0, depth)) << move.move;
    }
    ASSERT_EQ(play->search({.depth = depth, .best_only = true}).moves[0].value, analysis.moves[0].value);
  }
}

// Whether `seat` can force a win within so many plies.
bool can_win(const Play& play, Seat seat, int plies) {
  if (const auto outcome = play.outcome()) return outcome->result == win_for(seat);
  if (plies == 0) return false;
  const auto wins = [&](const LegalMove& move) { return can_win(*sown(play, move.move), seat, plies - 1); };
  const std::vector<LegalMove> moves = play.legal_moves();
  return play.turn() == seat ? std::ranges::any_of(moves, wins) : std::ranges::all_of(moves, wins);
}

TEST_P(OwareSearch, WhatItCallsExactIsForcedWhateverCameBefore) {
  constexpr int longest_checked = 12;
  int checked = 0;
  for (int count = 0; count < 40; ++count) {
    const auto play = under_way(3 + count % 3, count);
    SCOPED_TRACE(position_text(play->position()));
    const Analysis analysis = play->search({.nodes = 1500, .best_only = count % 2 == 0, .endgames = count % 4 < 2});
    for (const ValuedMove& move : analysis.moves) {
      const int plies = won - std::abs(move.value);
      if (!move.exact || plies > longest_checked) continue;
      const Seat winner = move.value > 0 ? *play->turn() : other(*play->turn());
      ASSERT_TRUE(can_win(*sown(*play, move.move), winner, plies - 1)) << move.move;
      checked += plies > 2 ? 1 : 0;
    }
  }
  EXPECT_GT(checked, 5);
}

TEST_P(OwareSearch, SeesTheMoveLimit) {
  const State state = state_of(parse_position("2-0-0-0-0-11-1-4-4-2-0-0-12-12-S"), ouril);
  const Analysis analysis = analyse({game.board(), state, {}, 1}, {.nodes = 1000}, nullptr);
  EXPECT_TRUE(analysis.exact);
  EXPECT_EQ(analysis.moves[0].move, "A");
  EXPECT_EQ(analysis.moves[0].value, won - 1);
  EXPECT_EQ(analysis.moves[1].value, 1 - won);
}

void list_rows(std::vector<Rows>& all, Rows rows, int first, int seeds) {
  all.push_back(rows);
  for (int pit = first; pit < pit_count && seeds > 0; ++pit) {
    Rows more = rows;
    (pit < row_length ? more.own : more.other) += one_in(pit % row_length);
    list_rows(all, more, pit, seeds - 1);
  }
}

// Looking one ply further ahead each time, with nothing to gain beyond, settles on the same values as the table.
TEST_P(OwareSearch, TheTableAgreesWithValueIterationHoweverOftenItsBuildingStops) {
  constexpr int seeds = 4;
  EndgameTable table(ouril, seeds);
  int pauses = 0;
  for (; table.seeds() < seeds; ++pauses) table.build(UINT64_MAX, [asked = 0]() mutable { return ++asked > 1; });
  EXPECT_GT(pauses, seeds);

  std::vector<Rows> all;
  list_rows(all, {}, 0, seeds);
  std::map<std::pair<Row, Row>, std::size_t> places;
  for (const Rows& rows : all) places.emplace(std::pair(rows.own, rows.other), places.size());
  std::vector<std::vector<std::pair<Successor, std::size_t>>> moves(all.size());
  for (std::size_t place = 0; place < all.size(); ++place) {
    for (Pits pits = legal_pits(all[place], ouril); pits != 0; pits = without_lowest(pits)) {
      const Successor next = sow(all[place], lowest(pits), ouril);
      moves[place].emplace_back(next, places.at({next.rows.own, next.rows.other}));
    }
  }
  std::vector<int> gains(all.size());
  for (std::vector<int> before; gains != before;) {
    before = gains;
    for (std::size_t place = 0; place < all.size(); ++place) {
      gains[place] = moves[place].empty() ? all[place].swept() : -seeds;
      for (const auto& [next, there] : moves[place]) {
        gains[place] = std::max(gains[place], next.taken + (next.again ? before[there] : -before[there]));
      }
    }
  }
  for (std::size_t place = 0; place < all.size(); ++place) ASSERT_EQ(table[all[place]].gain, gains[place]) << place;
}

TEST_P(OwareSearch, AWinThatRestsOnTheTableIsAnEstimate) {
  constexpr int seeds = 4;
  EndgameTable table(ouril, seeds);
  table.build();
  int wins = 0;
  for (int count = 0; count < 60; ++count) {
    const auto play = under_way(seeds, 0);
    const State state = state_of(play->position(), ouril);
    const Analysis analysis = analyse({game.board(), state, {}, 1000}, {.depth = 1}, &table);
    const ValuedMove& best = analysis.moves[0];
    if (!sown(*play, best.move)->turn() || sown(*play, best.move)->turn() == play->turn()) continue;
    ASSERT_FALSE(best.exact);
    ASSERT_EQ(best.value > surely_won, table[rows_of(state)].gain >= 2) << position_text(play->position());
    wins += best.value > surely_won ? 1 : 0;
  }
  EXPECT_GT(wins, 0);
}

TEST_P(OwareSearch, TheEvaluationBeatsCountingSeeds) {
  const auto greedy_move = [&](const Play& play, bool judges) {
    const State state = state_of(play.position(), ouril);
    std::pair best{-won, std::string()};
    for (const LegalMove& move : play.legal_moves()) {
      const Successor next = sow(rows_of(state), move.start % row_length, ouril);
      const int gain = judges ? network_of(ouril).gain(next.rows) : static_cast<int>(chance() % one_stone);
      best = std::max(best, {one_stone * next.taken + (next.again ? gain : -gain), move.move});
    }
    return best.second;
  };
  int wins = 0;
  for (int count = 0; count < 10; ++count) {
    const auto seat = static_cast<Seat>(count % 2);
    const auto play = game.start();
    while (play->turn()) play->sow(greedy_move(*play, play->turn() == seat));
    wins += play->outcome().value().result == win_for(seat) ? 1 : 0;
  }
  EXPECT_GE(wins, 9);
}

}  // namespace
}  // namespace pitstone::oware
