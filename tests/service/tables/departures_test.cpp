// Nobody is left waiting for someone who has gone.
#include "tests/support/client.hpp"

namespace pitstone::testing {
namespace {

using Departures = AtATable;

constexpr const char* a_clock = R"("clock":{"initial_ms":600000,"increment_ms":0})";
constexpr const char* a_rematch = R"("what":"rematch")";

TEST_F(Departures, AGameIsCalledOffWhenAStrangerLeavesBeforeBothHaveMoved) {
  sit_down(R"("opponent":"anyone")");
  play("A");
  north.hang_up();
  world.pass(limits::stranger_wait - 2s);
  north.come_back();
  north.hang_up();
  world.pass(limits::stranger_wait - 2s);
  EXPECT_EQ(at(now(), "status"), "playing");
  world.pass(4s);
  EXPECT_EQ(at(south.last("table"), "reason") + at(south.last("table"), "result"), "abortednull");
}

TEST_F(Departures, AFriendIsWaitedForAndSoIsAStrangerOnceBothHaveMoved) {
  for (const auto& [opponent, moves] : {std::pair("friend", ""), std::pair("anyone", "Aa")}) {
    north.come_back();
    sit_down(R"("opponent":")" + std::string(opponent) + "\"");
    play(moves);
    north.hang_up();
    world.pass(2 * limits::stranger_wait);
    EXPECT_EQ(at(now(), "status"), "playing") << opponent;
  }
}

TEST_F(Departures, AnOfferOfATimedRematchGoesWithItsSender) {
  sit_down(a_clock);
  south.ask("resign");
  south.ask("offer", a_rematch);
  south.hang_up();
  EXPECT_EQ(north.tries("accept", a_rematch), "not_allowed/no_offer");
  world.pass(limits::rematch_offer_wait + 2s);
  EXPECT_EQ(at(north.last("table"), "offers"), "[]");

  south.come_back();
  south.ask("offer", a_rematch);
  south.come_back();
  EXPECT_NE(at(north.ask("accept", a_rematch), "rematch"), "null");
}

TEST_F(Departures, AnOfferOfAnUntimedRematchStands) {
  sit_down();
  south.ask("resign");
  south.ask("offer", a_rematch);
  south.hang_up();
  world.pass(2 * limits::rematch_offer_wait);
  EXPECT_EQ(north.tries("accept", a_rematch), "table");
}

}  // namespace
}  // namespace pitstone::testing
