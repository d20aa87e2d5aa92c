// One WebSocket connection. It passes each message that it reads to the service, and writes from a bounded queue.
// It is dropped if the client stops reading or falls silent.
#pragma once

#include <spdlog/spdlog.h>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/net/beast_socket.hpp"
#include "server/net/send_queue.hpp"
#include "server/service/runtime/token_bucket.hpp"

namespace pitstone::net {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

class WebSocketConnection final : public Connection,
                                  public ClientLink,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  static void start(ServerContext& context, Socket socket, const http::request<http::empty_body>& upgrade,
                    AddressId address, std::string cookie) {
    SocketError error;
    socket.non_blocking(true, error);
    if (error) return;
    const auto same_address = context.websockets_by_address.find(address);
    const bool admitted = context.websockets.size() < context.limits.websockets &&
                          (address == unknown_address || same_address == context.websockets_by_address.end() ||
                           same_address->second < context.limits.websockets_per_address);
    std::make_shared<WebSocketConnection>(context, std::move(socket), address, admitted)
        ->accept(upgrade, std::move(cookie));
  }

  WebSocketConnection(ServerContext& context, Socket socket, AddressId address, bool admitted)
      : Connection(admitted ? context.websockets : context.refused),
        context_(context),
        stream_(std::move(socket), send_queue_, [this](Frame bytes) { send_for_beast(std::move(bytes)); }),
        admitted_(admitted) {
    if (!admitted_) return;
    address_count_ = context_.websockets_by_address.try_emplace(address).first;
    ++address_count_->second;
  }

  ~WebSocketConnection() override {
    context_.unsent_bytes -= send_queue_.remove(send_queue_.size());
    if (admitted_ && --address_count_->second == 0) context_.websockets_by_address.erase(address_count_);
  }

  void send(Frame frame) override {
    if (queue(std::move(frame))) write();
  }

  void send_paced(Frame frame) override {
    if (queue(std::move(frame))) write_soon();
  }

  void send_in_two_parts(const Frame& shared_start, const Frame& rest) override {
    if (queue(rest, shared_start)) write_soon();
  }

  [[nodiscard]] bool is_backed_up() const override { return waiting_for_socket_; }

  void allow_pictures() override { stream_.read_message_max(limits::picture_message_bytes); }
  void close_for_flooding() override { close({websocket::close_code::policy_error, "Too many messages."}); }

  [[nodiscard]] AddressId address() const override { return address_count_->first; }

  void close_for_lost_database() override {
    if (session_) close({websocket::close_code::service_restart, "This server has lost its database. Connect again."});
  }

  void stop() override {
    if (closing_since_) return;
    if (!stream_.is_open() || !admitted_) return drop();
    close({websocket::close_code::going_away, "The server is stopping."});
  }

  [[nodiscard]] bool owes_an_answer() const override { return session_ && Service::owes_an_answer(*session_); }

  void check_deadlines(Time time) override {
    const auto waited = [&](Time since, Millis limit) { return time >= context_.deadline(since, limit); };
    if (closing_since_) {
      if (time >= *closing_since_ + limits::close_wait) drop();
    } else if (waited(received_at_, limits::drop_after_silence) ||
               (stalled_ && waited(stalled_since_, limits::stalled_write))) {
      drop();
    } else if (session_ && !has_said_hello_ && waited(opened_at_, limits::hello_wait)) {
      has_said_hello_ = Service::has_said_hello(*session_);
      if (!has_said_hello_) close({websocket::close_code::policy_error, "No hello arrived in time."});
    } else if (session_ && stream_.is_open() && time >= std::max(received_at_, pinged_at_) + limits::ping_after) {
      // Clients that connected together are due a ping together, so the writes are spread out.
      pinged_at_ = time;
      context_.unsent_bytes += send_queue_.add_ping();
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
      received_at_ = now();
      const auto time = std::chrono::duration_cast<Millis>(received_at_.time_since_epoch());
      if (context_.limits.rate_limited && !control_frames_.take(limits::control_frames, time)) drop();
    });
    stream_.async_accept(upgrade, [self = shared_from_this(), cookie = std::move(cookie)](SocketError error) {
      if (!error) self->on_accept(cookie);
    });
  }

  void on_accept(std::string_view cookie) {
    if (admitted_) {
      session_ = context_.service->connect(*this, cookie);
    } else {
      // A page cannot read a refused handshake, but it can read a close code.
      spdlog::warn("Turned a connection away: --max-connections or --max-per-address is reached.");
      close({websocket::close_code::try_again_later, "The server is full."});
    }
    read();
  }

  // One read is always pending until the connection ends, so only this function need tell the service of the end.
  void read() {
    stream_.async_read_some(asio::buffer(read_buffer_),
                            [self = shared_from_this()](SocketError error, std::size_t bytes) {
                              if (!error) return self->on_read({self->read_buffer_.data(), bytes});
                              if (self->session_) self->context_.service->disconnect(self->session_);
                              if (!self->closing_since_) self->close_socket();
                            });
  }

  void on_read(std::string_view piece) {
    if (!stream_.is_message_done()) {
      if (!partial_message_) partial_message_ = std::make_unique<std::string>();
      partial_message_->append(piece);
    } else {
      on_message(partial_message_ ? partial_message_->append(piece) : piece);
      partial_message_.reset();
    }
    read();
  }

  void on_message(std::string_view text) {
    received_at_ = now();
    if (!stream_.got_text()) close({websocket::close_code::unknown_data, "Send text frames."});
    if (!closing_since_) {
      try {
        context_.service->receive(session_, text);
        has_said_hello_ = has_said_hello_ || Service::has_said_hello(*session_);
      } catch (const std::exception& error) {
        spdlog::error("A request failed: {:?}", std::string_view(error.what()));
        close({websocket::close_code::internal_error, "The server made a mistake."});
      }
    }
  }

  bool queue(Frame message, const Frame& shared_start = nullptr) {
    // Nothing may follow a close frame, which Beast may have sent of its own accord.
    if (closing_since_ || !stream_.is_open() || drop_if_queue_is_full()) return false;
    context_.unsent_bytes += send_queue_.add_message(std::move(message), shared_start);
    return true;
  }

  void send_for_beast(Frame bytes) {
    if (drop_if_queue_is_full()) return;
    context_.unsent_bytes += send_queue_.add_bytes(std::move(bytes));
    write();
  }

  // Returns whether it dropped the connection.
  bool drop_if_queue_is_full() {
    // One message, such as a long evening's export, may be larger than the whole allowance.
    const std::size_t allowed = context_.unsent_bytes >= limits::unsent_bytes_in_all
                                    ? limits::unsent_bytes_when_crowded
                                    : send_queue_.left_of_first() + limits::unsent_bytes;
    if (send_queue_.size() < allowed) return false;
    drop();
    return true;
  }

  void write() {
    while (!send_queue_.empty() && !waiting_for_socket_) {
      SocketError error;
      const std::size_t sent =
          socket().write_some(asio::buffer(context_.write_buffer, send_queue_.peek(context_.write_buffer)), error);
      if (error == asio::error::would_block) return wait_until_writable();
      // After any other error the pending read fails too, and ends the connection.
      const std::size_t gone = error ? send_queue_.size() : sent;
      if (gone >= send_queue_.left_of_first()) stalled_ = false;
      context_.unsent_bytes -= send_queue_.remove(gone);
      // A crowd may be waiting for the same long message, so each connection writes one buffer of it in its turn.
      if (send_queue_.first_is_shared()) return write_soon();
    }
  }

  // Defers the write. Deferred writes are done a few connections at a time, so that a message to thousands of watchers
  // does not hold up other tables.
  void write_soon() {
    if (std::exchange(write_deferred_, true)) return;
    if (context_.deferred_writes.empty()) do_deferred_writes(context_, stream_.get_executor());
    context_.deferred_writes.push_back(weak_from_this());
  }

  void wait_until_writable() {
    waiting_for_socket_ = true;
    if (!std::exchange(stalled_, true)) stalled_since_ = now();
    socket().async_wait(Socket::wait_write, [self = shared_from_this()](SocketError error) {
      self->waiting_for_socket_ = error.failed();
      self->write();
    });
  }

  static void do_deferred_writes(ServerContext& context, const Socket::executor_type& executor) {
    asio::post(executor, [&context, executor] {
      for (std::size_t count = 0; count < limits::watchers_told_at_once && !context.deferred_writes.empty(); ++count) {
        if (const auto next = context.deferred_writes.front().lock()) {
          next->write_deferred_ = false;
          next->write();
        }
        context.deferred_writes.pop_front();
      }
      if (!context.deferred_writes.empty()) do_deferred_writes(context, executor);
    });
  }

  void close(const websocket::close_reason& reason) {
    if (closing_since_) return;
    closing_since_ = now();
    stream_.async_close(reason, [self = shared_from_this()](SocketError /*error*/) { self->close_socket(); });
  }

  // Ends the connection with a TCP reset, because a close frame would wait behind whatever is stalled.
  void drop() {
    if (!closing_since_) closing_since_ = now();
    SocketError ignored;
    socket().set_option(asio::socket_base::linger(true, 0), ignored);
    close_socket();
  }

  void close_socket() {
    SocketError ignored;
    socket().close(ignored);
  }

  ServerContext& context_;
  SendQueue send_queue_;
  websocket::stream<BeastSocket, false> stream_;  // Compression would cost 200 KB a connection.
  decltype(ServerContext::websockets_by_address)::iterator address_count_;
  std::shared_ptr<Session> session_;
  // The buffer is just large enough for a move. A longer message is collected in partial_message_ while it arrives.
  std::array<char, 96> read_buffer_{};
  std::unique_ptr<std::string> partial_message_;
  std::optional<Time> closing_since_;
  TokenBucket control_frames_;
  Time opened_at_ = now();
  Time received_at_ = opened_at_;
  Time pinged_at_;
  Time stalled_since_;
  bool admitted_;  // False if the server is full.
  bool has_said_hello_ = false;
  bool waiting_for_socket_ = false;
  bool stalled_ = false;  // Whether the frame at the front of the queue has had to wait for the socket.
  bool write_deferred_ = false;
};

}  // namespace pitstone::net
