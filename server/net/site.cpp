#include "server/net/site.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "protocol/encode.hpp"
#include "protocol/text.hpp"
#include "server/service/secrets.hpp"

namespace pitstone {
namespace {

HttpResponse response(unsigned status, std::string_view content_type, std::string_view caching) {
  return {.status = status,
          .headers = {{"Content-Type", std::string(content_type)},
                      {"Cache-Control", std::string(caching)},
                      {"X-Content-Type-Options", "nosniff"}}};
}

HttpResponse uncached(unsigned status, std::string_view content_type, std::string body) {
  HttpResponse made = response(status, content_type, "no-store");
  made.body = std::make_shared<const std::string>(std::move(body));
  return made;
}

HttpResponse with_header(HttpResponse made, std::string_view name, std::string value) {
  made.headers.emplace_back(name, std::move(value));
  return made;
}

bool accepts_gzip(std::string_view header) {
  std::string offers = "," + lower_case(header) + ",";
  std::erase(offers, ' ');
  constexpr std::string_view weighted = ",gzip;q=";
  const auto at = offers.find(weighted);
  if (at == std::string::npos) return offers.find(",gzip,") != std::string::npos;
  return offers[offers.find_first_not_of("0.", at + weighted.size())] != ',';
}

// "no-cache" has a browser ask each time, so that a page never mixes the files of two builds.
HttpResponse file_response(const HttpRequest& request, const Asset& asset, unsigned status = 200) {
  const bool gzipped = asset.gzipped && accepts_gzip(request.accept_encoding);
  const std::string tag = "\"" + asset.etag + (gzipped ? "-gzip\"" : "\"");
  const bool unchanged =
      status == 200 && (request.if_none_match == "*" || request.if_none_match.find(tag) != std::string_view::npos);

  HttpResponse made = response(unchanged ? 304 : status, asset.content_type, "no-cache");
  made.headers.emplace_back("ETag", tag);
  made.headers.emplace_back("Vary", "Accept-Encoding");
  if (unchanged) return made;
  if (gzipped) made.headers.emplace_back("Content-Encoding", "gzip");
  made.body = gzipped ? asset.gzipped : asset.plain;
  return made;
}

bool is_page(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  if (path.empty() || path == "/host" || path == "/me" || path == "/games" || path == "/record" || path == "/puzzles")
    return true;
  if (take_prefix(path, "/games/") || take_prefix(path, "/puzzles/")) return find_game(path) != nullptr;
  const bool table = take_prefix(path, "/t/");
  if (!table && !take_prefix(path, "/e/")) return false;
  const std::string_view after_code = path.substr(std::min(path.find('/'), path.size()));
  if (after_code == path) return false;
  if (after_code.empty()) return true;
  if (table) return after_code == "/watch" || after_code == "/review";
  return after_code == "/wall" || after_code == "/host" || after_code == "/print";
}

// A code as a person types it may hold spaces.
std::string without_escaped_spaces(std::string_view code) {
  std::string plain;
  while (!code.empty()) {
    if (take_prefix(code, "%20")) continue;
    plain.push_back(code.front());
    code.remove_prefix(1);
  }
  return plain;
}

// Hashes are compared, so that the time taken says nothing of the token.
bool bears(const HttpRequest& request, const std::string& token) {
  return !token.empty() && hash_of(bearer_token(request)) == hash_of(token);
}

// A target may be a whole URL, whose host then takes the place of the Host header.
void take_host_from_target(HttpRequest& request) {
  const std::size_t scheme_end = request.target.find("://");
  const std::string scheme = lower_case(request.target.substr(0, scheme_end));
  if (scheme_end == std::string_view::npos || (scheme != "http" && scheme != "https")) return;
  const std::string_view rest = request.target.substr(scheme_end + 3);
  request.host = rest.substr(0, rest.find_first_of("/?"));
  request.target = rest.substr(request.host.size()).starts_with('/') ? rest.substr(request.host.size()) : "/";
}

std::optional<HttpResponse> health_at(std::string_view path, bool ready) {
  if (path == "/readyz" && !ready) return text_response(503, "Moves cannot be stored just now.");
  if (path == "/healthz" || path == "/readyz") return text_response(200, "ok");
  return std::nullopt;
}

}  // namespace

std::string_view bearer_token(const HttpRequest& request) {
  constexpr std::string_view scheme = "bearer ";
  return lower_case(request.authorization).starts_with(scheme) ? request.authorization.substr(scheme.size()) : "";
}

std::string http_date() { return fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))); }

HttpResponse metrics_response(std::string text) {
  return uncached(200, "text/plain; version=0.0.4; charset=utf-8", std::move(text));
}

HttpResponse text_response(unsigned status, const std::string& sentence) {
  return uncached(status, "text/plain; charset=utf-8", sentence + "\n");
}

HttpResponse table_response(const std::variant<std::string, Refusal>& found) {
  constexpr std::string_view json = "application/json";
  const auto* refusal = std::get_if<Refusal>(&found);
  if (refusal == nullptr) return uncached(200, json, std::get<std::string>(found));
  if (refusal->code == ErrorCode::no_such_table) return uncached(404, json, encode(*refusal));
  return with_header(uncached(refusal->code == ErrorCode::rate_limited ? 429 : 503, json, encode(*refusal)),
                     "Retry-After", "1");
}

Route Site::route(HttpRequest request, bool ready) const {
  take_host_from_target(request);
  // A balancer asks by a name of its own, or by none.
  if (request.method == "GET" || request.method == "HEAD") {
    if (auto answer = health_at(request.target, ready)) return std::move(*answer);
  }
  const auto host = parse_authority(request.host);
  if (!host) return text_response(400, "The request has no valid Host header.");
  if (!gate_.admits_host(*host)) {
    return text_response(403, "This server does not answer to the name " + host->host +
                                  ". Its owner can allow it with --allow-host " + host->host +
                                  ", or with --public-url.");
  }
  if (request.origin && !gate_.admits_origin(*request.origin, *host)) {
    return text_response(403,
                         "This request's Origin is another site. If a proxy stands in front of this server, give "
                         "its address with --public-url.");
  }

  std::string_view path = request.target.substr(0, request.target.find('?'));
  // A proxy may pass its prefix on or take it off.
  if (gate_.public_url && gate_.public_url->path != "/") {
    const std::string& prefix = gate_.public_url->path;
    if (std::string(path) + "/" == prefix) return with_header(text_response(308, "Moved."), "Location", prefix);
    if (path.starts_with(prefix)) path.remove_prefix(prefix.size() - 1);
  }

  if (path == "/api/cookie") {
    if (request.method == "POST" || request.method == "DELETE") return ChangeCookie{};
    return with_header(text_response(405, "This address takes POST and DELETE."), "Allow", "POST, DELETE");
  }
  if (request.method != "GET" && request.method != "HEAD") {
    return with_header(text_response(405, "Only GET and HEAD are served."), "Allow", "GET, HEAD");
  }
  if (path == "/ws") {
    if (request.wants_websocket) return OpenWebSocket{};
    HttpResponse refusal =
        text_response(426, "This address takes a WebSocket. A proxy must pass on the Upgrade header.");
    return with_header(with_header(std::move(refusal), "Upgrade", "websocket"), "Connection", "upgrade");
  }
  if (auto answer = health_at(path, ready)) return std::move(*answer);
  if (path == "/metrics" && bears(request, gate_.metrics_token)) return ShowMetrics{};
  if (take_prefix(path, "/api/tables/")) return LookUpTable{without_escaped_spaces(path)};
  if (take_prefix(path, "/assets/")) {
    const auto asset = assets_.find(path);
    return asset ? file_response(request, *asset) : text_response(404, "There is no such file.");
  }
  return page(request, path, *host);
}

HttpResponse Site::page(const HttpRequest& request, std::string_view path, const Authority& host) const {
  const auto html = path.starts_with('/') ? assets_.page(std::ranges::count(path, '/') - 1) : std::nullopt;
  if (!html) return text_response(404, "There is no such page.");

  // Safari before 15.4 does not count a page's own WebSocket as 'self'. A policy cannot name an IPv6 address.
  std::string sockets = host.host.starts_with('[') ? "" : " ws://" + host.text() + " wss://" + host.text();
  if (gate_.public_url && gate_.public_url->authority != host) {
    sockets += (gate_.public_url->secure ? " wss://" : " ws://") + gate_.public_url->authority.text();
  }
  HttpResponse made = file_response(request, *html, is_page(path) ? 200 : 404);
  made.headers.emplace_back("Referrer-Policy", "no-referrer");
  made.headers.emplace_back(
      "Content-Security-Policy",
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'" + sockets +
          "; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'");
  return made;
}

}  // namespace pitstone
