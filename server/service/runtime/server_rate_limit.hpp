// A rate limit for the whole server. It has one token bucket for everyone, and a smaller one for each network address,
// so that one visitor cannot use up what all share.
#pragma once

#include <unordered_map>

#include "server/service/runtime/token_bucket.hpp"
#include "server/service/sessions/client_link.hpp"

namespace pitstone {

class ServerRateLimit {
 public:
  ServerRateLimit(const SharedRate& rate, const Environment& environment) : rate_(rate), environment_(environment) {}

  bool can_take(AddressId address, double tokens = 1) {
    const auto own = by_address_.find(address);
    return everyone_.can_take(rate_.all, environment_, tokens) &&
           (own == by_address_.end() || own->second.can_take(rate_.per_address, environment_, tokens));
  }

  bool take(AddressId address, double tokens = 1) {
    if (!can_take(address, tokens)) return false;
    everyone_.take(rate_.all, environment_, tokens);
    if (address == unknown_address || !environment_.settings.enforces_limits()) return true;
    if (by_address_.size() >= size_to_prune_at_) prune();
    return by_address_[address].take(rate_.per_address, environment_, tokens);
  }

  // Takes from both this limit and a connection's own bucket, or from neither.
  bool take_with(AddressId address, TokenBucket& own, const Rate& own_rate, double tokens = 1) {
    return can_take(address, tokens) && own.take(own_rate, environment_, tokens) && take(address, tokens);
  }

  void give_back(AddressId address) {
    everyone_.give_back();
    if (const auto own = by_address_.find(address); own != by_address_.end()) own->second.give_back();
  }

 private:
  // A bucket that has filled up again is the same as a new one, so it can be dropped.
  void prune() {
    for (auto entry = by_address_.begin(); entry != by_address_.end();) {
      const bool full = entry->second.can_take(rate_.per_address, environment_, rate_.per_address.burst);
      entry = full ? by_address_.erase(entry) : std::next(entry);
    }
    size_to_prune_at_ = 2 * by_address_.size() + 1;
  }

  SharedRate rate_;
  const Environment& environment_;
  TokenBucket everyone_;
  std::unordered_map<AddressId, TokenBucket> by_address_;
  std::size_t size_to_prune_at_ = 1;
};

}  // namespace pitstone
