// The owner's `backup` and `check` commands. Neither changes the database, and both work while a server is using it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "server/store/sqlite/database.hpp"

namespace pitstone {

// Writes a consistent copy to a new file, which appears whole or not at all. Throws StoreError.
void back_up(sqlite::Database& database, const std::filesystem::path& file);

struct CheckTotals {
  std::int64_t tables = 0;
  std::int64_t events = 0;
  std::int64_t entries = 0;
  std::int64_t problems = 0;
};

using Report = std::function<void(const std::string& problem)>;

// Replays every journal and compares it with its summary. It also checks the structure of the file.
CheckTotals check(sqlite::Database& database, const Report& report);

}  // namespace pitstone
