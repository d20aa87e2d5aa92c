// One WebSocket: reads for the service, writes from a bounded queue, and is dropped if it stalls or falls silent.
#pragma once

#include <spdlog/spdlog.h>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/net/connection.hpp"
#include "server/service/budget.hpp"

namespace pitstone::net {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

class WebSocketConnection final : public Connection,
                                  public Link,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  static void start(Hub& hub, Socket socket, const http::request<http::empty_body>& upgrade) {
    ErrorCode error;
    const asio::ip::address address = socket.remote_endpoint(error).address();
    if (error) return;
    const auto neighbours = hub.websockets_from.find(address);
    const bool admitted =
        hub.websockets.size() < hub.limits.websockets &&
        (neighbours == hub.websockets_from.end() || neighbours->second < hub.limits.websockets_per_address);
    std::make_shared<WebSocketConnection>(hub, std::move(socket), address, admitted)->accept(upgrade);
  }

  WebSocketConnection(Hub& hub, Socket socket, asio::ip::address address, bool admitted)
      : Connection(admitted ? hub.websockets : hub.turned_away),
        hub_(hub),
        stream_(std::move(socket)),
        address_(std::move(address)),
        admitted_(admitted) {
    if (admitted_) ++hub_.websockets_from[address_];
  }

  ~WebSocketConnection() override {
    hub_.unsent_bytes -= unsent_bytes_;
    if (admitted_ && --hub_.websockets_from[address_] == 0) hub_.websockets_from.erase(address_);
  }

  void send(Frame frame) override {
    if (closing_) return;
    const bool crowded = hub_.unsent_bytes >= limits::unsent_bytes_in_all;
    // One message, such as a long evening's export, may be larger than the whole allowance.
    const std::size_t being_written = unsent_.empty() ? 0 : unsent_.front()->size();
    if (unsent_bytes_ >= (crowded ? limits::unsent_bytes_when_crowded : being_written + limits::unsent_bytes))
      return drop();
    unsent_bytes_ += frame->size();
    hub_.unsent_bytes += frame->size();
    unsent_.push_back(std::move(frame));
    if (unsent_.size() == 1) write();
  }

  void close_for_flooding() override { close({websocket::close_code::policy_error, "Too many messages."}); }

  void stop() override {
    if (!stream_.is_open() || !admitted_) return drop();
    close({websocket::close_code::going_away, "The server is stopping."});
  }

  void check_deadlines(Time time) override {
    const auto waited = [&](Time since, Millis limit) { return time >= std::max(since, hub_.awake_since) + limit; };
    if (closing_) {
      if (time >= closing_->began + limits::close_wait) drop();
    } else if (waited(heard_at_, limits::drop_after_silence) ||
               (!unsent_.empty() && waited(write_began_, limits::stalled_write))) {
      drop();
    } else if (session_ && !greeted_ && waited(opened_at_, limits::hello_wait)) {
      greeted_ = Service::has_said_hello(*session_);
      if (!greeted_) close({websocket::close_code::policy_error, "No hello arrived in time."});
    } else if (session_ && !pinging_ && time >= std::max(heard_at_, pinged_at_) + limits::ping_after) {
      pinging_ = true;
      pinged_at_ = time;
      stream_.async_ping({}, [self = shared_from_this()](ErrorCode /*error*/) { self->pinging_ = false; });
    }
  }

 private:
  struct Closing {
    websocket::close_reason reason;
    Time began = now();
  };

  void accept(const http::request<http::empty_body>& upgrade) {
    stream_.read_message_max(limits::message_bytes);
    stream_.auto_fragment(false);
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "pitstone"); }));
    stream_.control_callback([this](websocket::frame_type /*kind*/, beast::string_view /*payload*/) {
      heard_at_ = now();
      const auto time = std::chrono::duration_cast<Millis>(heard_at_.time_since_epoch());
      if (hub_.limits.rate_limited && !control_frames_.take(limits::control_frames, time)) drop();
    });
    stream_.async_accept(upgrade, [self = shared_from_this()](ErrorCode error) {
      if (!error) self->on_accept();
    });
  }

  void on_accept() {
    if (admitted_) {
      session_ = hub_.service->connect(*this);
    } else {
      // A page cannot read a refused handshake, but it can read a close code.
      spdlog::warn("Turned a connection away: --max-connections or --max-per-address is reached.");
      close({websocket::close_code::try_again_later, "The server is full."});
    }
    read();
  }

  // One read is always pending until the connection ends, so this is the only place where the service hears of that.
  void read() {
    stream_.async_read(received_, [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
      if (!error) return self->on_message();
      if (self->session_) self->hub_.service->disconnect(self->session_);
      if (!self->closing_) self->shut_socket();
    });
  }

  void on_message() {
    heard_at_ = now();
    if (!stream_.got_text()) close({websocket::close_code::unknown_data, "Send text frames."});
    if (!closing_) {
      try {
        hub_.service->receive(session_, {static_cast<const char*>(received_.data().data()), received_.size()});
        greeted_ = greeted_ || Service::has_said_hello(*session_);
      } catch (const std::exception& error) {
        spdlog::error("A request failed: {:?}", std::string_view(error.what()));
        close({websocket::close_code::internal_error, "The server made a mistake."});
      }
    }
    received_.clear();
    read();
  }

  void write() {
    write_began_ = now();
    stream_.async_write(asio::buffer(*unsent_.front()),
                        [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
                          if (!error) self->on_written();
                        });
  }

  void on_written() {
    unsent_bytes_ -= unsent_.front()->size();
    hub_.unsent_bytes -= unsent_.front()->size();
    unsent_.pop_front();
    if (!unsent_.empty()) return write();
    if (closing_) send_close();
  }

  void close(const websocket::close_reason& reason) {
    if (closing_) return;
    closing_ = std::make_unique<Closing>(Closing{reason});
    if (unsent_.empty()) send_close();
  }

  void send_close() {
    stream_.async_close(closing_->reason, [self = shared_from_this()](ErrorCode /*error*/) { self->shut_socket(); });
  }

  // A close frame would wait behind whatever is stuck, so this resets the socket.
  void drop() {
    if (!closing_) closing_ = std::make_unique<Closing>();
    ErrorCode ignored;
    stream_.next_layer().set_option(asio::socket_base::linger(true, 0), ignored);
    shut_socket();
  }

  void shut_socket() {
    ErrorCode ignored;
    stream_.next_layer().close(ignored);
  }

  Hub& hub_;
  websocket::stream<Socket, false> stream_;  // Compression would cost 200 KB a connection.
  asio::ip::address address_;
  std::shared_ptr<Session> session_;
  beast::flat_buffer received_;
  std::list<Frame> unsent_;
  std::size_t unsent_bytes_ = 0;
  std::unique_ptr<Closing> closing_;
  Budget control_frames_;
  Time opened_at_ = now();
  Time heard_at_ = opened_at_;
  Time pinged_at_;
  Time write_began_;
  bool admitted_;
  bool greeted_ = false;
  bool pinging_ = false;
};

}  // namespace pitstone::net
