// The listener and the event loop, on which the service runs. Beast stays behind this header, to spare build time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "server/net/site.hpp"
#include "server/service/service.hpp"

namespace pitstone {

struct ConnectionLimits {
  std::size_t websockets{};
  std::size_t websockets_per_address{};
  std::size_t sockets{};  // Of both kinds together.
  bool rate_limited = true;
  bool on_lan = false;        // Visitors have private addresses, so one of those is not taken for a proxy.
  bool behind_proxy = false;  // The owner has said so, by giving a public address.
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
  void run(Service& service, const Site& site);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace pitstone
