// The addresses at which other devices can reach this server, for links and QR codes. A laptop's address changes with
// its wifi, so they are read again now and then.
#pragma once

#include "server/service/runtime/environment.hpp"

namespace pitstone {

class ReachableAddresses {
 public:
  explicit ReachableAddresses(const Environment& environment) : environment_(environment) {}

  // The likeliest comes first.
  const std::vector<std::string>& all() {
    const Millis now = environment_.clock.steady();
    if (environment_.settings.addresses && (!read_at_ || now - *read_at_ >= limits::address_check)) {
      addresses_ = environment_.settings.addresses();
      read_at_ = now;
    }
    return addresses_;
  }

  std::optional<std::string> likeliest() { return all().empty() ? std::nullopt : std::optional(addresses_.front()); }

 private:
  const Environment& environment_;
  std::vector<std::string> addresses_;
  std::optional<Millis> read_at_;
};

}  // namespace pitstone
