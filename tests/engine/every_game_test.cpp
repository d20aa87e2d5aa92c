// What must hold for every registered game: properties of random play, and outside vectors where they are to hand.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <pitstone/game.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

#include "protocol/records/record.hpp"
#include "tests/engine/drawn.hpp"

namespace pitstone {
namespace {

using Json = nlohmann::json;

class EveryGame : public ::testing::TestWithParam<std::string> {
 protected:
  const Game& game = *find_game(GetParam());
  const std::filesystem::path vectors = std::filesystem::path(PITSTONE_SOURCE_DIR) / ".." / "shared" / "vectors";
};

unsigned games_to_play(unsigned usual) {
  const char* wanted = std::getenv("PITSTONE_RANDOM_GAMES");
  return wanted != nullptr ? static_cast<unsigned>(std::stoul(wanted)) : usual;
}

std::vector<int> holes(const Position& position) {
  std::vector<int> counts = position.pits;
  counts.insert(counts.end(), {position.stores.south, position.stores.north});
  return counts;
}

// Empty if a step moves stones that are not there, or some stay in the hand.
std::vector<int> holes_after(const Position& before, const std::vector<Step>& steps) {
  std::vector<int> counts = holes(before);
  int hand = 0;
  for (const Step& step : steps) {
    int& from = step.from == Step::hand ? hand : counts.at(step.from);
    if (step.count <= 0 || step.count > from) return {};
    from -= step.count;
    (step.to == Step::hand ? hand : counts.at(step.to)) += step.count;
  }
  return hand == 0 ? counts : std::vector<int>();
}

int landing_of(const Sowing& sowing) {
  return std::ranges::find(sowing.steps.rbegin(), sowing.steps.rend(), Step::Kind::drop, &Step::kind)->to;
}

TEST_P(EveryGame, ConservesItsStonesEndsAndSurvivesItsRecord) {
  const int total = count_stones(game.start()->position());
  for (unsigned seed = 1; seed <= games_to_play(25); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    std::mt19937 chance(seed);
    const auto play = game.start();
    GameRecord record{.game = &game, .start = play->position()};
    while (play->turn()) {
      ASSERT_LT(record.moves.size(), 4000U);
      const Position before = play->position();
      const auto sowing = std::get<Sowing>(play->sow(testing::any_move(*play, chance)));
      ASSERT_EQ(holes_after(before, sowing.steps), holes(play->position()));
      ASSERT_EQ(count_stones(play->position()), total);
      record.moves.push_back(sowing.move);
    }
    ASSERT_TRUE(play->legal_moves().empty());
    record.result = play->outcome().value().result;
    record.reason = play->outcome().value().reason;

    const std::vector<GameRecord> read = read_records(record_text(record));
    ASSERT_EQ(read.size(), 1U);
    ASSERT_EQ(std::tie(read[0].game, read[0].start, read[0].moves, read[0].result, read[0].reason),
              std::tie(record.game, record.start, record.moves, record.result, record.reason));
    for (const RecordNote& note : read[0].notes) ASSERT_EQ(note.kind, RecordNote::Kind::swept);
  }
}

// Takes every choice, but only the first of the many ways to make extra takes.
void follow_choices(const Play& play, const std::string& begun, std::set<std::string>& reached) {
  const auto preview = std::get<Preview>(play.preview(begun));
  if (preview.choices.empty()) reached.insert(preview.move);
  ASSERT_FALSE(holes_after(play.position(), preview.steps).empty());
  for (const Choice& choice : preview.choices) {
    if (choice.landing) {
      ASSERT_EQ(landing_of(std::get<Sowing>(play.clone()->sow(choice.move))), choice.landing);
      reached.insert(choice.move);
    } else {
      follow_choices(play, choice.move, reached);
    }
    if (choice.kind == Choice::Kind::take) break;
  }
}

TEST_P(EveryGame, TappingReachesExactlyTheLegalMovesWhichLandWhereForetold) {
  std::mt19937 chance(48);
  auto play = game.start();
  for (int ply = 0; ply < 150; ++ply) {
    std::set<std::string> reached;
    for (const Pit& pit : game.board().pits) {
      if (std::holds_alternative<Preview>(play->preview(pit.name))) follow_choices(*play, pit.name, reached);
    }
    const std::vector<LegalMove> legal = play->legal_moves();
    ASSERT_EQ(reached.size(), legal.size());
    for (const LegalMove& move : legal) {
      const auto whole = reached.contains(move.move) ? reached.find(move.move) : reached.lower_bound(move.move + 'x');
      ASSERT_TRUE(whole != reached.end() && whole->starts_with(move.move));
      ASSERT_TRUE(move.move.starts_with(game.board().pits[move.start].name));
      ASSERT_EQ(landing_of(std::get<Sowing>(play->clone()->sow(*whole))), move.landing);
    }
    play->sow(testing::any_move(*play, chance));
    if (!play->turn()) play = game.start();
  }
}

TEST_P(EveryGame, PlaysOnTheSameFromAPositionInText) {
  std::mt19937 chance(7);
  auto play = game.start();
  for (int ply = 0; ply < 300; ++ply) {
    const auto resumed = game.start_from(parse_position(position_text(play->position())));
    ASSERT_EQ(resumed->position(), play->position());
    const std::string move = testing::any_move(*play, chance);
    play->sow(move);
    resumed->sow(move);
    if (!play->turn()) {
      play = game.start();
      continue;
    }
    ASSERT_EQ(resumed->position(), play->position());
  }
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
  std::ifstream file(vectors /
                     (GetParam().find("-6x") != std::string::npos ? "kalah-stones.jsonl" : GetParam() + ".jsonl"));
  if (!file) GTEST_SKIP() << "No outside vectors beside this checkout.";
  int lines = 0;
  int games_checked = 0;
  for (std::string line; std::getline(file, line); ++lines) {
    const Json record = Json::parse(line);
    if (record["game"] != GetParam()) continue;
    ++games_checked;
    std::istringstream sheet(record.value("sheet", ""));
    const auto play = game.start();
    for (std::size_t ply = 0; ply < record["moves"].size(); ++ply) {
      SCOPED_TRACE("line " + std::to_string(lines + 1) + ", ply " + std::to_string(ply));
      std::istringstream listed(record["legal"][ply].get<std::string>());
      std::set<std::string> legal;
      for (const LegalMove& move : play->legal_moves()) legal.insert(move.move);
      ASSERT_EQ(legal, std::set<std::string>(std::istream_iterator<std::string>(listed), {}));
      const auto attempt = play->sow(record["moves"][ply].get<std::string>());
      ASSERT_TRUE(std::holds_alternative<Sowing>(attempt));
      std::string noted;
      sheet >> noted;
      ASSERT_EQ(std::get<Sowing>(attempt).sheet, noted);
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
  Json all = Json::object();
  for (const char* name : {"perft-two-row.json", "perft-four-row.json", "perft-more.json"}) {
    if (std::ifstream file(vectors / name); file) all.update(Json::parse(file));
  }
  if (!all.contains(GetParam())) GTEST_SKIP() << "There are no outside counts for this game beside this checkout.";
  const std::vector<std::uint64_t> counts = all.at(GetParam());
  ASSERT_FALSE(counts.empty());
  int depth = 0;
  for (const std::uint64_t count : counts) {
    // The deepest would take minutes under the sanitizers. The optimised binary's tests have them all.
    if (count >= 100'000) break;
    EXPECT_EQ(game.perft(++depth), count);
  }
}

std::vector<std::string> every_id() {
  std::vector<std::string> ids;
  for (const Game* game : games()) ids.emplace_back(game->id());
  return ids;
}

INSTANTIATE_TEST_SUITE_P(Games, EveryGame, ::testing::ValuesIn(every_id()));

}  // namespace
}  // namespace pitstone
