#include "server/net/access_policy.hpp"

#include <algorithm>

namespace pitstone {

bool AccessPolicy::allows_host(const Authority& host) const {
  std::string_view name = host.host;
  if (name.ends_with('.')) name.remove_suffix(1);
  return is_ip_address(name) || name == "localhost" || name.ends_with(".local") ||
         (public_url && name == public_url->authority.host) || std::ranges::count(allowed_hosts, name) > 0;
}

bool AccessPolicy::allows_origin(std::string_view origin, const Authority& host) const {
  const auto url = parse_web_url(origin);
  if (!url || url->path != "/") return false;
  // A proxy hides the scheme from us, so only the name and the port are compared with Host.
  return url->authority == host.without_default_port(url->secure) ||
         (public_url && url->secure == public_url->secure && url->authority == public_url->authority);
}

}  // namespace pitstone
