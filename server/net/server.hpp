// The listening socket, and the event loop on which the service runs. Only server.cpp includes Beast, which is slow to
// compile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "server/net/http_router.hpp"
#include "server/service/service.hpp"

namespace pitstone {

struct ConnectionLimits {
  std::size_t websockets{};
  std::size_t websockets_per_address{};
  std::size_t sockets{};  // WebSockets and HTTP connections together.
  bool rate_limited = true;
  bool on_lan = false;        // Visitors have private addresses, so a private address is not trusted as a proxy.
  bool behind_proxy = false;  // The owner gave --public-url.
};

std::string machine_name();

class Server {
 public:
  // Starts listening. Throws std::runtime_error, with a sentence that says what to do.
  Server(const Authority& address, ConnectionLimits limits);
  ~Server();

  [[nodiscard]] std::uint16_t port() const;
  // Any thread may call this. The function runs on the loop, if that is still running.
  void post(std::function<void()> function);
  // Returns after SIGINT or SIGTERM, once every connection is closed.
  void run(Service& service, const HttpRouter& router);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace pitstone
