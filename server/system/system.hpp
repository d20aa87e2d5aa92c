// Declares the calls that differ between operating systems, which posix/ and windows/ each implement. No other folder
// includes an operating system's headers.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory_resource>
#include <optional>
#include <string>
#include <vector>

namespace pitstone::os {

enum class System : std::uint8_t { windows, macos, linux_or_similar };
#if defined(_WIN32)
inline constexpr System this_system = System::windows;
#elif defined(__APPLE__)
inline constexpr System this_system = System::macos;
#else
inline constexpr System this_system = System::linux_or_similar;
#endif

// Makes the standard streams carry bytes unchanged, and a terminal show them as UTF-8 with colours.
void set_up_terminal();

// Makes closing the terminal's window raise SIGTERM, so that the server stops cleanly.
void stop_when_terminal_closes();

// Makes a closed pipe or a file-size limit a failed write instead of the end of the process.
void survive_failed_writes();

// Raises the limit on open files as far as allowed, and returns it.
std::size_t raise_descriptor_limit();

// This machine's IPv4 addresses on its local networks, the likeliest first.
std::vector<std::string> lan_addresses();

struct Decoded {
  std::string text;  // As UTF-8, up to the first bytes that are not valid.
  bool whole = false;
};

// `encoding` is a name such as "windows-1252". Returns nothing if the system does not know it.
std::optional<Decoded> to_utf8(std::string bytes, const std::string& encoding);

// The bytes of memory left under the tightest limit: the machine's, a control group's or a resource limit's.
// Resource limits count address space, so what `new_threads` more threads will reserve is taken off those.
std::size_t available_memory(int new_threads);

// Memory for the solver's large tables, which are read at random. It asks for huge pages, and returns freed memory to
// the system.
std::pmr::memory_resource& huge_page_memory();

// A steady clock that goes on while the machine is suspended, which std::chrono::steady_clock does not on Linux.
struct ContinuousClock {
  using time_point = std::chrono::time_point<ContinuousClock, std::chrono::nanoseconds>;

  static time_point now();
};

// Lets other threads go before this one, where the system can.
void lower_thread_priority();

bool errors_go_to_a_terminal();

// Puts a finished file, and its name, on disk. Throws std::system_error.
void sync_file(const std::filesystem::path& file);

// Gives other users no access to any file or folder that this process makes from now on. Windows has no such setting,
// and gives each new file the permissions of its folder.
void keep_new_files_private();

// Takes away other users' access to a file or a folder, if the disk and the file's owner allow that.
void make_private(const std::filesystem::path& path);

// Identifies a file, even after it has been renamed or replaced.
struct FileId {
  std::uint64_t device{};
  std::uint64_t inode{};

  bool operator==(const FileId&) const = default;
};

// None if no file can be reached by that path.
std::optional<FileId> file_id(const std::filesystem::path& file);

// Gives a file the owner of its folder, so that the server can use a file that root made. Does nothing if not allowed.
void give_to_owner_of_folder(const std::filesystem::path& file);

// An exclusive lock that ends with this object or this process, however it dies.
class FileLock {
 public:
  // None if another holds it. Throws std::system_error if the file cannot be made.
  static std::optional<FileLock> take(const std::filesystem::path& file);

  FileLock(FileLock&& other) noexcept;
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  FileLock& operator=(FileLock&&) = delete;
  ~FileLock();

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace pitstone::os
