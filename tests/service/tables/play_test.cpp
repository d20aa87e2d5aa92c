// Sitting down and sowing, and what becomes of a move when the disk or the process fails.
#include <set>

#include "server/service/runtime/crypto.hpp"
#include "server/service/runtime/random_codes.hpp"
#include "tests/support/client.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

using Playing = AtATable;

ALSO_ON_THREE_NODES(Playing);

TEST_F(Playing, EveryoneHearsEachMoveOnceAndEndsAlike) {
  sit_down();
  play_to_the_end();
  const Json end = now();
  EXPECT_EQ(at(end, "reason"), "row_empty");
  EXPECT_EQ(at(end, "legal"), "[]");
  for (const Client* client : {&south, &north, &watcher}) {
    EXPECT_EQ(client->heard("sown").size(), end["history"].size());
    EXPECT_EQ(at(client->last("sown"), "position"), at(end, "position"));
    EXPECT_EQ(at(client->last("sown"), "result"), at(end, "result"));
  }
}

TEST_F(Playing, ASownTellsTheWholeMove) {
  sit_down();
  const Json sown = sow('C');
  EXPECT_EQ(at(sown, "steps"), R"([{"count":4,"from":2,"kind":"lift"},{"into":[3,4,5,12],"kind":"drop"}])");
  EXPECT_EQ(at(sown, "again"), "true");
  EXPECT_EQ(at(sown, "landings"), R"({"A":4,"B":5,"D":7,"E":8,"F":9})");
  EXPECT_EQ(at(now(), "history/0/steps"), at(sown, "steps"));
}

TEST_F(Playing, NobodyHearsOfAMoveBeforeItIsStored) {
  ONLY_ON_ONE_NODE("It counts or fails the commits of one node.");
  sit_down();
  const int id = south.post("sow", R"("ply":0,"move":"A")");
  world.disk_stalled = true;
  EXPECT_EQ(at(now(), "ply"), "0");
  EXPECT_EQ(south.tries("ping"), "pong");
  EXPECT_TRUE(south.heard("sown").empty() && north.heard("sown").empty());
  world.disk_stalled = false;
  world.settle();
  EXPECT_EQ(outcome(south.answer_to(id)), "sown");
}

TEST_F(Playing, RequestsSentTogetherTakeEffectInOrderEvenIfTheSenderHangsUp) {
  sit_down();
  south.post("sow", R"("ply":0,"move":"C")");
  south.post("sow", R"("ply":1,"move":"F")");
  south.hang_up();
  world.settle();
  EXPECT_EQ(history(), "CF");
}

TEST_F(Playing, ChangesThatWaitShareOneCommit) {
  ONLY_ON_ONE_NODE("It counts or fails the commits of one node.");
  const int before = world.store.batches;
  for (Client* client : {&south, &north, &watcher}) client->post("create", R"("game":"kalah")");
  world.settle();
  EXPECT_EQ(world.store.batches - before, 2);
}

TEST_F(Playing, AMoveThatArrivesTwiceCountsOnceThoughItsPitIsLegalAgain) {
  sit_down();
  // Plays on until North's pit f holds 14, whose lap refills it and earns another turn.
  SeededRandom chance(4);
  std::string moves;
  for (auto trial = games().front()->start(); trial->turn() != Seat::north || trial->position().pits[11] != 14;) {
    if (!trial->turn()) {
      trial = games().front()->start();
      moves.clear();
    }
    const auto legal = trial->legal_moves();
    moves += std::get<Sowing>(trial->sow(legal[chance.engine() % legal.size()].move)).move;
  }
  play(moves);

  const std::string request = R"("move":"f","ply":)" + std::to_string(moves.size());
  const int first = north.post("sow", request);
  Json again = north.ask("sow", request);
  Json original = north.answer_to(first);
  original.erase("re");
  again.erase("re");
  EXPECT_EQ(again, original);
  EXPECT_EQ(history(), moves + "f");
  EXPECT_EQ(at(now(), "position/turn"), "north");
  EXPECT_EQ(at(now(), "position/pits/11"), "1");
  EXPECT_EQ(south.heard("sown").size(), moves.size() + 1);

  play_to_the_end();
  const Json end = now();
  again = north.ask("sow", request);
  again.erase("re");
  EXPECT_EQ(again, original);
  EXPECT_EQ(at(now(), "seq"), at(end, "seq"));
}

TEST_F(Playing, ARefusedSowChangesNothing) {
  south.create();
  EXPECT_EQ(south.tries("sow", R"("ply":9,"move":"x")"), "not_started");
  sit_down();
  play("C");
  const std::string seq = at(now(), "seq");
  EXPECT_EQ(watcher.tries("sow", R"("ply":1,"move":"A","takebacks":9)"), "not_seated");
  EXPECT_EQ(south.tries("sow", R"("ply":0,"move":"C","takebacks":1)"), "stale_ply");
  EXPECT_EQ(south.tries("sow", R"("ply":0,"move":"A")"), "stale_ply");
  EXPECT_EQ(north.tries("sow", R"("ply":0,"move":"C")"), "stale_ply");
  EXPECT_EQ(north.tries("sow", R"("ply":1,"move":"x")"), "not_your_turn");
  EXPECT_EQ(south.tries("sow", R"("ply":1,"move":"C")"), "illegal_move/empty_pit");
  EXPECT_EQ(south.tries("sow", R"("ply":1,"move":"a")"), "illegal_move/not_your_pit");
  EXPECT_EQ(at(now(), "seq"), seq);
  play_to_the_end();
  EXPECT_EQ(south.tries("sow", R"("ply":999,"move":"A")"), "game_over");
}

TEST_F(Playing, ASeatIsHeldByItsSecretNeverByItsName) {
  Client blank(world, "   ");
  Client also_blank(world, "");
  blank.create();
  EXPECT_EQ(at(watcher.go_to(blank.table), "you"), "null");
  EXPECT_EQ(at(now(), "seats/north"), "null");
  EXPECT_EQ(at(north.go_to(blank.table, "join"), "you"), "north");
  blank.hang_up();
  EXPECT_EQ(at(also_blank.go_to(blank.table, "join"), "you"), "null");
  EXPECT_EQ(also_blank.tries("sow", R"("ply":0,"move":"A")"), "not_seated");
  EXPECT_EQ(at(blank.come_back(), "you"), "south");
}

TEST_F(Playing, OfTwoWhoReachForOneSeatTheSecondWatches) {
  south.create(R"("seat":"north")");
  north.table = watcher.table = south.table;
  const int first = north.post("join");
  EXPECT_EQ(at(watcher.ask("join"), "you"), "null");
  EXPECT_EQ(at(north.answer_to(first), "you"), "south");
  EXPECT_EQ(at(south.last("table"), "status"), "playing");
}

TEST_F(Playing, OnePersonHasBothSeatsOfALocalTable) {
  EXPECT_EQ(at(south.create(R"("opponent":"local")"), "you"), "both");
  EXPECT_EQ(at(watcher.go_to(south.table, "join"), "you"), "null");
  play("Aa");
  EXPECT_EQ(at(now(), "presence/watching"), "1");
}

TEST_F(Playing, ARandomSeatCanBeEither) {
  std::set<std::string> seats;
  for (int table = 0; table < 20; ++table) seats.insert(at(south.create(R"("seat":"random")"), "you"));
  EXPECT_EQ(seats, (std::set<std::string>{"north", "south"}));
}

TEST_F(Playing, AGameSurvivesARestartAndWeeksOfRest) {
  sit_down();
  play("CFb");
  world.restart(24h * 60);
  world.pass(limits::sweep_interval + 1s);
  for (Client* client : {&south, &north, &watcher}) EXPECT_EQ(at(client->come_back(), "seats/south/name"), "Ama");
  play("a");
  EXPECT_EQ(history(), "CFba");
}

TEST_F(Playing, AnIdleTableLeavesMemoryAndComesBack) {
  sit_down();
  play("A");
  for (Client* client : {&south, &north, &watcher}) client->ask("leave");
  world.pass(limits::idle_room + 2s);
  const int reads = world.store.reads;
  EXPECT_EQ(history(), "A");
  EXPECT_EQ(history(), "A");
  EXPECT_EQ(world.store.reads, reads + 1);
}

TEST_F(Playing, AFailedCommitRefusesTheMoveWhileWatchingGoesOn) {
  ONLY_ON_ONE_NODE("It counts or fails the commits of one node.");
  sit_down();
  world.store.commits = FaultyStore::Commits::fail;
  EXPECT_EQ(outcome(sow('A')), "unavailable");
  EXPECT_FALSE(world.service().ready());
  EXPECT_EQ(history(), "");
  world.store.commits = FaultyStore::Commits::succeed;
  world.pass(limits::housekeeping_interval);
  EXPECT_TRUE(world.service().ready());
  play("A");
}

TEST_F(Playing, AMoveStoredByACommitThatSeemedToFailIsFoundAndTold) {
  ONLY_ON_ONE_NODE("It counts or fails the commits of one node.");
  sit_down();
  world.store.commits = FaultyStore::Commits::fail_after_storing;
  EXPECT_EQ(outcome(sow('A')), "unavailable");
  world.store.commits = FaultyStore::Commits::succeed;
  world.pass(2 * limits::housekeeping_interval);
  EXPECT_EQ(at(north.last("table"), "ply"), "1");
  EXPECT_EQ(south.tries("sow", R"("ply":0,"move":"A")"), "sown");
  EXPECT_EQ(history(), "A");
}

TEST_F(Playing, ChangesThatAreHeldShareOneCommitAndNobodyHearsBeforeIt) {
  ONLY_ON_ONE_NODE("It counts or fails the commits of one node.");
  sit_down();
  const int batches = world.store.batches;
  world.service().hold_commits(true);
  const int move = south.post("sow", R"("ply":0,"move":"A")");
  world.settle();
  const int creation = watcher.post("create", R"("game":"kalah")");
  world.settle();
  EXPECT_TRUE(south.answer_to(move).is_null() && north.heard("sown").empty());

  world.service().hold_commits(false);
  EXPECT_TRUE(world.service().awaits_store());
  world.settle();
  EXPECT_EQ(outcome(south.answer_to(move)), "sown");
  EXPECT_EQ(outcome(watcher.answer_to(creation)), "table");
  EXPECT_EQ(world.store.batches, batches + 1);
}

TEST_F(Playing, ACrowdWaitsItsTurnAndThePlayersDoNot) {
  struct Crowd final : ClientLink {
    std::size_t kept_waiting = 0;
    void send(Frame /*frame*/) override {}
    void send_paced(Frame /*frame*/) override { ++kept_waiting; }
    void close_for_flooding() override {}
  } crowd;
  std::vector<std::shared_ptr<Session>> sessions;
  const auto arrive = [&](const std::string& hello) {
    sessions.push_back(world.service().connect(crowd));
    world.service().receive(sessions.back(), R"({"type":"hello","protocol":1)" + hello + "}");
    world.service().receive(sessions.back(), R"({"type":"watch","table":")" + south.table + "\"}");
  };
  sit_down();
  arrive("");
  play("A");
  EXPECT_EQ(crowd.kept_waiting, 0U);
  for (std::size_t count = 1; count < limits::watchers_told_at_once; ++count) arrive("");
  arrive(R"(,"token":")" + south.token + "\"");
  play("a");
  EXPECT_EQ(crowd.kept_waiting, limits::watchers_told_at_once);
  world.restart();
}

TEST_F(Playing, ADamagedJournalSpoilsOnlyItsOwnTable) {
  sit_down();
  play("Aa");
  world.database.script(R"(UPDATE journal SET fact = '{"is":"moved","move":"a"}' WHERE seq = 4)");
  world.restart();
  EXPECT_EQ(outcome(south.come_back()), "unavailable/damaged");
  EXPECT_EQ(outcome(south.create()), "table");
}

TEST_F(Playing, ACodeThatIsTakenIsDrawnAgain) {
  const auto before = world.random.engine;
  south.create();
  world.random.engine = before;
  EXPECT_EQ(at(north.create(), "seats/south/name"), "Bo");
  EXPECT_NE(north.table, south.table);
  EXPECT_EQ(at(watcher.go_to(south.table), "seats/south/name"), "Ama");
}

TEST(TableCodes, CannotSpellWords) {
  SeededRandom random(17);
  std::set<std::string> codes;
  for (int count = 0; count < 5000; ++count) {
    std::string shape = *codes.insert(fresh_code(random)).first;
    ASSERT_EQ(shape.size(), 7U);
    ASSERT_EQ(shape.find_first_of("AEIOUY01348"), std::string::npos) << shape;
    for (char& symbol : shape) symbol = symbol >= 'A' ? 'L' : '9';
    ASSERT_EQ(shape.find("LLL"), std::string::npos);
  }
  EXPECT_GT(codes.size(), 4990U);
}

}  // namespace
}  // namespace pitstone::testing
