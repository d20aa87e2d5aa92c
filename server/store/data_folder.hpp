// Opens the database in a data folder. Every failure is a StoreError that tells the owner what to do.
#pragma once

#include <filesystem>

#include "server/store/sqlite.hpp"
#include "server/system/system.hpp"

namespace pitstone {

// A folder held by this server alone, made if need be, with its database durable and in the latest format.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& folder);

  sqlite::Database& database() { return database_; }

 private:
  os::FileLock lock_;
  sqlite::Database database_;
};

// Whether a server holds it just now.
bool is_served(const std::filesystem::path& folder);

// For reading beside a running server.
sqlite::Database open_to_read(const std::filesystem::path& folder);

}  // namespace pitstone
