#include "server/net/http_message.hpp"

#include <fmt/chrono.h>

#include "protocol/text.hpp"

namespace pitstone {

std::string_view HttpRequest::bearer_token() const {
  constexpr std::string_view scheme = "bearer ";
  return lower_case(authorization).starts_with(scheme) ? authorization.substr(scheme.size()) : "";
}

HttpResponse HttpResponse::with_header(std::string_view name, std::string value) && {
  headers.emplace_back(name, std::move(value));
  return std::move(*this);
}

HttpResponse uncached_response(unsigned status, std::string_view content_type, std::string body) {
  return {status,
          {{"Content-Type", std::string(content_type)},
           {"Cache-Control", "no-store"},
           {"X-Content-Type-Options", "nosniff"}},
          std::make_shared<const std::string>(std::move(body))};
}

HttpResponse text_response(unsigned status, const std::string& sentence) {
  return uncached_response(status, "text/plain; charset=utf-8", sentence + "\n");
}

std::string http_date() { return fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))); }

}  // namespace pitstone
