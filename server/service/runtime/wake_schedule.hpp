// The time at which each of many things, named by a key, next needs attention.
#pragma once

#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include "protocol/types.hpp"

namespace pitstone {

class WakeSchedule {
 public:
  [[nodiscard]] bool empty() const { return by_time_.empty(); }

  // With no time, the thing needs no attention.
  void set(const std::string& key, std::optional<Millis> time) {
    if (const auto old = by_key_.extract(key)) by_time_.erase({old.mapped(), key});
    if (!time) return;
    by_key_.emplace(key, *time);
    by_time_.emplace(*time, key);
  }

  [[nodiscard]] std::optional<std::string> first_due(Millis now) const {
    if (empty() || by_time_.begin()->first > now) return std::nullopt;
    return by_time_.begin()->second;
  }

 private:
  std::set<std::pair<Millis, std::string>> by_time_;
  std::unordered_map<std::string, Millis> by_key_;
};

}  // namespace pitstone
