// What each HTTP request gets, worked out apart from any socket.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "protocol/tables/messages.hpp"
#include "server/net/addresses.hpp"
#include "server/net/assets.hpp"

namespace pitstone {

struct HttpRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::optional<std::string_view> origin;
  std::string_view accept_encoding;
  std::string_view if_none_match;
  std::string_view authorization;
  std::string_view cookie;
  bool wants_websocket = false;
};

struct HttpResponse {
  unsigned status{};
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::shared_ptr<const std::string> body;  // Null for none.
};

struct OpenWebSocket {};
struct LookUpTable {
  std::string code;
};
struct ShowMetrics {};
struct ChangeCookie {};
using Route = std::variant<HttpResponse, OpenWebSocket, LookUpTable, ShowMetrics, ChangeCookie>;

// Empty if there is none.
std::string_view bearer_token(const HttpRequest& request);

// The present time, for a Date header.
std::string http_date();

HttpResponse text_response(unsigned status, const std::string& sentence);
// For the service's answer to LookUpTable.
HttpResponse table_response(const std::variant<std::string, Refusal>& found);
HttpResponse metrics_response(std::string text);

class Site {
 public:
  Site(const Assets& assets, Gate gate) : assets_(assets), gate_(std::move(gate)) {}

  [[nodiscard]] Route route(HttpRequest request, bool ready) const;

 private:
  [[nodiscard]] HttpResponse page(const HttpRequest& request, std::string_view path, const Authority& host) const;

  const Assets& assets_;
  Gate gate_;
};

}  // namespace pitstone
