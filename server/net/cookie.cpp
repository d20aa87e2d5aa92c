#include "server/net/cookie.hpp"

namespace pitstone {
namespace {

// A proxy hides the scheme from us, but the browser names it in Origin.
bool came_over_https(const HttpRequest& request) { return request.origin && request.origin->starts_with("https://"); }

}  // namespace

HttpResponse change_cookie(const HttpRequest& request, const Tokens& tokens) {
  const bool secure = came_over_https(request);
  std::string value;
  if (request.method == "POST") {
    const auto credential = tokens.read(request.bearer_token());
    if (!credential) return text_response(403, "Send a token from this server, as \"Authorization: Bearer TOKEN\".");
    value = tokens.cookie_for(*credential, secure);
  }
  const auto seconds = value.empty() ? 0 : limits::cookie_lifetime / std::chrono::seconds(1);
  return {.status = 204,
          .headers = {{"Cache-Control", "no-store"},
                      {"Set-Cookie", tokens.cookie_name(secure) + "=" + value + "; Max-Age=" + std::to_string(seconds) +
                                         "; Path=/; HttpOnly; SameSite=Strict" + (secure ? "; Secure" : "")}}};
}

std::string cookie_in(const HttpRequest& request, const Tokens& tokens) {
  if (!request.origin) return {};
  const std::string cookies = "; " + std::string(request.cookie);
  const std::string start = "; " + tokens.cookie_name(came_over_https(request)) + "=";
  const std::size_t at = cookies.find(start);
  if (at == std::string::npos) return {};
  const std::string rest = cookies.substr(at + start.size());
  return rest.substr(0, rest.find(';'));
}

}  // namespace pitstone
