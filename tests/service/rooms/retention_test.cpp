// How long games and names are kept.
#include "server/store/maintenance.hpp"
#include "tests/support/at_an_event.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

constexpr Millis a_month = 30 * 24h;

class RetentionPeriod : public AtAnEvent {
 protected:
  explicit RetentionPeriod(std::optional<Millis> time = a_month)
      : AtAnEvent({.messages_per_second = 0, .keep_for = time}) {}

  static void begin_game(Client& player) {
    player.create(R"("opponent":"local")");
    player.ask("sow", R"("ply":0,"move":"A")");
    player.ask("sow", R"("ply":1,"move":"a")");
  }

  void come_back_after(Millis time) {
    world.restart(time);
    world.pass(limits::sweep_interval + 1s);
  }

  std::int64_t people_called(const std::string& name) {
    return world.database.integer("SELECT count(*) FROM people WHERE name = ?", name);
  }

  CheckTotals stored() {
    return check(world.database, [](const std::string& problem) { ADD_FAILURE() << problem; });
  }
};

ALSO_ON_THREE_NODES(RetentionPeriod);

TEST_F(RetentionPeriod, WhatHasNotChangedForThatLongGoesWithThoseWhoHaveNothingElse) {
  open("", 2);
  host_does("start_round");
  play_out(1, 4);
  Client gone(world, "Gone");
  Client stays(world, "Stays");
  for (int table = 0; table < 120; ++table) begin_game(gone);
  begin_game(stays);

  come_back_after(a_month - 1h);
  EXPECT_EQ(stored().tables, 122);
  stays.come_back();
  // This move has not yet been copied to the journal when the month is up.
  ASSERT_EQ(stays.tries("sow", R"("ply":2,"move":"F")"), "sown");
  come_back_after(1h);

  EXPECT_EQ(stored().tables, 1);
  EXPECT_EQ(stored().events, 0);
  EXPECT_EQ(world.database.integer("SELECT count(*) FROM people"), 1);
  EXPECT_EQ(at(stays.come_back(), "ply"), "3");
  EXPECT_EQ(outcome(gone.come_back()), "no_such_table");
}

TEST_F(RetentionPeriod, AnEventStaysWhileOneOfItsGamesGoesOn) {
  open("", 2);
  host_does("start_round");
  const Json table = play_out(1, 4);
  Client& mover = guest(at(guest(1).ask("watch"), "you") == at(table, "position/turn") ? 1 : 2);
  world.restart(a_month - 1h);
  mover.come_back();
  ASSERT_EQ(mover.tries("sow", R"("ply":4,"move":")" + at(table, "legal/0") + "\""), "sown");
  world.database.run("UPDATE events SET changed_ms = 0");
  come_back_after(2h);
  EXPECT_EQ(stored().events, 1);
}

TEST_F(RetentionPeriod, ANewTableDoesNotInheritTheMovesOfAnErasedOne) {
  Client player(world, "Ama");
  begin_game(player);
  come_back_after(a_month);
  ASSERT_EQ(people_called("Ama"), 0);
  player.come_back();
  player.create(R"("opponent":"local")");
  come_back_after(0s);
  EXPECT_EQ(at(player.come_back(), "ply"), "0");
}

class DefaultRetention : public RetentionPeriod {
 protected:
  DefaultRetention() : RetentionPeriod(Settings{}.keep_for) {}
};

ALSO_ON_THREE_NODES(DefaultRetention);

TEST_F(DefaultRetention, EverythingThatWasPlayedStays) {
  Client player(world, "Ama");
  begin_game(player);
  come_back_after(120 * a_month);
  EXPECT_EQ(stored().tables, 1);
  EXPECT_EQ(people_called("Ama"), 1);
}

}  // namespace
}  // namespace pitstone::testing
