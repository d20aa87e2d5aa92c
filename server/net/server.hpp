// The listening socket, and the event loop on which the service runs. Only server.cpp includes Beast, which is slow to
// compile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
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

// Another program has the port, or the system keeps it from this user.
struct PortUnavailable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// It is called on the loop, and must call `respond` there once, now or later.
using LaptopHandler = std::function<void(const AskLaptop&, std::function<void(const HttpResponse&)> respond)>;

class Server {
 public:
  // Starts listening. Throws PortUnavailable or std::runtime_error, with a sentence that says what to do.
  Server(const Authority& address, ConnectionLimits limits);
  ~Server();

  // With the port that the system chose, if 0 was asked for.
  [[nodiscard]] const Authority& address() const;
  // Whether another device has connected to this IP address of ours. It is known only with ConnectionLimits::on_lan.
  [[nodiscard]] bool was_reached_at(const std::string& ip_address) const;
  // Whether moves can be stored. Only the running loop may call this.
  [[nodiscard]] bool is_ready() const;
  // Any thread may call this. The function runs on the loop, if that is still running.
  void post(std::function<void()> function);
  // Returns after stop(), SIGINT or SIGTERM, once every connection is closed.
  void run(Service& service, const HttpRouter& router, LaptopHandler answer_laptop);
  // Only the loop's thread may call this.
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace pitstone
