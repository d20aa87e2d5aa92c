// What must hold for every registered game: properties of random play, and outside vectors where they are to hand.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <nlohmann/json.hpp>
#include <pitstone/game.hpp>

#include <filesystem>
#include <fstream>
#include <numeric>
#include <set>

#include "protocol/words.hpp"

namespace pitstone {
namespace {

using Json = nlohmann::json;

class EveryGame : public ::testing::TestWithParam<std::string> {
 protected:
  // Checks each move of 200 seeded games. A failing game is shrunk before it is reported.
  template <class Check>
  void for_random_moves(const Check& check) {
    const auto property = [&] {
      const auto choices = *rc::gen::arbitrary<std::vector<std::uint8_t>>();
      const auto play = game.start();
      for (std::size_t ply = 0; play->turn(); ++ply) {
        RC_ASSERT(ply < 2000U);
        const auto legal = play->legal_moves();
        RC_ASSERT(!legal.empty());
        const LegalMove& chosen = legal[(ply < choices.size() ? choices[ply] : 0) % legal.size()];
        const Position before = play->position();
        const Sowing sowing = std::get<Sowing>(play->sow(chosen.move));
        check(before, chosen, sowing, *play);
      }
      RC_ASSERT(play->outcome().has_value());
      RC_ASSERT(play->legal_moves().empty());
    };
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{},
                                                  rc::detail::TestParams{.seed = 48, .maxSuccess = 200});
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
  }

  const Game& game = *find_game(GetParam());
  const std::filesystem::path vectors = std::filesystem::path(PITSTONE_SOURCE_DIR) / ".." / "shared" / "vectors";
};

std::vector<int> holes(const Position& position) {
  std::vector<int> counts = position.pits;
  counts.insert(counts.end(), {position.stores.south, position.stores.north});
  return counts;
}

int stones(const Position& position) {
  const std::vector<int> counts = holes(position);
  return std::accumulate(counts.begin(), counts.end(), 0);
}

TEST_P(EveryGame, ConservesItsStonesAndEnds) {
  const int total = stones(game.start()->position());
  for_random_moves([&](const Position&, const LegalMove&, const Sowing&, const Play& play) {
    RC_ASSERT(stones(play.position()) == total);
  });
}

TEST_P(EveryGame, StepsAddUpToThePosition) {
  for_random_moves([](const Position& before, const LegalMove&, const Sowing& sowing, const Play& play) {
    std::vector<int> counts = holes(before);
    int hand = 0;
    for (const Step& step : sowing.steps) {
      int& from = step.from == Step::hand ? hand : counts.at(step.from);
      RC_ASSERT(step.count > 0 && step.count <= from);
      from -= step.count;
      (step.to == Step::hand ? hand : counts.at(step.to)) += step.count;
    }
    RC_ASSERT(hand == 0);
    RC_ASSERT(counts == holes(play.position()));
  });
}

TEST_P(EveryGame, TheLastStoneLandsWhereForetold) {
  for_random_moves([](const Position&, const LegalMove& chosen, const Sowing& sowing, const Play&) {
    int landing = Step::hand;
    for (const Step& step : sowing.steps) landing = step.kind == Step::Kind::drop ? step.to : landing;
    RC_ASSERT(landing == chosen.landing);
  });
}

TEST_P(EveryGame, HasAPlaceForEachPit) {
  const Board& board = game.board();
  std::set<std::pair<int, int>> places;
  for (const Pit& pit : board.pits) {
    EXPECT_TRUE(pit.column >= 0 && pit.column < board.columns && pit.row >= 0 && pit.row < board.rows);
    EXPECT_EQ(pit.owner, pit.row < board.rows / 2 ? Seat::north : Seat::south);
    places.emplace(pit.row, pit.column);
  }
  EXPECT_EQ(places.size(), game.start()->position().pits.size());
}

TEST_P(EveryGame, MatchesTheOutsideGames) {
  std::ifstream file(vectors / (GetParam() + ".jsonl"));
  if (!file) GTEST_SKIP() << "No outside vectors beside this checkout.";
  int games_checked = 0;
  for (std::string line; std::getline(file, line); ++games_checked) {
    const Json record = Json::parse(line);
    const auto play = game.start();
    for (std::size_t ply = 0; ply < record["moves"].size(); ++ply) {
      SCOPED_TRACE("line " + std::to_string(games_checked + 1) + ", ply " + std::to_string(ply));
      std::istringstream listed(record["legal"][ply].get<std::string>());
      std::set<std::string> legal;
      for (const LegalMove& move : play->legal_moves()) legal.insert(move.move);
      ASSERT_EQ(legal, std::set<std::string>(std::istream_iterator<std::string>(listed), {}));
      ASSERT_TRUE(std::holds_alternative<Sowing>(play->sow(record["moves"][ply].get<std::string>())));
      const Position position = play->position();
      const Json& expected = record["after"][ply];
      ASSERT_EQ(Json(position.pits), expected["pits"]);
      ASSERT_EQ(Json::array({position.stores.south, position.stores.north}), expected["stores"]);
      ASSERT_EQ(position.turn ? Json(spell(*position.turn)) : Json(), expected["turn"]);
    }
    EXPECT_EQ(play->outcome() ? Json(spell(play->outcome()->result)) : Json(), record["result"]);
  }
  EXPECT_GT(games_checked, 0);
}

TEST_P(EveryGame, MatchesTheOutsideMoveCounts) {
  std::ifstream file(vectors / (game.board().rows == 2 ? "perft-two-row.json" : "perft-four-row.json"));
  if (!file) GTEST_SKIP() << "No outside vectors beside this checkout.";
  const std::vector<std::uint64_t> counts = Json::parse(file).at(GetParam());
  ASSERT_FALSE(counts.empty());
  int depth = 0;
  for (const std::uint64_t count : counts) EXPECT_EQ(game.perft(++depth), count);
}

std::vector<std::string> every_id() {
  std::vector<std::string> ids;
  for (const Game* game : games()) ids.emplace_back(game->id());
  return ids;
}

INSTANTIATE_TEST_SUITE_P(Games, EveryGame, ::testing::ValuesIn(every_id()));

}  // namespace
}  // namespace pitstone
