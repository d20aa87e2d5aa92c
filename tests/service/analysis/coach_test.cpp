// Who may ask the coach for help, and when a study ends.
#include "tests/support/client.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

using Coaching = AtATable;

constexpr const char* small = R"("position":"0-0-3-1-2-1-1-2-0-2-1-1-17-17-S")";
constexpr const char* teaching = R"("what":"teaching")";

// Asks about a position, and not about the client's table.
Json ask_about(Client& client, const std::string& type, const std::string& fields) {
  const std::string table = std::exchange(client.table, "");
  Json answer = client.ask(type, fields);
  client.table = table;
  return answer;
}

std::string small_kalah(const std::string& moves) { return R"("game":"kalah","moves":")" + moves + "\"," + small; }

ALSO_ON_THREE_NODES(Coaching);

TEST_F(Coaching, NobodyIsHelpedInALiveGameBetweenPeople) {
  sit_down(small);
  play("C");
  EXPECT_EQ(at(now(), "help"), "false");
  for (Client* client : {&south, &north, &watcher}) {
    for (const char* type : {"analyse", "review"}) {
      EXPECT_EQ(client->tries(type), "not_allowed/live_game");
      EXPECT_EQ(client->tries(type, R"("ply":0)"), "not_allowed/live_game");
      EXPECT_EQ(outcome(ask_about(*client, type, small_kalah("C"))), "not_allowed/live_game");
    }
    EXPECT_TRUE(client->heard("analysis").empty() && client->heard("review").empty());
  }
  Client second_tab(world);
  second_tab.hello_with(south.token);
  EXPECT_EQ(second_tab.tries("analyse", small_kalah("C")), "not_allowed/live_game");
  second_tab.table = south.table;
  EXPECT_EQ(second_tab.tries("analyse"), "not_allowed/not_subscribed");
}

TEST_F(Coaching, ATeachingGameNeedsBothPlayersAndOutlastsARestart) {
  sit_down(small);
  south.ask("offer", teaching);
  EXPECT_EQ(south.tries("analyse"), "not_allowed/live_game");
  const Json table = north.ask("accept", teaching);
  EXPECT_EQ(at(table, "help") + at(table, "notes/0/kind") + at(table, "offers"), "trueteaching[]");
  world.restart();
  for (Client* client : {&south, &north, &watcher}) {
    client->come_back();
    EXPECT_EQ(client->tries("analyse"), "study");
    EXPECT_EQ(at(client->last("analysis"), "done") + at(client->last("analysis"), "exact"), "truetrue");
  }
  south.ask("resign");
  south.ask("offer", R"("what":"rematch")");
  EXPECT_EQ(at(north.go_to(at(north.ask("accept", R"("what":"rematch")"), "rematch")), "help"), "false");
}

TEST_F(Coaching, AHintAgainstABotHasAReason) {
  south.create(std::string(R"("opponent":"bot",)") + small);
  const Json begun = south.ask("analyse", R"("brief":true)");
  const Json hint = south.last("analysis");
  EXPECT_EQ(hint["study"], begun["study"]);
  EXPECT_EQ(at(hint, "moves/0/move") + at(hint, "moves/0/start") + at(hint, "moves/0/reason/kind"), "F5again");
}

TEST_F(Coaching, AFinishedGameIsOpenToAllAtAnyMove) {
  sit_down(small);
  play_to_the_end();
  const Json table = now();
  ASSERT_EQ(watcher.tries("review"), "study");
  const Json review = watcher.last("review");
  EXPECT_EQ(at(review, "done") + at(review, "length"), "true" + at(table, "ply"));
  EXPECT_EQ(review["last"]["value"],
            table["position"]["stores"][0].get<int>() - table["position"]["stores"][1].get<int>());
  watcher.ask("analyse", R"("ply":1)");
  EXPECT_EQ(at(watcher.last("analysis"), "ply"), "1");
  EXPECT_EQ(watcher.tries("analyse"), "game_over");
  EXPECT_EQ(watcher.tries("analyse", R"("ply":999)"), "bad_request");
}

TEST_F(Coaching, ABadSubjectIsRefusedWithItsCause) {
  const Json refusal = south.ask("review", R"("game":"kalah","moves":"C F C")");
  EXPECT_EQ(at(refusal, "code"), "illegal_move");
  EXPECT_TRUE(at(refusal, "message").starts_with("Move 3 cannot be played."));
  EXPECT_EQ(south.tries("analyse", R"("game":"kalah","position":"1-2-3")"), "bad_request");
  EXPECT_EQ(south.tries("puzzle", R"("game":"bao-kiswahili")"), "not_allowed/no_puzzles");
  EXPECT_EQ(south.tries("puzzle", R"("game":"kalah","grade":4)"), "bad_request");
}

TEST_F(Coaching, AStudyEndsWhenItIsReplacedOrStoppedOrItsAskerLeaves) {
  world.search_stalled = true;
  south.ask("analyse", small_kalah(""));
  const Json kept = south.ask("analyse", small_kalah("C"));
  const Json stopped = south.ask("review", small_kalah("C"));
  north.ask("stop_study", R"("study":)" + at(kept, "study"));
  EXPECT_EQ(south.tries("stop_study", R"("study":)" + at(stopped, "study")), "ok");
  north.ask("review", small_kalah("C"));
  north.hang_up();

  int slices = 0;
  for (; world.search_worker.work_one(); ++slices) world.search_worker.report_one();
  EXPECT_EQ(slices, 2) << "The first had already begun.";
  ASSERT_EQ(south.heard("analysis").size(), 1U);
  EXPECT_EQ(south.last("analysis")["study"], kept["study"]);
  EXPECT_TRUE(south.heard("review").empty() && north.heard("review").empty());
}

TEST_F(Coaching, PeoplePlayOnWhileEveryThinkerIsBusy) {
  world.search_stalled = true;
  watcher.ask("review", small_kalah("C"));
  sit_down();
  play("CFa");
  EXPECT_EQ(history(), "CFa");
}

TEST_F(Coaching, EachDayHasItsPuzzle) {
  const auto puzzle = [&](const std::string& fields) {
    south.ask("puzzle", R"("game":"kalah","grade":1)" + fields);
    return at(south.last("puzzle"), "position");
  };
  const auto today = std::chrono::duration_cast<std::chrono::days>(world.clock.wall()).count();
  EXPECT_EQ(puzzle(""), puzzle(R"(,"day":)" + std::to_string(today)));
  EXPECT_NE(puzzle(""), puzzle(R"(,"number":5)"));
  south.ask("puzzle", R"("game":"kalah","day":4)");
  EXPECT_EQ(at(south.last("puzzle"), "grade"), "1") << "That was a Monday.";
}

class CoachingWithLimits : public AtATable {
 protected:
  CoachingWithLimits() : AtATable({.messages_per_second = 1000}) {}
};

TEST_F(CoachingWithLimits, AConnectionThatAsksTooOftenMustWait) {
  world.search_stalled = true;
  for (int count = 0; count < limits::studies_per_connection.burst; ++count) {
    ASSERT_EQ(south.tries("analyse", small_kalah("")), "study");
  }
  EXPECT_EQ(south.tries("analyse", small_kalah("")), "rate_limited/studies");
  EXPECT_EQ(north.tries("analyse", small_kalah("")), "study");
  world.pass(1s);
  EXPECT_EQ(south.tries("analyse", small_kalah("")), "study");
}

}  // namespace
}  // namespace pitstone::testing
