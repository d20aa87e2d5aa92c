// Implements the part of system.hpp that deals with the console, the network, memory and time, for Windows.
#include "server/system/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <iphlpapi.h>
#include <ws2tcpip.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>

#include "server/system/system.hpp"

namespace pitstone::os {
namespace {

// Large pages need a privilege that users do not have, so these are ordinary ones.
class VirtualMemory final : public std::pmr::memory_resource {
  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    void* start = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (start == nullptr) throw std::bad_alloc();
    return start;
  }

  void do_deallocate(void* start, std::size_t /*bytes*/, std::size_t /*alignment*/) override {
    VirtualFree(start, 0, MEM_RELEASE);
  }
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

// Windows calls this on a thread of its own, and ends the process when it returns or after five seconds. So it waits,
// while the main thread closes the store and exits.
BOOL WINAPI on_console_event(DWORD event) {
  if (event == CTRL_C_EVENT) return FALSE;
  (void)std::raise(SIGTERM);
  Sleep(INFINITE);
  return TRUE;
}

std::vector<IP_ADAPTER_ADDRESSES> read_adapters() {
  constexpr ULONG wanted = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  // Windows fills this with a linked list, and says how many bytes that needs if there are too few.
  std::vector<IP_ADAPTER_ADDRESSES> buffer;
  ULONG bytes = 0;
  ULONG status = ERROR_BUFFER_OVERFLOW;
  while (status == ERROR_BUFFER_OVERFLOW) {
    buffer.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    bytes = static_cast<ULONG>(buffer.size() * sizeof(IP_ADAPTER_ADDRESSES));
    status = GetAdaptersAddresses(AF_INET, wanted, nullptr, buffer.data(), &bytes);
  }
  if (status != NO_ERROR) buffer.clear();
  return buffer;
}

// Lower is likelier to be the guests' network. The adapters of virtual machines call themselves Ethernet too, but they
// have no gateway.
int rank_of(const IP_ADAPTER_ADDRESSES& adapter, std::string_view address) {
  if (address.starts_with("169.254.")) return 3;
  if (adapter.IfType == IF_TYPE_IEEE80211) return 0;
  return adapter.IfType == IF_TYPE_ETHERNET_CSMACD && adapter.FirstGatewayAddress != nullptr ? 1 : 2;
}

}  // namespace

void set_up_terminal() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
  // Without a buffer, a console is sent one byte at a time, and cannot put a letter of several bytes together.
  constexpr std::size_t buffer_bytes = 16384;
  for (std::FILE* stream : {stdout, stderr}) (void)std::setvbuf(stream, nullptr, _IOFBF, buffer_bytes);
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    HANDLE console = GetStdHandle(stream);
    DWORD mode = 0;
    if (GetConsoleMode(console, &mode) != FALSE) SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

void stop_when_terminal_closes() { SetConsoleCtrlHandler(on_console_event, TRUE); }

// A failed write never ends a process on Windows.
void survive_failed_writes() {}

// Sockets are handles, and Windows gives a process millions of those.
std::size_t raise_descriptor_limit() { return std::size_t{1} << 20U; }

std::vector<std::string> lan_addresses() {
  const std::vector<IP_ADAPTER_ADDRESSES> adapters = read_adapters();
  std::vector<std::pair<int, std::string>> ranked;
  for (const auto* adapter = adapters.empty() ? nullptr : adapters.data(); adapter != nullptr;
       adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* address = adapter->FirstUnicastAddress; address != nullptr; address = address->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(address->Address.lpSockaddr)->sin_addr, text.data(),
                text.size());
      ranked.emplace_back(rank_of(*adapter, text.data()), text.data());
    }
  }
  std::ranges::sort(ranked);
  std::vector<std::string> addresses;
  addresses.reserve(ranked.size());
  for (auto& [rank, address] : ranked) addresses.push_back(std::move(address));
  return addresses;
}

// A thread's stack counts against no limit until it is used.
std::size_t available_memory(int /*new_threads*/) {
  MEMORYSTATUSEX memory{sizeof memory};
  GlobalMemoryStatusEx(&memory);
  return std::min(memory.ullAvailPhys, memory.ullAvailPageFile);
}

std::pmr::memory_resource& huge_page_memory() {
  static VirtualMemory memory;
  return memory;
}

// The performance counter goes on during sleep and hibernation.
ContinuousClock::time_point ContinuousClock::now() {
  LARGE_INTEGER ticks{};
  LARGE_INTEGER per_second{};
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&per_second);
  const std::chrono::nanoseconds rest = std::chrono::seconds(ticks.QuadPart % per_second.QuadPart);
  return time_point(std::chrono::seconds(ticks.QuadPart / per_second.QuadPart) + rest / per_second.QuadPart);
}

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

bool errors_go_to_a_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

}  // namespace pitstone::os
