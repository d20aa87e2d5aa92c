// Waits on libpq's socket. Only the PostgreSQL store needs this, and that is not built for Windows.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>

namespace pitstone::os {

enum class Readiness : std::uint8_t { read, read_or_write };

// Returns whether the socket became ready in time.
bool wait_for(int socket, Readiness readiness, std::chrono::milliseconds timeout);

// Lets one thread wait for input on a socket, and another thread interrupt that wait.
class SocketWaiter {
 public:
  // Throws std::system_error.
  SocketWaiter();
  SocketWaiter(const SocketWaiter&) = delete;
  SocketWaiter& operator=(const SocketWaiter&) = delete;
  ~SocketWaiter();

  // Ends the present wait, or else the next one.
  void wake() const;
  // Returns whether the socket has something to read. With a negative socket, it waits only for wake().
  [[nodiscard]] bool wait_for_input(int socket) const;

 private:
  std::array<int, 2> pipe_{};
};

}  // namespace pitstone::os
