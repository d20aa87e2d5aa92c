// The socket as Beast sees it. Its handshake, pongs and closes are handed over whole, to queue with our own frames.
#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "server/net/connection.hpp"
#include "server/net/outbox.hpp"

namespace pitstone::net {

class Wire {
 public:
  using executor_type = Socket::executor_type;  // NOLINT(readability-identifier-naming): Asio's name

  Wire(Socket socket, const Outbox& outbox, std::function<void(Frame)> send)
      : socket_(std::move(socket)), outbox_(outbox), send_(std::move(send)) {}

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
               boost::beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode(), bytes->size()));
  }

  // Beast takes its close frame for sent, and would shut the socket in the middle of whatever is still ahead of it.
  template <class Handler>
  void tear_down(boost::beast::role_type role, Handler handler) {
    if (outbox_.empty()) return boost::beast::websocket::async_teardown(role, socket_, std::move(handler));
    socket_.async_wait(Socket::wait_write, [this, role, handler = std::move(handler)](ErrorCode error) mutable {
      if (error) return handler(error);
      tear_down(role, std::move(handler));
    });
  }

 private:
  Socket socket_;
  const Outbox& outbox_;
  std::function<void(Frame)> send_;
};

template <class Handler>
void async_teardown(boost::beast::role_type role, Wire& wire, Handler&& handler) {
  wire.tear_down(role, std::forward<Handler>(handler));
}

}  // namespace pitstone::net
