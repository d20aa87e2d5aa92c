#include "server/net/server.hpp"

#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include <csignal>
#include <set>
#include <stdexcept>
#include <thread>

#include "protocol/text.hpp"
#include "server/net/http_connection.hpp"

namespace pitstone {

namespace asio = boost::asio;

namespace {

// Timers and sleeps use this clock. Deadlines use net::now(), which also counts the time that the machine is suspended.
using TimerClock = std::chrono::steady_clock;

asio::ip::tcp::endpoint endpoint_for(const Authority& address) {
  std::string host = address.host == "localhost" ? "127.0.0.1" : address.host;
  if (host.starts_with('[')) host = host.substr(1, host.size() - 2);
  net::SocketError error;
  const auto ip = asio::ip::make_address(host, error);
  if (error)
    throw std::runtime_error("Cannot listen on " + address.host +
                             ": give --listen an IP address, such as 127.0.0.1:8080.");
  return {ip, address.port.value_or(0)};
}

[[noreturn]] void explain_failure_to_listen(const net::SocketError& error, const Authority& address) {
  const std::string start = "Cannot listen on " + address.text() + ": ";
  const std::string another_port = "--listen " + address.host + (address.port == 8081 ? ":8082." : ":8081.");
  if (error == asio::error::address_in_use) {
    throw PortUnavailable(start + "the port is already in use. Stop the program that uses it, or choose another with " +
                          another_port);
  }
  if (error == asio::error::access_denied) {
    throw PortUnavailable(start + "this user may not use that port. Choose another with " + another_port);
  }
  throw std::runtime_error(start + error.message() +
                           ". Give --listen one of this machine's addresses, such as 127.0.0.1:8080.");
}

using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, asio::io_context::executor_type>;

void open_and_bind(Acceptor& acceptor, const asio::ip::tcp::endpoint& endpoint) {
  acceptor.open(endpoint.protocol());
  // This lets a restarted server have its port at once. Windows allows that anyway, and there it would mean sharing.
  if (os::this_system != os::System::windows) acceptor.set_option(asio::socket_base::reuse_address(true));
  acceptor.bind(endpoint);
}

// Windows and macOS let one program listen on every address and another on 127.0.0.1, at the same port. The host's
// browser would then reach one and the guests the other, so binding the other address for a moment must work too.
void refuse_if_port_is_shared(asio::io_context& io, const asio::ip::tcp::endpoint& endpoint) {
  if (os::this_system == os::System::linux_or_similar || !endpoint.address().is_v4()) return;
  const auto other =
      endpoint.address().is_unspecified() ? asio::ip::address_v4::loopback() : asio::ip::address_v4::any();
  Acceptor probe(io);
  open_and_bind(probe, {other, endpoint.port()});
}

// `visit` may remove the connection that it is given from its list.
template <class Visit>
void for_each_connection(net::ServerContext& context, const Visit& visit) {
  for (auto* list : {&context.http, &context.websockets, &context.refused}) {
    for (auto next = list->begin(); next != list->end();) visit(**next++);
  }
}

}  // namespace

std::string machine_name() {
  net::SocketError ignored;
  return lower_case(asio::ip::host_name(ignored));
}

class Server::Loop {
 public:
  Loop(const Authority& address, ConnectionLimits limits) : address_(address), context_{.limits = limits} {
    const asio::ip::tcp::endpoint endpoint = endpoint_for(address);
    try {
      refuse_if_port_is_shared(io_, endpoint);
      open_and_bind(acceptor_, endpoint);
      acceptor_.listen();
    } catch (const boost::system::system_error& error) {
      explain_failure_to_listen(error.code(), address);
    }
    address_.port = acceptor_.local_endpoint().port();
  }

  [[nodiscard]] const Authority& address() const { return address_; }

  [[nodiscard]] bool was_reached_at(const std::string& ip_address) const { return reached_at_.contains(ip_address); }

  [[nodiscard]] bool is_ready() const { return context_.service->ready(); }

  void post(std::function<void()> function) { asio::post(io_, std::move(function)); }

  void run(Service& service, const HttpRouter& router, LaptopHandler answer_laptop) {
    context_.answer_laptop = std::move(answer_laptop);
    context_.service = &service;
    context_.router = &router;
    signals_.async_wait([this](net::SocketError /*error*/, int /*signal*/) { stop(); });
    accept();
    tick();
    while (!io_.stopped()) {
      if (changes_in_last_tick_ >= limits::changes_in_a_busy_tick) {
        batch_changes();
      } else {
        io_.run_one();
      }
    }
  }

  void stop() {
    if (!acceptor_.is_open()) return;
    spdlog::info("Stopping.");
    net::SocketError ignored;
    signals_.cancel(ignored);
    acceptor_.close(ignored);
    if (context_.service->prepare_to_leave()) {
      draining_since_ = net::now();
    } else {
      for_each_connection(context_, [](net::Connection& connection) { connection.stop(); });
    }
  }

 private:
  // One round of the loop on a busy server. No move can be answered before the next commit, so the loop sleeps until
  // that commit is due and then reads all the requests together. It does not sleep while a store job is unfinished.
  void batch_changes() {
    Service& service = *context_.service;
    service.hold_commits(true);
    const int intervals = changes_in_last_tick_ >= limits::changes_in_a_very_busy_tick ? 2 : 1;
    commit_at_ = std::max(commit_at_ + intervals * limits::busy_commit_interval, TimerClock::now());
    while (TimerClock::now() < commit_at_ && !io_.stopped()) {
      if (service.awaits_store()) {
        io_.run_one_until(commit_at_);
      } else if (io_.poll_one() == 0) {
        std::this_thread::sleep_until(commit_at_);
      }
    }
    for (const net::Time latest = net::now() + limits::busy_commit_interval / 2; net::now() < latest;) {
      if (io_.poll_one() == 0) break;
    }
    service.hold_commits(false);
  }

  [[nodiscard]] std::size_t open_sockets() const {
    return context_.http.size() + context_.websockets.size() + context_.refused.size();
  }

  void accept() {
    accepting_ = true;
    acceptor_.async_accept(io_.get_executor(), [this](net::SocketError error, net::Socket socket) {
      accepting_ = false;
      if (!acceptor_.is_open()) return;
      if (error) {
        // When descriptors have run out, accept would fail again at once, so the next tick tries again.
        spdlog::warn("Cannot accept a connection: {}", error.message());
        return;
      }
      // Close the oldest HTTP connection to make room, or many idle or slow requests could keep players out.
      if (open_sockets() >= context_.limits.sockets) {
        if (context_.http.empty()) return;
        context_.http.front()->stop();
      }
      if (context_.limits.on_lan) note_if_from_another_device(socket);
      socket.set_option(asio::ip::tcp::no_delay(true), error);
      socket.set_option(asio::socket_base::send_buffer_size(limits::socket_buffer_bytes), error);
      std::make_shared<net::HttpConnection>(context_, std::move(socket))->read();
      accept();
    });
  }

  // A connection from this machine comes from the address that it goes to.
  void note_if_from_another_device(const net::Socket& socket) {
    net::SocketError error;
    const asio::ip::address ours = socket.local_endpoint(error).address();
    if (socket.remote_endpoint(error).address() != ours && !error) reached_at_.insert(ours.to_string());
  }

  void tick() {
    const bool stopping = !acceptor_.is_open();
    if (stopping && open_sockets() == 0) return;
    const std::size_t changes = context_.service->changes_so_far();
    changes_in_last_tick_ = changes - std::exchange(changes_seen_, changes);
    if (!stopping || draining_since_) context_.service->tick();
    if (!stopping && !accepting_) accept();
    if (context_.service->is_cut_off()) {
      for_each_connection(context_, [](net::Connection& connection) { connection.close_for_lost_database(); });
    }
    if (draining_since_) drain(net::now() - *draining_since_);
    if (const net::Time time = net::now(); time - checked_at_ >= limits::connection_check) {
      if (time - checked_at_ >= limits::shortest_grace) context_.awake_since = time;
      checked_at_ = time;
      for_each_connection(context_, [&](net::Connection& connection) { connection.check_deadlines(time); });
    }
    tick_timer_.expires_after(limits::tick);
    tick_timer_.async_wait([this](net::SocketError /*error*/) { tick(); });
  }

  // A stopping node gives the other nodes time to stop their clocks. It then closes each connection once that has had
  // its answer, so that the client reconnects to another node.
  void drain(net::Time::duration elapsed) {
    if (elapsed < limits::drain_notice) return;
    const bool out_of_time = elapsed >= limits::drain_wait;
    if (out_of_time) draining_since_.reset();
    for_each_connection(context_, [&](net::Connection& connection) {
      if (out_of_time || !connection.owes_an_answer()) connection.stop();
    });
  }

  Authority address_;
  std::set<std::string> reached_at_;
  // This is declared before io_ to outlive it, because io_'s unfinished handlers hold connections that point here.
  net::ServerContext context_;
  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  Acceptor acceptor_{io_};
  asio::steady_timer tick_timer_{io_};
  net::Time checked_at_;
  TimerClock::time_point commit_at_;
  std::optional<net::Time> draining_since_;
  std::size_t changes_seen_ = 0;
  std::size_t changes_in_last_tick_ = 0;
  bool accepting_ = false;
};

Server::Server(const Authority& address, ConnectionLimits limits) : loop_(std::make_unique<Loop>(address, limits)) {}

Server::~Server() = default;

const Authority& Server::address() const { return loop_->address(); }

bool Server::was_reached_at(const std::string& ip_address) const { return loop_->was_reached_at(ip_address); }

bool Server::is_ready() const { return loop_->is_ready(); }

void Server::post(std::function<void()> function) { loop_->post(std::move(function)); }

void Server::run(Service& service, const HttpRouter& router, LaptopHandler answer_laptop) {
  loop_->run(service, router, std::move(answer_laptop));
}

void Server::stop() { loop_->stop(); }

}  // namespace pitstone
