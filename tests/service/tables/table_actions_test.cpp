// What players can do at a table besides sowing: resigning, offers, rematches and talk.
#include "tests/support/client.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

using TableActions = AtATable;

constexpr const char* draw = R"("what":"draw")";
constexpr const char* takeback = R"("what":"takeback")";
constexpr const char* rematch = R"("what":"rematch")";

std::string ending(const Json& table) { return at(table, "result") + " " + at(table, "reason"); }

ALSO_ON_THREE_NODES(TableActions);

TEST_F(TableActions, OnlyPlayersMayUseThem) {
  sit_down();
  play("Aa");
  for (const char* type : {"abort", "resign", "offer", "accept", "decline", "claim", "carry_seat", "invite_back",
                           "reclaim", "set_listed", "say"}) {
    EXPECT_EQ(watcher.tries(type, R"("what":"draw","listed":true,"text":"hi")"), "not_seated") << type;
  }
}

TEST_F(TableActions, ResigningEndsTheGameForEveryone) {
  sit_down();
  north.ask("resign");
  const Json table = watcher.last("table");
  EXPECT_EQ(ending(table), "south resigned");
  EXPECT_EQ(at(table, "position/turn") + at(table, "legal"), "null[]");
  EXPECT_EQ(south.tries("resign"), "game_over");
}

TEST_F(TableActions, AGameCanBeCalledOffUntilEachHasMoved) {
  sit_down();
  play("CF");
  EXPECT_EQ(ending(north.ask("abort")), "null aborted");
  sit_down();
  play("Aa");
  EXPECT_EQ(south.tries("abort"), "not_allowed/too_late");
  EXPECT_EQ(south.tries("claim"), "not_allowed/not_this_table");
}

TEST_F(TableActions, NobodySitsDownAtATableThatWasCalledOff) {
  south.create();
  EXPECT_EQ(south.tries("resign"), "not_started");
  south.ask("abort");
  EXPECT_EQ(at(north.go_to(south.table, "join"), "you"), "null");
  EXPECT_EQ(south.tries("offer", rematch), "not_started");
}

TEST_F(TableActions, ADrawNeedsBothPlayers) {
  sit_down();
  EXPECT_EQ(north.tries("accept", draw), "not_allowed/no_offer");
  south.ask("offer", draw);
  EXPECT_EQ(at(north.last("table"), "offers"), R"([{"by":"south","what":"draw"}])");
  EXPECT_EQ(south.tries("accept", draw), "not_allowed/no_offer");
  EXPECT_EQ(at(south.ask("offer", draw), "status"), "playing");
  EXPECT_EQ(ending(north.ask("offer", draw)), "draw agreed");
}

TEST_F(TableActions, ADrawOfferStandsUntilTheOtherMoves) {
  sit_down();
  south.ask("offer", draw);
  EXPECT_EQ(at(sow('A'), "offers/0/by"), "south");
  EXPECT_EQ(at(sow('a'), "offers"), "[]");
  EXPECT_EQ(north.tries("accept", draw), "not_allowed/no_offer");
}

TEST_F(TableActions, ADeclinedOfferCannotBeRepeatedUntilTheNextMove) {
  sit_down();
  south.ask("offer", draw);
  EXPECT_EQ(at(north.ask("decline", draw), "offers"), "[]");
  EXPECT_EQ(south.tries("offer", draw), "not_allowed/already_offered");
  play("A");
  EXPECT_EQ(south.tries("offer", draw), "table");
}

TEST_F(TableActions, ATakebackUndoesAWholeTurnAndWhatFollowed) {
  sit_down();
  EXPECT_EQ(south.tries("offer", takeback), "not_allowed/nothing_to_take_back");
  play("AaBCf");
  south.ask("offer", takeback);
  EXPECT_EQ(north.tries("offer", takeback), "not_allowed/already_offered");
  const Json table = north.ask("accept", takeback);
  EXPECT_EQ(history(), "Aa");
  EXPECT_EQ(at(table, "takebacks"), "1");
  EXPECT_EQ(at(table, "notes"), R"([{"kind":"takeback","ply":2,"seat":"south"}])");

  EXPECT_EQ(south.tries("sow", R"("ply":2,"move":"B")"), "stale_ply") << "A late copy must not redo the move.";
  EXPECT_EQ(south.tries("sow", R"("ply":0,"move":"A","takebacks":1)"), "stale_ply");
  play("D");
  world.restart();
  watcher.come_back();
  EXPECT_EQ(history(), "AaD");
}

TEST_F(TableActions, AMoveEndsARequestForATakeback) {
  sit_down();
  play("A");
  south.ask("offer", takeback);
  play("a");
  EXPECT_EQ(north.tries("accept", takeback), "not_allowed/no_offer");
}

TEST_F(TableActions, AtALocalTableOffersTakeEffectAtOnce) {
  south.create(R"("opponent":"local")");
  watcher.go_to(south.table);
  play("CFa");
  south.ask("offer", takeback);
  EXPECT_EQ(history(), "CF");
  EXPECT_EQ(ending(south.ask("resign")), "south resigned");
  EXPECT_EQ(at(south.go_to(at(south.ask("offer", rematch), "rematch")), "you"), "both");
}

TEST_F(TableActions, ARematchSwapsSeatsKeepsScoreAndShowsWatchersTheWay) {
  sit_down(R"("clock":{"initial_ms":60000,"increment_ms":0})");
  EXPECT_EQ(south.tries("offer", rematch), "not_allowed/too_early");
  north.ask("resign");
  north.ask("offer", rematch);
  south.ask("accept", rematch);
  const std::string next = at(watcher.last("table"), "rematch");
  EXPECT_EQ(at(south.ask("accept", rematch), "rematch"), next) << "Accepting twice makes one table.";

  const Json table = south.go_to(next);
  EXPECT_EQ(at(table, "you") + " " + at(table, "status") + " " + at(table, "clock/initial_ms"), "north playing 60000");
  EXPECT_EQ(at(table, "series"), R"({"draws":0,"north":1,"south":0})");
  north.go_to(next, "offer", draw);
  EXPECT_EQ(at(south.ask("accept", draw), "series"), R"({"draws":1,"north":1,"south":0})");
  south.ask("offer", rematch);
  EXPECT_EQ(at(watcher.go_to(at(north.ask("offer", rematch), "rematch")), "series"),
            R"({"draws":1,"north":0,"south":1})");
}

TEST_F(TableActions, ARematchIsStoredWholeOrNotAtAll) {
  ONLY_ON_ONE_NODE("It counts or fails the commits of one node.");
  sit_down();
  north.ask("resign");
  north.ask("offer", rematch);
  world.store.commits = FaultyStore::Commits::fail;
  EXPECT_EQ(south.tries("accept", rematch), "unavailable");
  EXPECT_EQ(at(now(), "rematch"), "null");
  world.store.commits = FaultyStore::Commits::succeed;
  south.ask("accept", rematch);
  EXPECT_EQ(world.database.integer("SELECT count(*) FROM rooms"), 2);
}

TEST_F(TableActions, ReactionsReachEveryoneAndMessagesOnlyThePlayers) {
  sit_down();
  watcher.ask("react", R"("reaction":"nice_move")");
  EXPECT_EQ(at(south.last("talk"), "from") + " " + at(south.last("talk"), "reaction"), "null nice_move");
  south.ask("say", R"("text":" <b>well</b>\nplayed ")");
  EXPECT_EQ(at(north.last("talk"), "text"), "<b>well</b> played");
  EXPECT_EQ(watcher.heard("talk").size(), 1U);
  watcher.ask("leave");
  EXPECT_EQ(watcher.tries("react", R"("reaction":"oops")"), "not_allowed/not_subscribed");
}

}  // namespace
}  // namespace pitstone::testing
