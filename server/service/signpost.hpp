// Where other devices can reach this server. A laptop's address changes with its wifi, so it is read again now and
// then.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/limits.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

class Signpost {
 public:
  explicit Signpost(const Surroundings& world) : world_(world) {}

  // The likeliest first.
  const std::vector<std::string>& addresses() {
    const Millis now = world_.clock.steady();
    if (world_.settings.addresses && (!read_at_ || now - *read_at_ >= limits::address_check)) {
      addresses_ = world_.settings.addresses();
      read_at_ = now;
    }
    return addresses_;
  }

  std::optional<std::string> likeliest() {
    return addresses().empty() ? std::nullopt : std::optional(addresses_.front());
  }

 private:
  const Surroundings& world_;
  std::vector<std::string> addresses_;
  std::optional<Millis> read_at_;
};

}  // namespace pitstone
