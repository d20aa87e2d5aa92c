// One HTTP connection. It reads a request, answers it and reads again, until it ends or becomes a WebSocket.
#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>

#include <optional>

#include "server/net/cookie.hpp"
#include "server/net/visitor_address.hpp"
#include "server/net/websocket_connection.hpp"

namespace pitstone::net {

class HttpConnection final : public Connection, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(ServerContext& context, Socket socket)
      : Connection(context.http), context_(context), socket_(std::move(socket)) {}

  void read() {
    wait_at_most(limits::http_wait);
    parser_.emplace();
    parser_->header_limit(limits::http_header_bytes);
    http::async_read_header(
        socket_, received_, *parser_,
        [self = shared_from_this()](SocketError error, std::size_t bytes) { self->on_read(error, bytes); });
  }

  [[nodiscard]] bool owes_an_answer() const override { return answering_; }

  void check_deadlines(Time time) override {
    if (time < context_.deadline(waiting_since_, wait_limit_)) return;
    // The page must open even while the store hangs, because it is the page that says so.
    linked_page_ ? show_linked_page(std::nullopt) : stop();
  }

  void stop() override {
    SocketError ignored;
    socket_.close(ignored);
    remove_from_list();
  }

 private:
  static std::string_view view(beast::string_view text) { return {text.data(), text.size()}; }

  void wait_at_most(Millis limit) {
    waiting_since_ = now();
    wait_limit_ = limit;
  }

  void on_read(SocketError error, std::size_t header_bytes) {
    keep_alive_ = false;
    answering_ = true;
    // Beast's own limit counts only what it has not yet parsed.
    if (header_bytes > limits::http_header_bytes || error == http::error::header_limit ||
        error == http::error::buffer_overflow) {
      return respond(text_response(431, "The request's header is too large."));
    }
    if (error) {
      const bool malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                             error != http::error::end_of_stream && error != http::error::partial_message;
      if (malformed) respond(text_response(400, "That is not an HTTP request that this server can read."));
      return;
    }

    // No route takes a body, so a connection that announces one is not used again.
    const auto& request = parser_->get();
    keep_alive_ = request.keep_alive() && parser_->is_done();
    HttpRequest plain_request{.method = view(request.method_string()),
                              .target = view(request.target()),
                              .host = view(request[http::field::host]),
                              .accept_encoding = view(request[http::field::accept_encoding]),
                              .if_none_match = view(request[http::field::if_none_match]),
                              .authorization = view(request[http::field::authorization]),
                              .cookie = view(request[http::field::cookie]),
                              .wants_websocket = websocket::is_upgrade(request),
                              .forwarded_proto = view(request["X-Forwarded-Proto"])};
    if (request.count(http::field::origin) > 0) plain_request.origin = view(request[http::field::origin]);

    if (request.count(http::field::host) > 1) return respond(text_response(400, "The request has two Host headers."));

    const Route route = context_.router->route(plain_request, context_.service->ready());
    if (const auto* response = std::get_if<HttpResponse>(&route)) return respond(*response);
    if (std::holds_alternative<ShowMetrics>(route)) return respond(metrics_response(context_.service->metrics()));
    if (std::holds_alternative<ChangeCookie>(route))
      return respond(change_cookie(plain_request, context_.service->tokens()));
    Service& service = *context_.service;
    if (const auto* table = std::get_if<LookUpTable>(&route))
      return service.look_up(table->code, address(), respond_with(table_response));
    if (const auto* table = std::get_if<FindLatestRematch>(&route))
      return service.find_latest_rematch(table->code, address(), respond_with(table_response));
    if (const auto* recap = std::get_if<DownloadRecap>(&route))
      return service.download_recap(recap->code, address(), respond_with(recap_response));
    if (const auto* logo = std::get_if<FindLogo>(&route))
      return service.find_logo(logo->code, logo->digest, address(), respond_with(logo_response));
    if (const auto* picture = std::get_if<DrawPicture>(&route))
      return service.draw_picture(picture->name, address(), respond_with(picture_response));
    if (const auto* linked = std::get_if<ShowLinkedPage>(&route)) return await_preview(*linked);
    if (const auto* asked = std::get_if<AskLaptop>(&route)) {
      wait_at_most(limits::laptop_job_wait);
      return context_.answer_laptop(*asked, [self = shared_from_this()](const auto& answer) { self->respond(answer); });
    }
    if (context_.service->is_cut_off()) {
      return respond(text_response(503, "This server has lost its database. Another may have it: try again."));
    }
    const AddressId from = address();
    WebSocketConnection::start(context_, std::move(socket_), request, from,
                               cookie_in(plain_request, context_.service->tokens()));
  }

  // Gives a callback that turns the service's answer into a response, and sends that.
  template <class Answer>
  std::function<void(const Answer&)> respond_with(HttpResponse (*to_response)(const Answer&)) {
    return [self = shared_from_this(), to_response](const Answer& answer) { self->respond(to_response(answer)); };
  }

  void await_preview(const ShowLinkedPage& asked) {
    wait_at_most(limits::preview_wait);
    linked_page_ = std::make_shared<const ShowLinkedPage>(asked);
    context_.service->preview_link(
        asked.target, address(),
        [self = shared_from_this(), page = linked_page_](const std::optional<LinkPreview>& preview) {
          if (self->linked_page_ == page) self->show_linked_page(preview);
        });
  }

  void show_linked_page(const std::optional<LinkPreview>& preview) {
    respond(context_.router->linked_page(*std::exchange(linked_page_, nullptr), preview));
  }

  [[nodiscard]] AddressId address() const {
    std::string forwarded_for;
    for (const auto& header : parser_->get()) {
      if (beast::iequals(header.name_string(), "X-Forwarded-For"))
        forwarded_for.append(view(header.value())).append(",");
    }
    SocketError ignored;
    return visitor_address(socket_.remote_endpoint(ignored).address(), forwarded_for, context_.limits);
  }

  void respond(const HttpResponse& response) {
    body_ = response.body;
    response_ = {};
    response_.result(response.status);
    for (const auto& [name, value] : response.headers)
      response_.set(beast::string_view(name.data(), name.size()), value);
    response_.set(http::field::date, http_date());
    response_.keep_alive(keep_alive_);
    if (body_) {
      response_.content_length(body_->size());
      if (parser_->get().method() != http::verb::head) response_.body() = {body_->data(), body_->size()};
    }
    wait_at_most(limits::stalled_write);
    http::async_write(socket_, response_, [self = shared_from_this()](SocketError error, std::size_t /*bytes*/) {
      self->answering_ = false;
      if (error) return;
      if (self->keep_alive_) return self->read();
      self->wait_at_most(limits::close_wait);
      self->socket_.shutdown(Socket::shutdown_send, error);
      self->discard_input();
    });
  }

  // Closing with input unread would reset the connection, and the client might never see our answer.
  void discard_input() {
    received_.clear();
    socket_.async_read_some(received_.prepare(limits::request_bytes),
                            [self = shared_from_this()](SocketError error, std::size_t /*bytes*/) {
                              if (!error) self->discard_input();
                            });
  }

  ServerContext& context_;
  Socket socket_;
  beast::flat_buffer received_{2 * limits::http_header_bytes};
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::span_body<const char>> response_;
  std::shared_ptr<const std::string> body_;
  std::shared_ptr<const ShowLinkedPage> linked_page_;  // The page whose preview is being looked up, if any.
  Time waiting_since_;
  Millis wait_limit_{};
  bool keep_alive_ = false;
  bool answering_ = false;
};

}  // namespace pitstone::net
