// Parses host names and URLs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pitstone {

// The part of a URL that names a host and perhaps a port.
struct Authority {
  std::string host;  // In lower case, with brackets round an IPv6 address.
  std::optional<std::uint16_t> port;

  [[nodiscard]] std::string text() const { return port ? host + ":" + std::to_string(*port) : host; }
  [[nodiscard]] Authority without_default_port(bool secure) const;
  bool operator==(const Authority&) const = default;
};

// Parses "HOST" or "HOST:PORT". Whatever it accepts is safe to put in a header.
std::optional<Authority> parse_authority(std::string_view text);
bool is_ip_address(std::string_view host);

struct WebUrl {
  bool secure{};
  Authority authority;  // Without its port, if that is the scheme's own.
  std::string path;     // Begins and ends with a slash.

  [[nodiscard]] std::string text() const { return (secure ? "https://" : "http://") + authority.text() + path; }
};

// Parses an http or https URL with no user, query or fragment.
std::optional<WebUrl> parse_web_url(std::string_view text);

}  // namespace pitstone
