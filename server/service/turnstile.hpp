// Lets one node at a time look for a stranger, in the order in which the store heard them ask.
#pragma once

#include <utility>

#include "server/service/secrets.hpp"
#include "server/service/storage.hpp"

namespace pitstone {

class Turnstile {
 public:
  Turnstile(const Surroundings& world, Storage& storage) : world_(world), storage_(storage) {}

  // Takes a place in the queue, unless it has one. Says whether its turn has come.
  bool try_to_pass() {
    Peers& peers = storage_.peers();
    if (!peers.possible()) return true;
    if (ticket_.empty()) {
      ticket_ = fresh_secret(world_.random);
      peers.arrive(place::seeking, ticket_);
      storage_.after_next_commit([this] { ahead_ = storage_.peers().elsewhere_at(place::seeking); });
    }
    const auto is_waiting = [&](const std::string& ticket) { return peers.is_elsewhere({place::seeking, ticket}); };
    return ahead_ && (!storage_.healthy() || std::ranges::none_of(*ahead_, is_waiting));
  }

  void leave() {
    storage_.peers().depart(place::seeking, std::exchange(ticket_, {}));
    ahead_.reset();
  }

 private:
  const Surroundings& world_;
  Storage& storage_;
  std::string ticket_;
  std::optional<std::set<std::string>> ahead_;  // None until the store has heard of our ticket.
};

}  // namespace pitstone
