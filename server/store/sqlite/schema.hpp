// The SQLite store's format, and the way from each older format to the present one.
#pragma once

#include <span>

#include "server/store/sqlite/database.hpp"

namespace pitstone {

// Step i takes format i to format i + 1; format 0 is an empty file. Steps are only ever added.
std::span<const char* const> migrations();

// Reads only. Throws StoreError, with the cause, for a file that is not ours or comes from a newer version.
int format_of(sqlite::Database& database, std::span<const char* const> steps = migrations());

// Brings the database to the latest format in one transaction.
void migrate(sqlite::Database& database, std::span<const char* const> steps = migrations());

}  // namespace pitstone
