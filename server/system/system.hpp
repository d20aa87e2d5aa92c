// Every call that differs between operating systems. Nothing else includes a system header.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory_resource>
#include <optional>
#include <string>
#include <vector>

namespace pitstone::os {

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

// None if the system does not know the encoding, which is named as iconv names it.
std::optional<Decoded> to_utf8(std::string bytes, const std::string& encoding);

// The bytes of memory left under the tightest limit: the machine's, a control group's or a resource limit's.
// Resource limits count address space, so what `new_threads` more threads will reserve is taken off those.
std::size_t available_memory(int new_threads);

// For tables of many megabytes that are read all over. It asks for huge pages, and gives memory back when it is freed.
std::pmr::memory_resource& table_memory();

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

// Gives other users no access to any file or folder that this process makes from now on.
void keep_new_files_private();

// Tells a file from every other that exists or is open, whatever its name.
struct FileId {
  std::uint64_t device{};
  std::uint64_t inode{};

  bool operator==(const FileId&) const = default;
};

// None if no file can be reached by that path.
std::optional<FileId> id_of(const std::filesystem::path& file);

// For a file that root makes and a service must use. Does nothing if that is not allowed.
void give_to_owner_of_folder(const std::filesystem::path& file);

enum class Wish : std::uint8_t { read, read_or_write };

// Says whether the socket became ready in that time.
bool wait_for(int socket, Wish wish, std::chrono::milliseconds patience);

// Lets one thread sleep on a socket until another has work for it.
class Alarm {
 public:
  // Throws std::system_error.
  Alarm();
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;
  ~Alarm();

  // Ends the present sleep, or else the next.
  void ring() const;
  // Says whether the socket has something to read. A negative one never has.
  [[nodiscard]] bool sleep_on(int socket) const;

 private:
  std::array<int, 2> pipe_{};
};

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
