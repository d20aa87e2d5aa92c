// A room is a table or an event in memory, with the connections that follow it. This is what both kinds have in common.
#pragma once

#include <memory>

#include "protocol/tables/messages.hpp"

namespace pitstone {

struct Room {
  // A commit or a reload is under way. A room has only one at a time, and its other work waits in its queue.
  bool busy = false;
  // The store may hold entries that memory lacks, for example after a commit that failed or lost a race.
  bool needs_reload = false;
  // The room has been erased from the store. Callbacks that were waiting may still hold it.
  bool deleted = false;
  Millis used_at{};
};

// The result of looking for a room. If `room` is null, `refusal` says why.
template <class Kind>
struct FoundRoom {
  std::shared_ptr<Kind> room;
  Refusal refusal;
};

}  // namespace pitstone
