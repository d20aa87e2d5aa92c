// Implements system.hpp for Linux, macOS and other POSIX systems.
#include "server/system/system.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <iconv.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <string_view>
#include <system_error>
#include <utility>

namespace pitstone::os {
namespace {

// Whether a network interface is a bridge or a tunnel, which a guest's phone cannot reach.
bool is_virtual(std::string_view name) {
  constexpr std::array prefixes{"docker", "br-", "bridge", "veth",      "virbr", "vmnet",
                                "vbox",   "tun", "utun",   "tailscale", "wg"};
  return std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

bool sync_descriptor(int descriptor) {
#ifdef F_FULLFSYNC
  // On macOS, fsync() leaves the data in the drive's own cache. Some disks offer nothing better.
  if (::fcntl(descriptor, F_FULLFSYNC) == 0) return true;
#endif
  return ::fsync(descriptor) == 0;
}

void sync_path(const std::filesystem::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const int error = descriptor < 0 || !sync_descriptor(descriptor) ? errno : 0;
  if (descriptor >= 0) ::close(descriptor);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

}  // namespace

void set_up_terminal() {}

void stop_when_terminal_closes() {
  // `nohup` makes a program ignore this signal, so that it outlives the terminal.
  if (std::signal(SIGHUP, [](int) { (void)std::raise(SIGTERM); }) == SIG_IGN) (void)std::signal(SIGHUP, SIG_IGN);
}

void survive_failed_writes() {
  (void)std::signal(SIGPIPE, SIG_IGN);
  (void)std::signal(SIGXFSZ, SIG_IGN);
}

std::size_t raise_descriptor_limit() {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  // macOS reports no hard limit and yet refuses large ones.
  for (rlim_t wanted = std::min<rlim_t>(limit.rlim_max, 1U << 20U); wanted > limit.rlim_cur; wanted /= 2) {
    const rlimit raised{wanted, limit.rlim_max};
    if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) return wanted;
  }
  return limit.rlim_cur;
}

std::vector<std::string> lan_addresses() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  std::vector<std::string> likely;
  std::vector<std::string> unlikely;
  for (const ifaddrs* item = first; item != nullptr; item = item->ifa_next) {
    const bool usable = (item->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
    if (!usable || item->ifa_addr == nullptr || item->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(item->ifa_addr)->sin_addr, text.data(), text.size());
    const bool self_assigned = std::string_view(text.data()).starts_with("169.254.");
    (is_virtual(item->ifa_name) || self_assigned ? unlikely : likely).emplace_back(text.data());
  }
  ::freeifaddrs(first);
  likely.insert(likely.end(), unlikely.begin(), unlikely.end());
  return likely;
}

std::optional<Decoded> to_utf8(std::string bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  constexpr std::size_t most_growth = 3;
  std::string text(most_growth * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  // Some encodings hold back the last letter, in case an accent follows.
  iconv(converter, nullptr, nullptr, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  return Decoded{std::move(text), in_left == 0};
}

ContinuousClock::time_point ContinuousClock::now() {
#ifdef __linux__
  constexpr clockid_t source = CLOCK_BOOTTIME;
#else
  // Unlike Linux's, macOS's monotonic clock goes on during sleep.
  constexpr clockid_t source = CLOCK_MONOTONIC;
#endif
  timespec time{};
  clock_gettime(source, &time);
  return time_point(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
}

void lower_thread_priority() {
#ifdef __linux__
  // Only Linux applies nice() to one thread. With a higher value, a browser on the same laptop would starve the thread.
  constexpr int niceness = 5;
  [[maybe_unused]] const int now = nice(niceness);
#endif
}

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) == 1; }

void keep_new_files_private() { umask(S_IRWXG | S_IRWXO); }

void make_private(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

std::optional<FileId> file_id(const std::filesystem::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return std::nullopt;
  return FileId{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

void give_to_owner_of_folder(const std::filesystem::path& file) {
  struct stat folder {};
  if (stat(file.parent_path().c_str(), &folder) != 0) return;
  [[maybe_unused]] const int refused = lchown(file.c_str(), folder.st_uid, folder.st_gid);
}

void sync_file(const std::filesystem::path& file) {
  sync_path(file);
  sync_path(std::filesystem::absolute(file).parent_path());
}

std::optional<FileLock> FileLock::take(const std::filesystem::path& file) {
  FileLock lock(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (lock.descriptor_ >= 0 && ::flock(lock.descriptor_, LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno == EWOULDBLOCK) return std::nullopt;
  throw std::system_error(errno, std::generic_category());
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace pitstone::os
