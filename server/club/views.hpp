// Builds the `club` message: where the club's address leads, its recaps, a season's table and the ratings. Only a
// host's has every name, and results from evenings that hide their scores.
#pragma once

#include <functional>

#include "server/club/history.hpp"

namespace pitstone {

struct ClubReader {
  PlayerId player;
  bool is_host{};
  std::optional<int> season;  // If none is asked for, it is the one that has begun last.
  Millis now{};               // Wall time.
};

using WatchCodeOf = std::function<WatchCode(const EventCode&)>;

message::Club club_view(const Event& club, const ClubHistory& history, const ClubReader& reader,
                        const WatchCodeOf& watch_code_of);

}  // namespace pitstone
