// The socket that Beast's WebSocket stream is given. Reads go to the real socket. What Beast writes (the handshake,
// pongs and close frames) goes into the connection's SendQueue, so that it never lands inside one of our messages.
#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "server/net/connection.hpp"
#include "server/net/send_queue.hpp"

namespace pitstone::net {

class BeastSocket {
 public:
  using executor_type = Socket::executor_type;  // NOLINT(readability-identifier-naming): Asio's name

  BeastSocket(Socket socket, const SendQueue& send_queue, std::function<void(Frame)> send)
      : socket_(std::move(socket)), send_queue_(send_queue), send_(std::move(send)) {}

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const auto bytes = std::make_shared<const std::string>(boost::beast::buffers_to_string(buffers));
    send_(bytes);
    asio::post(get_executor(),
               boost::beast::bind_front_handler(std::forward<Handler>(handler), SocketError(), bytes->size()));
  }

  // Waits for the queue to empty first. Beast believes that its close frame has been sent, and would otherwise close
  // the socket while that frame and earlier ones are still queued.
  template <class Handler>
  void tear_down(boost::beast::role_type role, Handler handler) {
    if (send_queue_.empty()) return boost::beast::websocket::async_teardown(role, socket_, std::move(handler));
    socket_.async_wait(Socket::wait_write, [this, role, handler = std::move(handler)](SocketError error) mutable {
      if (error) return handler(error);
      tear_down(role, std::move(handler));
    });
  }

 private:
  Socket socket_;
  const SendQueue& send_queue_;
  std::function<void(Frame)> send_;
};

template <class Handler>
void async_teardown(boost::beast::role_type role, BeastSocket& socket, Handler&& handler) {
  socket.tear_down(role, std::forward<Handler>(handler));
}

}  // namespace pitstone::net
