// Implements the part of system.hpp that deals with memory. Only Linux has the files under /proc and /sys, so a missing
// file means that there is no such limit.
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "server/system/system.hpp"

namespace pitstone::os {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();
constexpr std::size_t kibibyte = 1024;
// A thread reserves 8 MiB for its stack, and mimalloc reserves 32 MiB for its heap.
constexpr std::size_t address_space_per_thread = std::size_t{40} << 20;

class MappedMemory final : public std::pmr::memory_resource {
  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (reinterpret_cast<std::intptr_t>(start) == -1) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
    return start;
  }

  void do_deallocate(void* start, std::size_t bytes, std::size_t /*alignment*/) override { munmap(start, bytes); }
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

// The number that comes next, or none for a word such as "max".
std::optional<std::size_t> next_number(std::istream& text) {
  std::size_t number = 0;
  return text >> number ? std::optional(number) : std::nullopt;
}

std::optional<std::size_t> number_after(std::string_view label, const fs::path& file) {
  std::ifstream text(file);
  for (std::string word; text >> word;) {
    if (word == label) return next_number(text);
  }
  return std::nullopt;
}

std::size_t left_of(std::size_t limit, std::size_t used) { return limit - std::min(limit, used); }

std::size_t left_on_machine() {
  const std::size_t installed = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  return number_after("MemAvailable:", "/proc/meminfo").value_or(installed / kibibyte) * kibibyte;
}

struct CgroupLimit {
  const char* controller;  // As /proc/self/cgroup writes it, between its colons.
  const char* mount;
  const char* file;
  const char* usage;  // The figure in memory.stat that leaves out cached files, which the system can drop.
};

// The limit of every group above ours applies too. A container sees its own group at the top of the mount.
std::size_t left_in_cgroup(const CgroupLimit& limit) {
  const std::string_view controller = limit.controller;
  fs::path group;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (const auto at = line.find(controller); at != std::string::npos) group = line.substr(at + controller.size());
  }
  std::size_t left = unlimited;
  for (group = group.relative_path();; group = group.parent_path()) {
    const fs::path folder = limit.mount / group;
    std::ifstream file(folder / limit.file);
    if (const auto bytes = next_number(file)) {
      left = std::min(left, left_of(*bytes, number_after(limit.usage, folder / "memory.stat").value_or(0)));
    }
    if (group.empty()) return left;
  }
}

std::size_t left_under_rlimit(int resource, std::string_view usage, int new_threads) {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(resource, &limit);
  const std::size_t used = number_after(usage, "/proc/self/status").value_or(0) * kibibyte;
  return left_of(limit.rlim_cur, used + new_threads * address_space_per_thread);
}

}  // namespace

std::size_t available_memory(int new_threads) {
  return std::min(
      {left_on_machine(), left_in_cgroup({":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"}),
       left_in_cgroup({"0::", "/sys/fs/cgroup", "memory.max", "anon"}),
       left_in_cgroup({"0::", "/sys/fs/cgroup", "memory.high", "anon"}),
       left_under_rlimit(RLIMIT_AS, "VmSize:", new_threads), left_under_rlimit(RLIMIT_DATA, "VmData:", new_threads)});
}

std::pmr::memory_resource& huge_page_memory() {
  static MappedMemory memory;
  return memory;
}

}  // namespace pitstone::os
