// What a store promises when several nodes share it. It is tested on PostgreSQL, and on the fake that the service's
// tests use.
#include "server/store/node_messages.hpp"
#include "tests/store/changes.hpp"
#include "tests/support/client.hpp"

namespace pitstone::testing {
namespace {

class EverySharedStore : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const std::string url = GetParam() == "Postgres" ? empty_database() : "";
    for (auto* node : {&one, &two}) {
      if (url.empty()) {
        *node = std::make_unique<FakeSharedStore>(world.cluster);
      } else {
        *node = std::make_unique<PostgresStore>(url, postgres::IfMissing::create, limits::owner_wait);
      }
      EXPECT_TRUE((*node)->commit_and_notify({}, {}).earlier.missed_messages);
    }
  }

  World world{{}, 1, 1};
  std::unique_ptr<SharedStore> one;
  std::unique_ptr<SharedStore> two;
};

INSTANTIATE_TEST_SUITE_P(On, EverySharedStore, ::testing::Values("StandIn", "Postgres"),
                         [](const auto& store) { return store.param; });

TEST_P(EverySharedStore, PassesOnRemarksWholeInOrderAndToOthersOnly) {
  std::string long_one = "x";
  while (long_one.size() < 50'000) long_one += "🐺";
  const std::vector<std::string> remarks{"same", "same", long_one, "0.+\t'\\\n"};
  for (const std::string& remark : remarks) EXPECT_TRUE(one->commit_and_notify({}, {remark}).earlier.empty());
  EXPECT_EQ(two->commit_and_notify({}, {}).earlier.node_messages, remarks);
  EXPECT_TRUE(two->commit_and_notify({}, {}).earlier.empty());
}

class ADatabase : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(On, ADatabase, ::testing::Values("Postgres"), [](const auto& store) { return store.param; });

TEST_P(ADatabase, ThatRefusesOrFallsSilentFailsTheCommitAndLeavesAGap) {
  const std::string url = empty_database();
  PostgresStore store(url, postgres::IfMissing::create, limits::owner_wait);
  store.commit_and_notify({}, {});
  postgres::Connection other(url, limits::owner_wait);
  const Batch batch{.changes = {new_table("ONE", "ama")}};
  other.script("ALTER TABLE pitstone.journal ADD CONSTRAINT full_up CHECK (false)");
  EXPECT_THROW(store.commit_and_notify(batch, {}), StoreError);
  other.script("ALTER TABLE pitstone.journal DROP CONSTRAINT full_up");
  const CommitResult receipt = store.commit_and_notify(batch, {});
  EXPECT_TRUE(receipt.earlier.missed_messages);
  EXPECT_EQ(receipt.statuses, std::vector{CommitStatus::stored});

  EXPECT_THROW(postgres::Connection(url, 1ms).script("SELECT pg_sleep(600)"), StoreError);
}

TEST_P(EverySharedStore, TellsTheLoserOfARaceWhatWon) {
  one->commit({.changes = {new_table("ONE", "ama")}});
  two->commit_and_notify({}, {});
  const Moment now{one->commit_and_notify({}, {}).play + 1h};
  const Change winner = command_at(*one, "ONE", "bo", request::Join{}, now);
  const Change loser = command_at(*two, "ONE", "cy", request::Join{}, now);
  one->commit_and_notify({.changes = {winner}}, {});
  const CommitResult receipt = two->commit_and_notify({.changes = {loser}}, {});
  EXPECT_EQ(receipt.statuses, std::vector{CommitStatus::conflict});
  EXPECT_EQ(receipt.earlier.node_messages, std::vector{notices_of(winner)});
  EXPECT_TRUE(one->commit_and_notify({}, {}).earlier.empty());
}

TEST_P(EverySharedStore, KeepsOnePlayTimeAndRefusesWhatWasDecidedLongBefore) {
  EXPECT_EQ(one->commit_and_notify({.now = {1h}}, {.standstill = 10min}).play, 1h);
  const CommitResult receipt = two->commit_and_notify(
      {.changes = {new_table("ONE", "ama", {}, {1h - limits::oldest_decision}), new_table("TWO", "bo", {}, {59min})}},
      {});
  EXPECT_EQ(receipt.play, 1h);
  EXPECT_GT(receipt.standstill, 9min);
  EXPECT_EQ(receipt.statuses, (std::vector{CommitStatus::stored, CommitStatus::conflict}));
}

TEST_P(EverySharedStore, TellsOfWhatItErasesAndFindsWhatIsLeft) {
  const request::Create timed{.opponent = Opponent::local, .clock = TimeControl{60s, 0s}};
  const Moment now{1h};
  one->commit({.changes = {new_table("ONE", "ama", timed, now), new_table("TWO", "bo", {}, now)}});
  one->commit({.changes = {command_at(*one, "ONE", "ama", request::Sow{0, "A"}, now)}});
  one->commit({.changes = {command_at(*one, "ONE", "ama", request::Sow{1, "a"}, now)}});
  one->erase("TWO");
  EXPECT_EQ(two->commit_and_notify({}, {}).earlier.node_messages.back(), notices_of(ErasedRooms{.tables = {"TWO"}}));
  EXPECT_EQ(two->seqs_of({"TWO", "ONE"}), (std::vector<std::int64_t>{0, table_in(*two, "ONE").seq}));
  EXPECT_EQ(two->find_people({"bo", "ama", "\",{"}).size(), 1U);
  const Millis deadline = 61min + limits::lag_allowance;
  EXPECT_TRUE(two->overdue_tables(deadline).empty());
  EXPECT_EQ(two->overdue_tables(deadline + 1ms).at(0).code, "ONE");
}

}  // namespace
}  // namespace pitstone::testing
