// The play time at which each table next needs attention, because a clock will run out or a bot is to move. The table
// need not be in memory.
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

  // With no time, the table needs no attention.
  void set(const TableCode& code, std::optional<Millis> time) {
    if (const auto old = by_code_.extract(code)) by_time_.erase({old.mapped(), code});
    if (!time) return;
    by_code_.emplace(code, *time);
    by_time_.emplace(*time, code);
  }

  [[nodiscard]] std::optional<TableCode> first_due(Millis now) const {
    if (empty() || by_time_.begin()->first > now) return std::nullopt;
    return by_time_.begin()->second;
  }

 private:
  std::set<std::pair<Millis, TableCode>> by_time_;
  std::unordered_map<TableCode, Millis> by_code_;
};

}  // namespace pitstone
