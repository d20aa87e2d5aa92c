// Copies a SQLite store into PostgreSQL.
#pragma once

#include "server/store/postgres/connection.hpp"
#include "server/store/sqlite/database.hpp"

namespace pitstone {

// All of it or none. Nothing may be writing to `source`, which must be in the latest format and is not changed. Throws
// StoreError unless `target` is empty and no node is using it.
void transfer(sqlite::Database& source, postgres::Connection& target);

}  // namespace pitstone
