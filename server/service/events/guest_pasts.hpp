// A cache of each guest's finished meetings, as their own view shows them. Without it, every look for a change in the
// guests' views would go through every meeting of the event.
#pragma once

#include <map>
#include <vector>

#include "server/event/views.hpp"

namespace pitstone {

class GuestPasts {
 public:
  // The history keeps its address for as long as it stays the same.
  const GuestPast& of(const Guest& guest, const EventViews& views);

  // Call this with each entry, once it has been applied.
  void note(const EventEntry& entry, const Event& event);
  // Call this before a pass over the guests. Someone's withdrawal can change the results of all whom they have met.
  void note(const Adjustments& adjustments);
  // Call this after any other change that a finished meeting shows, such as of a name.
  void mark_all_stale();

 private:
  struct Cached {
    GuestPast past;
    bool stale = true;
  };

  Cached& cached(GuestNumber guest);
  void mark_stale(const Meeting& meeting);

  std::vector<Cached> by_guest_;
  std::map<GuestNumber, WithdrawnGames> withdrawn_;
};

}  // namespace pitstone
