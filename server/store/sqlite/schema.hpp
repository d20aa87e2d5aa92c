// The SQLite store's tables, and the migrations from each older format to the current one.
#pragma once

#include <span>

#include "server/store/sqlite/database.hpp"

namespace pitstone {

// Step i takes format i to format i + 1; format 0 is an empty file. Steps are only ever added.
std::span<const char* const> migrations();

// Returns the database's format without changing it. Throws StoreError for a file from another program or a newer
// version.
int format_of(sqlite::Database& database, std::span<const char* const> steps = migrations());

// Brings the database to the latest format in one transaction.
void migrate(sqlite::Database& database, std::span<const char* const> steps = migrations());

}  // namespace pitstone
