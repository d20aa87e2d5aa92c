// Who a club's members are, and what its page shows of them.
#include <gtest/gtest.h>

#include "server/club/views.hpp"

namespace pitstone {
namespace {

using namespace std::chrono_literals;

Evening::Guest guest(const std::string& name, const PlayerId& phone, std::vector<Visit> visits = {}) {
  return {.phone = phone, .visits = std::move(visits), .name = name, .name_allowed = true, .came = true};
}

// The first guest beats the second.
Evening evening(const EventCode& code, Millis date, std::vector<Evening::Guest> guests) {
  return {.code = code,
          .outline = {.game = "kalah", .date = date},
          .phase = Phase::ended,
          .counted = true,
          .rated = true,
          .guests = std::move(guests),
          .meetings = {{{1, 2}, Result::south}},
          .standings = {{.guest = {1}, .points = {4}, .wins = 1}, {.guest = {2}, .losses = 1}}};
}

Evening scheduled(const EventCode& code, std::optional<Millis> starts, std::optional<Millis> doors = std::nullopt) {
  return {.code = code, .outline = {.date = starts.value_or(0h)}, .starts = starts, .doors_open = doors};
}

class ClubPage : public ::testing::Test {
 protected:
  [[nodiscard]] message::Club page(const ClubReader& reader) const {
    std::vector<EveningPtr> shared;
    shared.reserve(evenings.size());
    for (const Evening& each : evenings) shared.push_back(std::make_shared<const Evening>(each));
    return club_view(club, history_of(shared), reader, [](const EventCode& code) { return "watch " + code; });
  }
  // Each row is "name points/evenings".
  [[nodiscard]] std::string table(const ClubReader& reader = {.is_host = true}) const {
    std::string text;
    for (const message::SeasonRow& row : page(reader).table.value_or(std::vector<message::SeasonRow>{})) {
      text += row.who.name.value_or("?") + " " + row.points.text() + "/" + std::to_string(row.evenings) + "; ";
    }
    return text;
  }
  [[nodiscard]] std::string leads_to(Millis now) const {
    const message::Club view = page({.now = now});
    return (view.tonight ? *view.tonight->event : "-") + " " + (view.next ? view.next->event.value_or("closed") : "-");
  }

  Event club{.code = "CLUB", .club = "CLUB"};
  std::vector<Evening> evenings;
};

TEST_F(ClubPage, APhoneOrTheHostsWordMakesOneMemberButANameDoesNot) {
  evenings = {evening("A", 1h, {guest("Ama", "old"), guest("Kofi", "")}),
              evening("B", 2h, {guest("Ama", "new"), guest("Kofi", "", {"A-2"})})};
  EXPECT_EQ(table(), "Ama 1/1; Ama 1/1; Kofi 0/2; ");
  evenings.push_back(evening("C", 3h, {guest("Ama B", "new", {"A-1"}), guest("Kofi", "", {"A-2"})}));
  EXPECT_EQ(table(), "Ama B 3/3; Kofi 0/3; ") << "The tie also reaches the new phone's earlier evening.";
  evenings.erase(evenings.begin());
  EXPECT_EQ(table(), "Ama B 2/2; Kofi 0/2; ") << "Ties to a deleted evening still hold.";
}

TEST_F(ClubPage, TwoGuestsWhoAreOneMemberAreNotRatedAgainstThemselves) {
  evenings = {evening("A", 1h, {guest("Ama", "one"), guest("Ama", "two", {"A-1"})})};
  EXPECT_EQ(table(), "Ama 1/1; ");
  EXPECT_TRUE(page({.is_host = true}).ratings.empty());
}

TEST_F(ClubPage, AMemberIsNamedOnlyIfTheyAndTheHostAllowIt) {
  evenings = {evening("A", 1h, {guest("Ama", "ama"), guest("Bo", "bo")})};
  club.naming_choices["ama"] = {true, 1};
  EXPECT_EQ(table({}), "? 1/1; ? 0/1; ");
  club.club_settings.member_names = true;
  EXPECT_EQ(table({}), "Ama 1/1; ? 0/1; ");
  EXPECT_EQ(table({"bo"}), "Ama 1/1; Bo 0/1; ");

  evenings.push_back(evening("B", 2h, {guest("Ama", "new", {"A-1"}), guest("Bo", "bo")}));
  club.naming_choices["new"] = {false, 2};
  EXPECT_EQ(table({}), "? 2/2; ? 0/2; ") << "The latest word from any of their phones counts.";
}

TEST_F(ClubPage, EachEveningCountsInTheSeasonOfItsDateOnceItHasEnded) {
  evenings = {evening("A", 1h, {guest("Ama", "ama"), guest("Bo", "bo")}),
              evening("B", 2h, {guest("Bo", "bo"), guest("Ama", "ama")}),
              evening("C", 3h, {guest("Bo", "bo"), guest("Ama", "ama")})};
  evenings.back().phase = Phase::running;
  club.club_settings.seasons = {{"Spring", 2h}, {"Summer", 9h}};
  EXPECT_EQ(table({.is_host = true, .now = 5h}), "Bo 1/1; Ama 0/1; ");
  EXPECT_EQ(table({.is_host = true, .season = 0}), "Ama 1/1; Bo 0/1; ");
  EXPECT_EQ(table({.is_host = true, .now = 9h}), "");
}

TEST_F(ClubPage, OnlyHostsSeeWhatHiddenScoresAddUpTo) {
  evenings = {evening("A", 1h, {guest("Ama", "ama"), guest("Bo", "bo")})};
  evenings.front().hide_scores = true;
  EXPECT_EQ(table({"ama"}), "");
  EXPECT_TRUE(page({"ama"}).ratings.empty());
  EXPECT_EQ(page({.is_host = true}).ratings.at(0).rows.at(0).rating, 1662);
}

TEST_F(ClubPage, LeadsToTheEveningThatIsOnAndKeepsALaterDoorsCode) {
  evenings = {scheduled("SOON", 100h, 99h), scheduled("LATER", 500h)};
  EXPECT_EQ(leads_to(99h - 1ms), "- closed");
  EXPECT_EQ(leads_to(99h), "SOON LATER");
  EXPECT_EQ(leads_to(100h + limits::evening_left_open), "- LATER");

  evenings = {scheduled("PLAYING", std::nullopt), scheduled("UNDATED", std::nullopt)};
  evenings.front().phase = Phase::running;
  EXPECT_EQ(leads_to(1h), "PLAYING -");
  EXPECT_EQ(leads_to(limits::evening_left_open), "UNDATED -") << "The host has forgotten to end the first.";
}

}  // namespace
}  // namespace pitstone
