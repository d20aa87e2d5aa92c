// The least that any server could do: on reading anything, it writes one ready-made frame to everyone at that table.
// A table is the path of the handshake. Its one argument is the frame's size.
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>
#include <boost/beast/websocket/detail/hybi13.hpp>

#include <array>
#include <iostream>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace {

using Audience = std::vector<int>;

void require(bool holds, const char* what) {
  if (!holds) throw std::system_error(errno, std::generic_category(), what);
}

std::string_view between(std::string_view text, std::string_view before, char after) {
  text.remove_prefix(text.find(before) + before.size());
  return text.substr(0, text.find(after));
}

class Floor {
 public:
  explicit Floor(std::size_t size)
      : frame_(std::string{'\x81', '\x7e', static_cast<char>(size >> 8), static_cast<char>(size)}.append(size, ' ')) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* any_address = reinterpret_cast<sockaddr*>(&address);
    socklen_t length = sizeof address;
    require(bind(listener_, any_address, length) == 0 && listen(listener_, SOMAXCONN) == 0, "listen");
    require(getsockname(listener_, any_address, &length) == 0, "getsockname");
    attend_to(listener_);
    std::cout << "listening on http://127.0.0.1:" << ntohs(address.sin_port) << std::endl;
  }

  [[noreturn]] void run() {
    for (std::array<epoll_event, 256> events{};;) {
      const int count = epoll_wait(poller_, events.data(), events.size(), -1);
      for (const epoll_event& event : std::span(events).first(std::max(count, 0))) {
        if (event.data.fd == listener_) {
          attend_to(accept(listener_, nullptr, nullptr));
        } else {
          hear(event.data.fd);
        }
      }
    }
  }

 private:
  void attend_to(int socket) {
    const int on = 1;
    epoll_event event{.events = EPOLLIN, .data = {.fd = socket}};
    require(setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0, "accept");
    require(epoll_ctl(poller_, EPOLL_CTL_ADD, socket, &event) == 0, "epoll");
    table_of_.resize(std::max<std::size_t>(table_of_.size(), socket + 1));
  }

  void hear(int socket) {
    const ssize_t size = recv(socket, received_.data(), received_.size(), 0);
    Audience*& table = table_of_[socket];
    if (size <= 0) {
      if (table != nullptr) std::erase(*std::exchange(table, nullptr), socket);
      close(socket);
    } else if (table == nullptr) {
      shake_hands(socket, {received_.data(), static_cast<std::size_t>(size)});
    } else {
      for (const int viewer : *table) send(viewer, frame_.data(), frame_.size(), MSG_NOSIGNAL);
    }
  }

  void shake_hands(int socket, std::string_view request) {
    const std::string_view key = between(request, "Sec-WebSocket-Key: ", '\r');
    boost::beast::websocket::detail::sec_ws_accept_type proof;
    boost::beast::websocket::detail::make_sec_ws_accept(proof, {key.data(), key.size()});
    const std::string response =
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: " +
        std::string(proof.data(), proof.size()) + "\r\n\r\n";
    send(socket, response.data(), response.size(), MSG_NOSIGNAL);
    table_of_[socket] = &tables_[std::string(between(request, "GET ", ' '))];
    table_of_[socket]->push_back(socket);
  }

  std::string frame_;
  int listener_ = socket(AF_INET, SOCK_STREAM, 0);
  int poller_ = epoll_create1(0);
  std::array<char, 4096> received_{};
  std::map<std::string, Audience> tables_;
  std::vector<Audience*> table_of_;
};

}  // namespace

int main(int argc, char** argv) {
  try {
    Floor(std::stoul(argc == 2 ? argv[1] : "")).run();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
