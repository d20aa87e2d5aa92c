// Decides how each HTTP request is answered. It uses no socket, so it can be tested alone.
#pragma once

#include <variant>

#include "protocol/tables/messages.hpp"
#include "server/net/access_policy.hpp"
#include "server/net/assets.hpp"
#include "server/net/http_message.hpp"

namespace pitstone {

// A request is routed either to a finished response, or to one of these jobs that need more than the router has.
struct OpenWebSocket {};
struct LookUpTable {
  std::string code;
};
struct ShowMetrics {};
struct ChangeCookie {};
// A request from the laptop's page, which has shown its secret.
struct AskLaptop {
  enum class Action : std::uint8_t { status, open_desk, back_up, show_folder, open_firewall_settings, stop };
  Action action{};
  std::string event;  // For open_desk.
};
using Route = std::variant<HttpResponse, OpenWebSocket, LookUpTable, ShowMetrics, ChangeCookie, AskLaptop>;

// These turn the service's answers to LookUpTable and ShowMetrics into responses.
HttpResponse table_response(const std::variant<std::string, Refusal>& found);
HttpResponse metrics_response(std::string text);

class HttpRouter {
 public:
  HttpRouter(const Assets& assets, AccessPolicy access) : assets_(assets), access_(std::move(access)) {}

  // `ready` says whether moves can be stored, for /readyz.
  [[nodiscard]] Route route(HttpRequest request, bool ready) const;

 private:
  [[nodiscard]] HttpResponse page(const HttpRequest& request, std::string_view path, const Authority& host) const;

  const Assets& assets_;
  AccessPolicy access_;
};

}  // namespace pitstone
