// One WebSocket: reads for the service, writes from a bounded queue, and is dropped if it stalls or falls silent.
#pragma once

#include <spdlog/spdlog.h>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/net/outbox.hpp"
#include "server/net/wire.hpp"
#include "server/service/budget.hpp"

namespace pitstone::net {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

class WebSocketConnection final : public Connection,
                                  public Link,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  static void start(Hub& hub, Socket socket, const http::request<http::empty_body>& upgrade, AddressId address,
                    std::string cookie) {
    ErrorCode error;
    socket.non_blocking(true, error);
    if (error) return;
    const auto neighbours = hub.websockets_from.find(address);
    const bool admitted = hub.websockets.size() < hub.limits.websockets &&
                          (address == unknown_address || neighbours == hub.websockets_from.end() ||
                           neighbours->second < hub.limits.websockets_per_address);
    std::make_shared<WebSocketConnection>(hub, std::move(socket), address, admitted)
        ->accept(upgrade, std::move(cookie));
  }

  WebSocketConnection(Hub& hub, Socket socket, AddressId address, bool admitted)
      : Connection(admitted ? hub.websockets : hub.turned_away),
        hub_(hub),
        stream_(std::move(socket), outbox_, [this](Frame bytes) { send_for_beast(std::move(bytes)); }),
        admitted_(admitted) {
    if (!admitted_) return;
    from_address_ = hub_.websockets_from.try_emplace(address).first;
    ++from_address_->second;
  }

  ~WebSocketConnection() override {
    hub_.unsent_bytes -= outbox_.size();
    if (admitted_ && --from_address_->second == 0) hub_.websockets_from.erase(from_address_);
  }

  void send(Frame frame) override {
    if (queue(std::move(frame))) write();
  }

  void send_soon(Frame frame) override {
    if (queue(std::move(frame))) write_soon();
  }

  void close_for_flooding() override { close({websocket::close_code::policy_error, "Too many messages."}); }

  [[nodiscard]] AddressId address() const override { return from_address_->first; }

  void send_elsewhere() override {
    if (session_) close({websocket::close_code::service_restart, "This server has lost its database. Connect again."});
  }

  void stop() override {
    if (closing_) return;
    if (!stream_.is_open() || !admitted_) return drop();
    close({websocket::close_code::going_away, "The server is stopping."});
  }

  [[nodiscard]] bool owes_an_answer() const override { return session_ && Service::owes_an_answer(*session_); }

  void check_deadlines(Time time) override {
    const auto waited = [&](Time since, Millis limit) { return time >= hub_.deadline(since, limit); };
    if (closing_) {
      if (time >= *closing_ + limits::close_wait) drop();
    } else if (waited(heard_at_, limits::drop_after_silence) ||
               (stuck_ && waited(stuck_since_, limits::stalled_write))) {
      drop();
    } else if (session_ && !greeted_ && waited(opened_at_, limits::hello_wait)) {
      greeted_ = Service::has_said_hello(*session_);
      if (!greeted_) close({websocket::close_code::policy_error, "No hello arrived in time."});
    } else if (session_ && stream_.is_open() && time >= std::max(heard_at_, pinged_at_) + limits::ping_after) {
      // Those who arrived together are due together.
      pinged_at_ = time;
      hub_.unsent_bytes += outbox_.add_ping();
      write_soon();
    }
  }

 private:
  Socket& socket() { return stream_.next_layer().next_layer(); }

  void accept(const http::request<http::empty_body>& upgrade, std::string cookie) {
    stream_.read_message_max(limits::message_bytes);
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(http::field::server, "pitstone");
      response.set(http::field::date, http_date());
    }));
    stream_.control_callback([this](websocket::frame_type /*kind*/, beast::string_view /*payload*/) {
      heard_at_ = now();
      const auto time = std::chrono::duration_cast<Millis>(heard_at_.time_since_epoch());
      if (hub_.limits.rate_limited && !control_frames_.take(limits::control_frames, time)) drop();
    });
    stream_.async_accept(upgrade, [self = shared_from_this(), cookie = std::move(cookie)](ErrorCode error) {
      if (!error) self->on_accept(cookie);
    });
  }

  void on_accept(std::string_view cookie) {
    if (admitted_) {
      session_ = hub_.service->connect(*this, cookie);
    } else {
      // A page cannot read a refused handshake, but it can read a close code.
      spdlog::warn("Turned a connection away: --max-connections or --max-per-address is reached.");
      close({websocket::close_code::try_again_later, "The server is full."});
    }
    read();
  }

  // One read is always pending until the connection ends, so this is the only place where the service hears of that.
  void read() {
    stream_.async_read_some(asio::buffer(piece_), [self = shared_from_this()](ErrorCode error, std::size_t bytes) {
      if (!error) return self->on_piece({self->piece_.data(), bytes});
      if (self->session_) self->hub_.service->disconnect(self->session_);
      if (!self->closing_) self->shut_socket();
    });
  }

  void on_piece(std::string_view piece) {
    if (!stream_.is_message_done()) {
      if (!begun_) begun_ = std::make_unique<std::string>();
      begun_->append(piece);
    } else {
      on_message(begun_ ? begun_->append(piece) : piece);
      begun_.reset();
    }
    read();
  }

  void on_message(std::string_view text) {
    heard_at_ = now();
    if (!stream_.got_text()) close({websocket::close_code::unknown_data, "Send text frames."});
    if (!closing_) {
      try {
        hub_.service->receive(session_, text);
        greeted_ = greeted_ || Service::has_said_hello(*session_);
      } catch (const std::exception& error) {
        spdlog::error("A request failed: {:?}", std::string_view(error.what()));
        close({websocket::close_code::internal_error, "The server made a mistake."});
      }
    }
  }

  bool queue(Frame message) {
    // Nothing may follow a close frame, which Beast may have sent of its own accord.
    if (closing_ || !stream_.is_open() || !has_room()) return false;
    hub_.unsent_bytes += outbox_.add_message(std::move(message));
    return true;
  }

  void send_for_beast(Frame bytes) {
    if (!has_room()) return;
    hub_.unsent_bytes += outbox_.add_bytes(std::move(bytes));
    write();
  }

  // Drops the connection if not.
  bool has_room() {
    // One message, such as a long evening's export, may be larger than the whole allowance.
    const std::size_t allowed = hub_.unsent_bytes >= limits::unsent_bytes_in_all
                                    ? limits::unsent_bytes_when_crowded
                                    : outbox_.left_of_first() + limits::unsent_bytes;
    if (outbox_.size() < allowed) return true;
    drop();
    return false;
  }

  void write() {
    while (!outbox_.empty() && !blocked_) {
      ErrorCode error;
      const std::size_t sent = socket().write_some(asio::buffer(hub_.outgoing, outbox_.peek(hub_.outgoing)), error);
      if (error == asio::error::would_block) return wait_until_writable();
      // After any other error the pending read fails too, and ends the connection.
      const std::size_t gone = error ? outbox_.size() : sent;
      if (gone >= outbox_.left_of_first()) stuck_ = false;
      outbox_.remove(gone);
      hub_.unsent_bytes -= gone;
    }
  }

  void write_soon() {
    if (std::exchange(in_crowd_, true)) return;
    if (hub_.crowd.empty()) write_to_crowd(hub_, stream_.get_executor());
    hub_.crowd.push_back(weak_from_this());
  }

  void wait_until_writable() {
    blocked_ = true;
    if (!std::exchange(stuck_, true)) stuck_since_ = now();
    socket().async_wait(Socket::wait_write, [self = shared_from_this()](ErrorCode error) {
      self->blocked_ = error.failed();
      self->write();
    });
  }

  static void write_to_crowd(Hub& hub, const Socket::executor_type& executor) {
    asio::post(executor, [&hub, executor] {
      for (std::size_t count = 0; count < limits::watchers_told_at_once && !hub.crowd.empty(); ++count) {
        if (const auto next = hub.crowd.front().lock()) {
          next->in_crowd_ = false;
          next->write();
        }
        hub.crowd.pop_front();
      }
      if (!hub.crowd.empty()) write_to_crowd(hub, executor);
    });
  }

  void close(const websocket::close_reason& reason) {
    if (closing_) return;
    closing_ = now();
    stream_.async_close(reason, [self = shared_from_this()](ErrorCode /*error*/) { self->shut_socket(); });
  }

  // A close frame would wait behind whatever is stuck, so this resets the socket.
  void drop() {
    if (!closing_) closing_ = now();
    ErrorCode ignored;
    socket().set_option(asio::socket_base::linger(true, 0), ignored);
    shut_socket();
  }

  void shut_socket() {
    ErrorCode ignored;
    socket().close(ignored);
  }

  Hub& hub_;
  Outbox outbox_;
  websocket::stream<Wire, false> stream_;  // Compression would cost 200 KB a connection.
  decltype(Hub::websockets_from)::iterator from_address_;
  std::shared_ptr<Session> session_;
  std::array<char, 96> piece_{};  // Enough for a move. Only a longer message takes more, and only while it arrives.
  std::unique_ptr<std::string> begun_;
  std::optional<Time> closing_;
  Budget control_frames_;
  Time opened_at_ = now();
  Time heard_at_ = opened_at_;
  Time pinged_at_;
  Time stuck_since_;
  bool admitted_;
  bool greeted_ = false;
  bool blocked_ = false;
  bool stuck_ = false;  // On the outbox's first frame.
  bool in_crowd_ = false;
};

}  // namespace pitstone::net
