// The reason that is given for a move.
#include "server/bots/reasons.hpp"

#include "tests/engine/drawn.hpp"

namespace pitstone::testing {
namespace {

std::string why(std::string_view game, const std::string& position, const std::string& move) {
  const Game& rules = *find_game(game);
  const message::Reason reason = explain(rules, *rules.start_from(parse_position(position)), move).reason;
  return std::string(spell(reason.kind)) + " " + std::to_string(reason.stones);
}

TEST(Reasons, SayWhatTheMoveItselfDoes) {
  EXPECT_EQ(why("kalah", "0-0-0-0-0-3-1-1-1-1-1-1-20-19-S", "F"), "only 0");
  EXPECT_EQ(why("oware", "1-0-0-0-0-1-1-1-1-0-0-0-23-20-S", "F"), "wins 0");
  EXPECT_EQ(why("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "C"), "again 0");
  EXPECT_EQ(why("kalah", "1-0-0-0-0-4-2-2-2-2-5-2-14-14-S", "A"), "capture 6");
  EXPECT_EQ(why("oware", "1-0-0-0-0-2-1-2-4-4-4-4-13-13-S", "F"), "capture 5");
  EXPECT_EQ(why("togyzqumalaq", "0-0-0-0-0-0-0-1-4-0-0-2-0-0-0-0-0-5-75-75-S", "I"), "tuzdyq 3");
}

TEST(Reasons, SayWhatItChangesForTheNextTurn) {
  EXPECT_EQ(why("oware", "2-0-0-4-4-4-1-1-1-1-0-1-15-14-S", "A"), "defends 3");
  EXPECT_EQ(why("oware", "0-0-1-0-1-0-2-4-0-0-0-0-20-20-S", "E"), "threatens 3");
  EXPECT_EQ(why("kalah-standard", "1-1-1-1-3-2-6-1-1-1-1-2-14-13-S", "F"), "denies 0");
  EXPECT_EQ(why("kalah-standard", "1-4-1-1-1-2-1-1-1-1-1-2-16-15-S", "A"), "prepares 0");
  EXPECT_EQ(why("oware", "1-0-0-4-4-4-0-0-0-0-0-2-17-16-S", "D"), "safe 2");
  EXPECT_EQ(why("kalah-standard", "1-1-1-1-3-2-1-1-1-1-1-2-16-16-S", "F"), "stores 1");
  EXPECT_EQ(why("oware", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "A"), "quiet 0");
}

TEST(Reasons, AreGivenForEveryMoveOfEveryGameFromThePitThatItStartsAt) {
  for (const Game* game : games()) {
    std::mt19937 chance(5);
    const auto play = game->start();
    for (int ply = 0; ply < 30 && play->turn(); ++ply) {
      const std::string move = any_move(*play, chance);
      const message::ExplainedMove explained = explain(*game, *play, move);
      const Seat mover = *play->turn();
      EXPECT_EQ(game->board().pits.at(explained.start).owner, mover) << game->id() << ' ' << move;
      EXPECT_TRUE(move.starts_with(game->board().pits.at(explained.start).name)) << game->id() << ' ' << move;
      EXPECT_EQ(explained.entry.has_value(), game->board().choices);
      play->sow(move);
      if (explained.reason.kind == ReasonKind::again) {
        EXPECT_EQ(play->turn(), mover);
      }
    }
  }
}

}  // namespace
}  // namespace pitstone::testing
