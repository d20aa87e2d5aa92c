// The stored format in PostgreSQL, and the functions that write it.
#pragma once

#include <span>

#include "server/store/postgres/connection.hpp"

namespace pitstone::postgres {

// One step for each format, in order.
std::span<const char* const> migrations();

enum class IfMissing : std::uint8_t { create, refuse };

// Readies a new connection, and brings the database to the latest format. Throws StoreError if it is from a newer
// version.
void open_schema(Connection& database, IfMissing absent);

// The functions that write people, as SQL for define_functions().
const char* people_functions();

// They last as long as the connection, so each release runs its own.
void define_functions(Connection& database);

}  // namespace pitstone::postgres
