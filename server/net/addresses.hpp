// Reads host names and URLs, and decides which of them may reach this server.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pitstone {

struct Authority {
  std::string host;  // In lower case, with brackets round an IPv6 address.
  std::optional<std::uint16_t> port;

  [[nodiscard]] std::string text() const { return port ? host + ":" + std::to_string(*port) : host; }
  bool operator==(const Authority&) const = default;
};

// "HOST" or "HOST:PORT". What passes is safe to put in a header.
std::optional<Authority> parse_authority(std::string_view text);

struct WebUrl {
  bool secure{};
  Authority authority;  // Without its port, if that is the scheme's own.
  std::string path;     // Begins and ends with a slash.

  [[nodiscard]] std::string text() const { return (secure ? "https://" : "http://") + authority.text() + path; }
};

// An http or https URL with no user, query or fragment.
std::optional<WebUrl> parse_web_url(std::string_view text);

// Keeps out other sites' pages, and names that were pointed at us to get round a browser's same-origin rule.
struct Gate {
  std::optional<WebUrl> public_url;
  std::vector<std::string> allowed_hosts;  // In lower case.
  std::string metrics_token;               // Empty if nobody may see them.

  [[nodiscard]] bool admits_host(const Authority& host) const;
  [[nodiscard]] bool admits_origin(std::string_view origin, const Authority& host) const;
};

}  // namespace pitstone
