// Tracks which guests are connected to an event, and since when the others have been away. None of it is stored.
#pragma once

#include <algorithm>
#include <unordered_map>

#include "server/event/event.hpp"

namespace pitstone {

class Attendance {
 public:
  // Guests who have not connected count as away since this play time, so a restart resets every absence.
  explicit Attendance(Millis since) : since_(since) {}

  void arrive(const PlayerId& player) { ++connections_[player]; }

  void depart(const PlayerId& player, const Event& event, Millis now) {
    if (--connections_[player] > 0) return;
    connections_.erase(player);
    if (event.guest_of(player) != nullptr) left_at_[player] = now;
  }

  // A guest without a phone always counts as here, and so does a bot.
  [[nodiscard]] bool here(const Guest& guest) const {
    return !guest.has_phone() || guest.is_bot() || connections_.contains(guest.player);
  }

  // Bots are paired with each other only while this holds. Otherwise they would play all night.
  [[nodiscard]] bool anyone_connected() const { return !connections_.empty(); }

  // Returns how long the guest has been disconnected, counting from `not_before` at the earliest.
  [[nodiscard]] Millis time_away(const Guest& guest, Millis not_before, Millis now) const {
    if (here(guest)) return Millis(0);
    const auto left = left_at_.find(guest.player);
    return now - std::max(left == left_at_.end() ? since_ : left->second, not_before);
  }

 private:
  Millis since_;
  std::unordered_map<PlayerId, int> connections_;
  std::unordered_map<PlayerId, Millis> left_at_;
};

}  // namespace pitstone
