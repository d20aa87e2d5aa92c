#include "server/system/posix/socket_wait.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace pitstone::os {

bool wait_for(int socket, Readiness readiness, std::chrono::milliseconds timeout) {
  pollfd watched{socket, static_cast<short>(readiness == Readiness::read ? POLLIN : POLLIN | POLLOUT), 0};
  for (;;) {
    const int ready = poll(&watched, 1, static_cast<int>(timeout.count()));
    if (ready >= 0 || errno != EINTR) return ready > 0;
  }
}

SocketWaiter::SocketWaiter() {
  if (pipe(pipe_.data()) != 0) throw std::system_error(errno, std::generic_category(), "Cannot make a pipe");
  for (const int end : pipe_) fcntl(end, F_SETFL, O_NONBLOCK);
}

SocketWaiter::~SocketWaiter() {
  for (const int end : pipe_) close(end);
}

// The write fails only if the pipe is full, and then the waiting thread will wake anyway.
void SocketWaiter::wake() const { [[maybe_unused]] const ssize_t written = write(pipe_[1], "!", 1); }

bool SocketWaiter::wait_for_input(int socket) const {
  std::array<pollfd, 2> watched{{{socket, POLLIN, 0}, {pipe_[0], POLLIN, 0}}};
  if (poll(watched.data(), watched.size(), -1) <= 0) return false;
  if (watched[1].revents != 0) {
    std::array<char, 256> wake_ups{};
    [[maybe_unused]] const ssize_t count = read(pipe_[0], wake_ups.data(), wake_ups.size());
  }
  return watched[0].revents != 0;
}

}  // namespace pitstone::os
