// HTTP requests and responses as plain structs, which need no Beast.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
  std::string_view forwarded_proto;

  // The token in the Authorization header. Empty if there is none.
  [[nodiscard]] std::string_view bearer_token() const;
};

struct HttpResponse {
  unsigned status{};
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::shared_ptr<const std::string> body;  // Null for none.

  HttpResponse with_header(std::string_view name, std::string value) &&;
};

// These make responses that browsers must not cache.
HttpResponse uncached_response(unsigned status, std::string_view content_type, std::string body);
HttpResponse text_response(unsigned status, const std::string& sentence);

// The present time, for a Date header.
std::string http_date();

}  // namespace pitstone
