// Opens the SQLite database in a data folder. Every failure is a StoreError that tells the owner what to do. The data
// is private, so opening a folder also makes every file that this process creates afterwards unreadable to other users.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "server/store/sqlite/database.hpp"
#include "server/system/system.hpp"

namespace pitstone {

// Thrown when the files that the server has open are no longer the ones that it would find after a restart.
struct StoreMissing : StoreError {
  using StoreError::StoreError;
};

// A data folder that this server has locked for itself. The constructor creates it if need be, and migrates its
// database.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& folder);
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

  sqlite::Database& database() { return database_; }
  // The path is absolute, and has no symbolic links.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Whether the folder had no store until now.
  [[nodiscard]] bool is_new() const { return is_new_; }

  // Throws StoreMissing if any of the folder's files has been deleted, moved, replaced or overwritten. Every
  // transaction calls it.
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

// Locks a file in a data folder, and first makes both if they are missing. None if the lock is taken.
std::optional<os::FileLock> lock_in_data_folder(const std::filesystem::path& file);

// Whether a running server has locked the folder.
bool is_served(const std::filesystem::path& folder);

// Opens the database read-only, which is safe while a server is using it.
sqlite::Database open_to_read(const std::filesystem::path& folder);

}  // namespace pitstone
