// The base of HTTP and WebSocket connections, and the state that they all share. Only server.cpp includes this.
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
using SocketError = boost::system::error_code;
using Time = os::ContinuousClock::time_point;
// A concrete executor makes each socket and each operation smaller.
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

inline Time now() { return os::ContinuousClock::now(); }

// A connection is kept alive by its pending operations. It has no timer of its own, because the event loop calls
// check_deadlines() on every connection once a second.
class Connection {
 public:
  using List = std::list<Connection*>;

  explicit Connection(List& list) : list_(list), entry_(list.insert(list.end(), this)) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() { remove_from_list(); }

  // Each of these three may remove this connection from its list, but never another connection.
  virtual void check_deadlines(Time time) = 0;
  virtual void stop() = 0;
  virtual void close_for_lost_database() {}

  // Whether a request has been read and not yet answered.
  [[nodiscard]] virtual bool owes_an_answer() const = 0;

 protected:
  void remove_from_list() {
    if (entry_ != list_.end()) list_.erase(std::exchange(entry_, list_.end()));
  }

 private:
  List& list_;
  List::iterator entry_;
};

class WebSocketConnection;

struct ServerContext {
  ConnectionLimits limits;
  Service* service = nullptr;
  const HttpRouter* router = nullptr;
  LaptopHandler answer_laptop;
  Connection::List http;  // Oldest first.
  Connection::List websockets;
  Connection::List refused;  // WebSockets that are being told that the server is full.
  std::map<AddressId, std::size_t> websockets_by_address;
  std::size_t unsent_bytes = 0;  // In all the send queues together, apart from what they share.
  std::vector<char> write_buffer = std::vector<char>(limits::socket_buffer_bytes);
  std::deque<std::weak_ptr<WebSocketConnection>> deferred_writes;  // See WebSocketConnection::write_soon().
  Time awake_since;

  // A wait starts again after this process was frozen or the machine slept, since that silence was not the client's.
  [[nodiscard]] Time deadline(Time since, Millis limit) const { return std::max(since, awake_since) + limit; }
};

}  // namespace pitstone::net
