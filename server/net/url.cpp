#include "server/net/url.hpp"

#include <algorithm>
#include <charconv>

#include "protocol/text.hpp"

namespace pitstone {
namespace {

bool consists_of(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_bracketed(std::string_view host) {
  return host.starts_with('[') && host.ends_with(']') &&
         consists_of(host.substr(1, host.size() - 2), "0123456789abcdef:.");
}

}  // namespace

Authority Authority::without_default_port(bool secure) const {
  return {host, port == (secure ? 443 : 80) ? std::nullopt : port};
}

// No name on the internet is all digits, so this need not tell a valid address from an invalid one.
bool is_ip_address(std::string_view host) { return is_bracketed(host) || consists_of(host, "0123456789."); }

std::optional<Authority> parse_authority(std::string_view text) {
  Authority authority;
  if (const auto colon = text.rfind(':'); colon != std::string_view::npos && !text.ends_with(']')) {
    const char* const last = text.data() + text.size();
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(text.data() + colon + 1, last, port);
    if (error != std::errc{} || end != last) return std::nullopt;
    authority.port = port;
    text = text.substr(0, colon);
  }
  authority.host = lower_case(text);
  constexpr std::size_t longest_name = 254;
  const bool is_name = consists_of(authority.host, "abcdefghijklmnopqrstuvwxyz0123456789.-_");
  if (text.size() > longest_name || !(is_name || is_bracketed(authority.host))) return std::nullopt;
  return authority;
}

std::optional<WebUrl> parse_web_url(std::string_view text) {
  const auto scheme_end = text.find("://");
  const std::string scheme = lower_case(text.substr(0, scheme_end));
  if (scheme_end == std::string_view::npos || (scheme != "http" && scheme != "https")) return std::nullopt;
  text.remove_prefix(scheme_end + 3);

  const auto path_start = std::min(text.find('/'), text.size());
  const auto authority = parse_authority(text.substr(0, path_start));
  std::string path(text.substr(path_start));
  if (!path.ends_with('/')) path.push_back('/');
  if (!authority || path.find("//") != std::string::npos ||
      !consists_of(lower_case(path), "abcdefghijklmnopqrstuvwxyz0123456789/.-_~%")) {
    return std::nullopt;
  }
  const bool secure = scheme == "https";
  return WebUrl{secure, authority->without_default_port(secure), std::move(path)};
}

}  // namespace pitstone
