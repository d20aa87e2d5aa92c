// An event in memory is kept up to date entry by entry, and parts of its views are cached. Both must always equal what
// the store gives afresh.
#include <random>

#include "protocol/encode.hpp"
#include "server/event/views.hpp"
#include "tests/support/at_an_event.hpp"
#include "tests/support/three_nodes.hpp"

namespace pitstone::testing {
namespace {

class CachedViews : public AtAnEvent {
 protected:
  static constexpr int guest_count = 7;

  void hold_a_random_evening(const std::string& format) {
    open(R"("format":")" + format + R"(","rounds":6)", guest_count);
    for (int step = 0; step < 30 && !HasFailure(); ++step) {
      SCOPED_TRACE("step " + std::to_string(step));
      take_a_random_step(step);
      expect_views_of_the_stored_event();
    }
  }

 private:
  int one_of(std::size_t count) { return 1 + static_cast<int>(chance_() % std::max<std::size_t>(count, 1)); }

  // Many of these are refused, which does no harm.
  void take_a_random_step(int step) {
    const int number = one_of(guest_count);
    const std::string named_guest = R"("guest":)" + std::to_string(number);
    const std::array results{R"("south")", R"("north")", R"("draw")", "null"};
    const Event event = world.real_store.load_event(code).value();
    const int meeting =
        event.open_meetings.empty() || one_of(4) == 1 ? one_of(event.meetings.size()) : *event.open_meetings.begin();
    host_does("start_round");
    host_does("settle", R"("meeting":)" + std::to_string(meeting) + R"(,"result":)" + results.at(one_of(4) - 1));
    switch (one_of(8)) {
      case 1: host_does("rename", named_guest + R"(,"name":"Sam )" + std::to_string(one_of(2)) + "\""); break;
      case 2: host_does("configure", one_of(2) == 1 ? R"("approve_names":true)" : R"("approve_names":false)"); break;
      case 3: host_does("approve", R"("guests":[)" + std::to_string(number) + "]"); break;
      case 4: guest_tries(number, "leave"); break;
      case 5: guest(number).ask("join_event", named()); break;
      case 6:
        if (!you(number)["table"].is_null()) play_out(number, 3);
        break;
      default:
        for (int each = 1; each <= guest_count; ++each) guest_tries(each, "ready", R"("again":true)");
    }
    if (step == 2) arrive("Sam 1");
    if (step == 20) guests.back().ask("forget");
  }

  void expect_views_of_the_stored_event() {
    const Json counts = on_wall()["counts"];
    const Event event = world.real_store.load_event(code).value();
    const Attendance nobody(Millis(0));
    EventViews views(event, nobody, Millis(0));
    for (int number = 1; number <= guest_count; ++number) {
      const message::GuestView fresh = views.own_part(event.guest(number));
      const Json seen = guest(number).last("event")["you"];
      EXPECT_EQ(seen["history"], Json::parse(encode(message::Meetings{.meetings = *fresh.history}))["meetings"]);
      EXPECT_EQ(seen["points"].get<double>() * Points::for_a_win,
                points_of(event, event.guest(number), views.adjustments()).quarters);
    }
    std::set<std::pair<GuestNumber, GuestNumber>> pairs;
    for (const Meeting& meeting : event.meetings) {
      if (meeting.introduces()) pairs.emplace(std::minmax(meeting.south, *meeting.north));
    }
    EXPECT_EQ(counts["introductions"], pairs.size());
  }

  std::mt19937 chance_{5};
};

ALSO_ON_THREE_NODES(CachedViews);

TEST_F(CachedViews, InAMixer) { hold_a_random_evening("mixer"); }
TEST_F(CachedViews, InASwissEvent) { hold_a_random_evening("swiss"); }
TEST_F(CachedViews, InARoundRobin) { hold_a_random_evening("round_robin"); }
TEST_F(CachedViews, InAKnockout) { hold_a_random_evening("knockout"); }

TEST_F(CachedViews, ShowNoNameOfAnOpponentWhoHasBeenForgotten) {
  open(R"("format":"swiss")", 2);
  host_does("start_round");
  win(1);
  ASSERT_NE(you(1).dump().find("Guest-2"), std::string::npos);
  guest(2).ask("forget");
  on_wall();
  EXPECT_EQ(you(1).dump().find("Guest-2"), std::string::npos);
}

TEST_F(CachedViews, ASettledTableSoonLeavesMemoryAndStillShowsALaterName) {
  ONLY_ON_ONE_NODE("It reads the metrics of one node.");
  open(R"("format":"swiss")", 2);
  host_does("start_round");
  win(1);
  const std::string table = guest(1).table;
  for (Client& each : guests) ASSERT_EQ(each.tries("leave"), "ok");
  ASSERT_NE(world.service().metrics().find(R"(tables{status="over"} 1)"), std::string::npos);
  world.pass(3 * limits::housekeeping_interval);
  EXPECT_NE(world.service().metrics().find(R"(tables{status="over"} 0)"), std::string::npos);
  host_does("rename", R"("guest":1,"name":"Yaw")");
  EXPECT_NE(wall.go_to(table)["seats"].dump().find("Yaw"), std::string::npos);
}

TEST_F(CachedViews, ASlowLinkIsSentOnlyTheLatest) {
  open("", 1);
  on_wall();
  const std::size_t before = wall.inbox.size();
  wall.backed_up = true;
  for (const char* name : {"Ama", "Kofi", "Mei"}) {
    arrive(name);
    on_wall();
  }
  EXPECT_EQ(wall.inbox.size(), before);
  wall.backed_up = false;
  EXPECT_EQ(at(on_wall(), "counts/guests"), "4");
  EXPECT_EQ(wall.inbox.size(), before + 1);
}

}  // namespace
}  // namespace pitstone::testing
