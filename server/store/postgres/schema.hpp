// The PostgreSQL store's tables and their migrations, and the PL/pgSQL functions that write to them.
#pragma once

#include <span>
#include <string>

#include "server/store/postgres/connection.hpp"

namespace pitstone::postgres {

// Step i takes format i to format i + 1. Format 0 is an empty database.
std::span<const char* const> migrations();

// What to do if the database holds no store yet.
enum class IfMissing : std::uint8_t { create, refuse };

// Configures a new connection, and migrates the database to the latest format. Throws StoreError if its format is
// newer.
void open_schema(Connection& database, IfMissing if_missing);

// These return the SQL of the functions that write people and their contacts, for define_functions().
std::string people_functions();
const char* contact_functions();

// Defines the functions that write to the store. They last only as long as the connection, so each release runs its
// own.
void define_functions(Connection& database);

}  // namespace pitstone::postgres
