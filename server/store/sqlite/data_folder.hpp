// Opens the database in a data folder. Every failure is a StoreError that tells the owner what to do.
// The data is private, so opening a folder also keeps other users out of every file that this process makes later.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "server/store/sqlite/database.hpp"
#include "server/system/system.hpp"

namespace pitstone {

// The files that a server has open are no longer those that its next start would find.
struct StoreMissing : StoreError {
  using StoreError::StoreError;
};

// A folder held by this server alone, made if need be, with its database durable and in the latest format.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& folder);
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

  sqlite::Database& database() { return database_; }
  // It is absolute, and has no symbolic links.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Whether the folder had no store until now.
  [[nodiscard]] bool is_new() const { return is_new_; }

  // Throws StoreMissing while any of its files is deleted, moved, replaced or overwritten. Every transaction calls it.
  void check_in_place();

 private:
  struct OpenFile {
    std::filesystem::path path;
    std::optional<os::FileId> id;
  };

  os::FileLock lock_;
  std::filesystem::path path_;
  sqlite::Database database_;
  bool is_new_ = false;
  std::vector<OpenFile> files_;
};

// Whether a server holds it just now.
bool is_served(const std::filesystem::path& folder);

// For reading beside a running server.
sqlite::Database open_to_read(const std::filesystem::path& folder);

}  // namespace pitstone
