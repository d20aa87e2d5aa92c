// Decides which Host and Origin headers this server answers. It keeps out pages of other sites, and names that were
// pointed at this server to get round a browser's same-origin rule (DNS rebinding).
#pragma once

#include <vector>

#include "server/net/url.hpp"

namespace pitstone {

struct AccessPolicy {
  std::optional<WebUrl> public_url;
  std::vector<std::string> allowed_hosts;  // In lower case.
  std::string metrics_token;               // Empty if nobody may see the metrics.
  std::string laptop_secret;               // Empty unless `pitstone host` started the server.

  [[nodiscard]] bool allows_host(const Authority& host) const;
  [[nodiscard]] bool allows_origin(std::string_view origin, const Authority& host) const;
};

}  // namespace pitstone
