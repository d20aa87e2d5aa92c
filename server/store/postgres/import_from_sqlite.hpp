// The owner's `transfer` command, which copies a SQLite store into PostgreSQL.
#pragma once

#include "server/store/postgres/connection.hpp"
#include "server/store/sqlite/database.hpp"

namespace pitstone {

// Copies everything or nothing. `source` is only read. It must be in the latest format, and nothing may be writing to
// it. Throws StoreError unless `target` is empty and no node is using it.
void transfer(sqlite::Database& source, postgres::Connection& target);

}  // namespace pitstone
