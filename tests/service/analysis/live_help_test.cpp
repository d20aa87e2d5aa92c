// Nobody who plays in a live game, or has just watched it, can get the coach's help with it by any route.
#include "tests/support/client.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

constexpr const char* refused = "not_allowed/live_game";

class LiveHelp : public AtATable {
 protected:
  static constexpr std::string_view live_moves = "AbDaEcF";

  LiveHelp() {
    world.search_stalled = true;
    sit_down();
    play(std::string(live_moves));
  }

  static std::string line(std::string_view pits) {
    std::string moves;
    for (const char pit : pits) moves += {pit, ' '};
    return R"("game":"kalah","moves":")" + moves + "\"";
  }

  static std::string position_after(std::string_view pits) {
    const auto play = find_game("kalah")->start();
    for (const char pit : pits) play->sow(std::string(1, pit));
    return R"("position":")" + position_text(play->position()) + "\"";
  }

  // From a tab that is at no table.
  std::string tries_elsewhere(const Client& person, const std::string& type, const std::string& fields) {
    Client tab(world);
    tab.hello_with(person.token);
    return tab.tries(type, fields);
  }
};

ALSO_ON_THREE_NODES(LiveHelp);

TEST_F(LiveHelp, APlayerGetsNoneEvenAfterLeavingAndARestart) {
  south.hang_up();
  world.restart(1h);
  const std::string next_move = std::string(live_moves) + "a";
  for (const char* type : {"analyse", "review"}) {
    for (const std::string_view pits :
         {live_moves, live_moves.substr(0, limits::open_plies), std::string_view(next_move)}) {
      EXPECT_EQ(tries_elsewhere(south, type, line(pits)), refused) << type << " " << pits;
      EXPECT_EQ(tries_elsewhere(south, type, R"("game":"kalah-standard",)" + position_after(pits)), refused);
    }
    EXPECT_EQ(tries_elsewhere(south, type, line(next_move + "A")), refused);
    EXPECT_EQ(tries_elsewhere(south, type, line(live_moves.substr(0, limits::open_plies - 1))), "study");
    EXPECT_EQ(tries_elsewhere(south, type, line("AbDaEcAa")), "study");
  }
}

TEST_F(LiveHelp, AWatcherGetsNoneForTenMinutesAndAStrangerIsNotRefused) {
  watcher.hang_up();
  world.settle();
  world.clock.elapsed += limits::watcher_wait - 1ms;
  for (std::size_t node = 0; node < world.nodes.size(); ++node) {
    EXPECT_EQ(tries_elsewhere(watcher, "analyse", line(live_moves)), refused);
  }
  world.clock.elapsed += 1ms;
  EXPECT_EQ(tries_elsewhere(watcher, "analyse", line(live_moves)), "study");
  EXPECT_EQ(Client(world, "").tries("analyse", line(live_moves)), "study");
}

TEST_F(LiveHelp, NoTableStartsFromItsPosition) {
  for (const std::string opponent : {"bot", "local", "friend"}) {
    const std::string fields = R"("game":"kalah","opponent":")" + opponent + "\"," + position_after(live_moves);
    EXPECT_EQ(tries_elsewhere(north, "create", fields), refused);
    EXPECT_EQ(tries_elsewhere(watcher, "create", fields), refused);
  }
}

TEST_F(LiveHelp, ABotCannotBeLedToItsPositionNorAHintAskedThere) {
  Client against_bot(world);
  against_bot.hello_with(north.token);
  ASSERT_EQ(outcome(against_bot.create(R"("opponent":"bot",)" + position_after("AbDaEcAa"))), "table");
  EXPECT_EQ(against_bot.tries("analyse"), "study");

  Client alone(world);
  alone.hello_with(north.token);
  alone.create(R"("opponent":"local")");
  alone.ask("offer", R"("what":"teaching")");
  for (std::size_t ply = 0; ply < live_moves.size(); ++ply) {
    alone.ask("sow", R"("ply":)" + std::to_string(ply) + R"(,"move":")" + live_moves[ply] + "\"");
  }
  EXPECT_EQ(alone.tries("analyse"), refused);

  // The bot's table is made first, from a position that the live game has yet to reach.
  const std::string later = std::string(live_moves) + "aA";
  ASSERT_EQ(outcome(against_bot.create(R"("opponent":"bot","seat":"north",)" + position_after(later))), "table");
  play("aAc");
  EXPECT_EQ(against_bot.tries("sow", R"("ply":0,"move":"c")"), refused);
  EXPECT_EQ(against_bot.tries("sow", R"("ply":0,"move":"d")"), "sown");
}

TEST_F(LiveHelp, ItEndsWithTheGameOrWithTeaching) {
  south.ask("offer", R"("what":"teaching")");
  north.ask("accept", R"("what":"teaching")");
  EXPECT_EQ(tries_elsewhere(watcher, "review", line(live_moves)), "study");

  sit_down();
  play(std::string(live_moves));
  EXPECT_EQ(tries_elsewhere(south, "review", line(live_moves)), refused);
  south.ask("resign");
  EXPECT_EQ(tries_elsewhere(south, "review", line(live_moves)), "study");
}

}  // namespace
}  // namespace pitstone::testing
