// A token bucket for everyone, and a smaller one for each address, so that one visitor cannot use up what all share.
#pragma once

#include <unordered_map>

#include "server/service/budget.hpp"

namespace pitstone {

class SharedBudget {
 public:
  SharedBudget(const SharedRate& rate, const Surroundings& world) : rate_(rate), world_(world) {}

  bool has_room(AddressId address, double uses = 1) {
    const auto own = by_address_.find(address);
    return all_.has_room(rate_.all, world_, uses) &&
           (own == by_address_.end() || own->second.has_room(rate_.per_address, world_, uses));
  }

  bool take(AddressId address, double uses = 1) {
    if (!has_room(address, uses)) return false;
    all_.take(rate_.all, world_, uses);
    if (address == unknown_address || !world_.settings.limited()) return true;
    if (by_address_.size() >= next_pruning_) prune();
    return by_address_[address].take(rate_.per_address, world_, uses);
  }

  void give_back(AddressId address) {
    all_.give_back();
    if (const auto own = by_address_.find(address); own != by_address_.end()) own->second.give_back();
  }

 private:
  // A bucket that has filled up again is no different from a new one.
  void prune() {
    for (auto entry = by_address_.begin(); entry != by_address_.end();) {
      const bool full = entry->second.has_room(rate_.per_address, world_, rate_.per_address.burst);
      entry = full ? by_address_.erase(entry) : std::next(entry);
    }
    next_pruning_ = 2 * by_address_.size() + 1;
  }

  SharedRate rate_;
  const Surroundings& world_;
  Budget all_;
  std::unordered_map<AddressId, Budget> by_address_;
  std::size_t next_pruning_ = 1;
};

}  // namespace pitstone
