// What HTTP and WebSocket connections share. Part of server.cpp, the one source file that includes Beast.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include <algorithm>
#include <chrono>
#include <deque>
#include <list>
#include <map>
#include <vector>

#include "server/net/server.hpp"
#include "server/system/system.hpp"

namespace pitstone::net {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Time = os::ContinuousClock::time_point;
// A concrete executor makes each socket and each operation smaller.
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

inline Time now() { return os::ContinuousClock::now(); }

// Kept alive by its pending operations. It has no timer: the loop looks in on every connection once a second.
class Connection {
 public:
  using List = std::list<Connection*>;

  explicit Connection(List& list) : list_(list), place_(list.insert(list.end(), this)) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() { unlist(); }

  // These may unlist this connection, and no other.
  virtual void check_deadlines(Time time) = 0;
  virtual void stop() = 0;
  virtual void send_elsewhere() {}

  [[nodiscard]] virtual bool owes_an_answer() const = 0;

 protected:
  void unlist() {
    if (place_ != list_.end()) list_.erase(std::exchange(place_, list_.end()));
  }

 private:
  List& list_;
  List::iterator place_;
};

class WebSocketConnection;

struct Hub {
  ConnectionLimits limits;
  Service* service = nullptr;
  const Site* site = nullptr;
  Connection::List http;  // Oldest first.
  Connection::List websockets;
  Connection::List turned_away;
  std::map<AddressId, std::size_t> websockets_from;
  std::size_t unsent_bytes = 0;
  std::vector<char> outgoing = std::vector<char>(limits::socket_buffer_bytes);  // For one write.
  std::deque<std::weak_ptr<WebSocketConnection>> crowd;  // Those who wait their turn to be written to.
  Time awake_since;

  // Nobody is blamed for a silence while this process was frozen or the machine was asleep.
  [[nodiscard]] Time deadline(Time since, Millis limit) const { return std::max(since, awake_since) + limit; }
};

}  // namespace pitstone::net
