// Builders for the changes that the store tests commit, and a way to get an empty PostgreSQL database.
#pragma once

#include <cstdlib>

#include "server/store/postgres/postgres_store.hpp"
#include "server/table/decide.hpp"

namespace pitstone::testing {

inline Change change_to(const Table& table, const std::vector<Entry>& entries) {
  return {.appends = {{table.seq, entries, summarise(applied(table, entries))}}};
}

inline Change new_table(const TableCode& code, const PlayerId& player, request::Create create = {}, Moment now = {}) {
  create.game = games().front();
  Change change = change_to({.code = code}, decide_creation(create, Seat::south, player, now));
  change.new_people = {{player, "hash", "Name"}};
  return change;
}

inline Table table_in(Store& store, const TableCode& code) {
  return applied({.code = code}, store.load_table(code).value().entries);
}

inline Change command_at(Store& store, const TableCode& code, const PlayerId& player, const request::Command& command,
                         Moment now = {}) {
  const Table table = table_in(store, code);
  Change change = change_to(table, decide(table, command, {.player = player, .now = now}).entries);
  change.new_people = {{player, "hash", "Name"}};
  return change;
}

// Gives an empty database. CTest runs these tests through support/with-postgres.js, which sets the variable.
inline std::string empty_database() {
  const char* url = std::getenv("PITSTONE_TEST_DATABASE");
  if (url == nullptr) throw std::runtime_error("Run this with node tests/support/with-postgres.js");
  postgres::Connection(url, limits::owner_wait).script("DROP SCHEMA IF EXISTS pitstone CASCADE");
  return url;
}

}  // namespace pitstone::testing
