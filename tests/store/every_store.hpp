// The fixture of the tests that run once on SQLite and once on PostgreSQL.
#pragma once

#include "server/store/maintenance.hpp"
#include "tests/store/changes.hpp"
#include "tests/support/client.hpp"

namespace pitstone::testing {

class OnEachStore : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "Postgres") postgres.emplace(empty_database(), postgres::IfMissing::create, limits::owner_wait);
    first_key = store().resume("key").token_key;
  }

  void TearDown() override { expect_no_damage(); }

  void expect_no_damage() {
    const Report fail = [](const std::string& problem) { ADD_FAILURE() << problem; };
    postgres ? check(*postgres, fail) : check(world.database, fail);
  }

  Store& store() { return postgres ? static_cast<Store&>(*postgres) : world.real_store; }
  CommitStatus commit(Change change, Millis wall = 0ms) {
    return store().commit({.changes = {std::move(change)}, .now = {.wall = wall}}).at(0);
  }

  World world{{}, 1, 1};
  std::optional<PostgresStore> postgres;
  std::string first_key;
};

}  // namespace pitstone::testing
