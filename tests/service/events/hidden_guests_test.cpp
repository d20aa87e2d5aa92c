// What the host hides or removes is gone from everyone else's screen.
#include "tests/support/at_an_event.hpp"

namespace pitstone::testing {
namespace {

class HiddenGuests : public AtAnEvent {
 protected:
  bool is_seen_by_others() {
    const std::string seen = on_wall().dump() + you(2).dump() + guest(2).ask("watch").dump();
    return seen.find("Guest-1") != std::string::npos;
  }

  void play(const std::string& settings) {
    open(settings, 2);
    host_does("start_round");
    sit(1);
  }
};

TEST_F(HiddenGuests, AHiddenNameIsHiddenWhateverTheSettings) {
  play("");
  ASSERT_TRUE(is_seen_by_others());
  host_does("approve", R"("guests":[1],"approved":false)");
  for (const std::string approve_names : {"false", "true", "false"}) {
    host_does("configure", R"("approve_names":)" + approve_names);
    EXPECT_FALSE(is_seen_by_others());
    EXPECT_EQ(at(desk(), "guests/0/approved") + at(desk(), "guests/0/hidden"), "falsetrue");
  }
  host_does("approve", R"("guests":[1])");
  EXPECT_TRUE(is_seen_by_others());
}

TEST_F(HiddenGuests, TheDeskSaysThatANameIsShownExactlyWhenItIs) {
  play(R"("approve_names":true)");
  host_does("approve", R"("guests":[2],"approved":false)");
  EXPECT_FALSE(is_seen_by_others());
  host_does("configure", R"("approve_names":false)");
  EXPECT_TRUE(is_seen_by_others());
  EXPECT_EQ(at(desk(), "guests/0/approved") + at(desk(), "guests/1/approved"), "truefalse");
}

TEST_F(HiddenGuests, ARemovedGuestCanSayNothingAndLosesTheirName) {
  play("");
  ASSERT_EQ(guest(1).tries("say", R"("text":"Hello")"), "talk");
  host_does("remove", R"("guest":1)");
  EXPECT_EQ(guest(1).tries("say", R"("text":"Hello again")"), "not_allowed/removed");
  EXPECT_EQ(guest(1).tries("react", R"("reaction":"oops")"), "not_allowed/removed");
  EXPECT_EQ(guest(2).heard("talk").size(), 1U);
  EXPECT_FALSE(is_seen_by_others());
}

}  // namespace
}  // namespace pitstone::testing
