// Proves to a push service that a request comes from the server whose key the browser subscribed with, as RFC 8292
// says.
#pragma once

#include <map>

#include "protocol/limits.hpp"
#include "server/push/web_push/p256.hpp"

namespace pitstone::push {

class VapidSigner {
 public:
  // The same secret always gives the same key.
  explicit VapidSigner(std::string_view secret);

  // In base64url.
  [[nodiscard]] const std::string& public_key() const { return public_key_; }
  // Gives the value of the Authorization header, for the service at that origin. `now` is wall time.
  std::string authorization(const std::string& origin, const std::string& contact, Millis now);

 private:
  struct Signed {
    std::string header;
    Millis at{};
  };

  P256Key key_;
  std::string public_key_;
  std::map<std::pair<std::string, std::string>, Signed> cache_;  // By origin and contact.
};

}  // namespace pitstone::push
