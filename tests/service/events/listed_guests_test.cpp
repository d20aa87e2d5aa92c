// Matching the name that someone joins with to a guest on the list, and importing a list more than once.
#include "tests/support/at_an_event.hpp"

namespace pitstone::testing {
namespace {

class ListedGuests : public AtAnEvent {
 protected:
  // Gives the names that were added.
  std::string expect_names(const std::string& names) {
    std::string added;
    const Json answer = host_does("expect", R"("names":[)" + names + "]");
    for (const Json& listed : answer["names"]) {
      if (listed["added"] == true) added += listed["name"].get<std::string>() + ";";
    }
    return added;
  }

  // Gives the guest's number, or the refusal.
  std::string scan_in(const std::string& name, const std::string& fields = "") {
    const Json answer = guests.emplace_back(world, "").ask("join_event", named(R"("name":")" + name + '"' + fields));
    return answer["type"] == "event" ? at(answer, "you/guest") : outcome(answer);
  }
};

TEST_F(ListedGuests, OneWhoWasRenamedIsNotAddedAgainEvenAfterARestart) {
  open("", 0);
  expect_names(R"("Robert Smith","Ama")");
  host_does("rename", R"("guest":1,"name":"Bob")");
  host_does("rename", R"("guest":1,"name":"Bobby")");
  world.restart();
  come_back(host);
  EXPECT_EQ(at(desk(), "guests/0/name"), "Bobby");
  EXPECT_EQ(expect_names(R"("Robert Smith","Ama")"), "");
  EXPECT_EQ(expect_names(R"("Bobby","Ama")"), "");
  EXPECT_EQ(expect_names(R"("Bobby","Robert Smith")"), "Bobby;") << "One guest accounts for one name.";
}

TEST_F(ListedGuests, AFormerNameClaimsNothingAndIsForgottenWithTheGuest) {
  open("", 0);
  expect_names(R"("Ann Former")");
  host_does("rename", R"("guest":1,"name":"Bea")");
  EXPECT_EQ(scan_in("Bea"), "1");
  guests.back().ask("forget");
  world.pass(1s);
  EXPECT_EQ(world.database.integer("SELECT count(*) FROM guests WHERE name != ''"), 0);

  expect_names(R"("Cy")");
  host_does("rename", R"("guest":2,"name":"Di")");
  EXPECT_EQ(scan_in("Cy"), "3");
}

TEST_F(ListedGuests, OneWhoIsHereWithoutAPhoneAndScansInAsksForTheirPlace) {
  open("", 0);
  expect_names(R"("Yaw")");
  host_does("bring_in", R"("guest":1)");
  EXPECT_EQ(scan_in("yaw"), "not_allowed/name_taken");
  guests.back().ask("ask_for_place", named(R"("name":"yaw")"));
  host_does("answer_requests", R"("requests":[1],"accept":true)");
  EXPECT_EQ(desk()["guests"].size(), 1U);
  EXPECT_EQ(at(desk(), "guests/0/phone"), "true");
}

TEST_F(ListedGuests, ANameThatCouldMeanTwoGuestsClaimsNeither) {
  open("", 0);
  expect_names(R"("Sam","Sam")");
  EXPECT_EQ(scan_in("Sam"), "not_allowed/name_taken");
  host_does("bring_in", R"("guest":1)");
  EXPECT_EQ(scan_in("Sam"), "not_allowed/name_taken");
  EXPECT_EQ(scan_in("Sam", R"(,"someone_else":true)"), "3");
  EXPECT_EQ(at(desk(), "guests/1/status"), "expected");
}

TEST_F(ListedGuests, ALockedDoorLetsThemInOnceAndNobodyElse) {
  open(R"("locked":true)", 0);
  expect_names(R"("Esi")");
  EXPECT_EQ(at(host_does("open"), "admits_listed"), "true");
  EXPECT_EQ(scan_in("Kofi"), "not_allowed/locked");
  EXPECT_EQ(scan_in("Esi", R"(,"someone_else":true)"), "not_allowed/locked");
  EXPECT_EQ(scan_in("Esi"), "1");
  EXPECT_EQ(scan_in("Esi"), "not_allowed/locked");
  EXPECT_EQ(at(host_does("open"), "admits_listed"), "false");
}

TEST_F(ListedGuests, ALongNameIsComparedWhole) {
  open("", 0);
  expect_names(R"("María de los Ángeles Fernández García")");
  EXPECT_EQ(scan_in("María de los Ángeles Fernández López"), "2");
  EXPECT_EQ(at(desk(), "guests/1/name"), "María de los Ángeles Fernández López");
  EXPECT_EQ(scan_in("María de los Ángeles Fernández García"), "1");
}

TEST_F(ListedGuests, ANameThatWasCutShortNeitherClaimsTheListedOneNorBecomesASecondGuest) {
  open("", 0);
  expect_names(R"("María de los Ángeles Fernández García")");
  EXPECT_EQ(Client(world, "María de los Ángeles Fer").tries("join_event", named()), "not_allowed/name_taken");
  EXPECT_EQ(scan_in("María"), "2");
}

}  // namespace
}  // namespace pitstone::testing
