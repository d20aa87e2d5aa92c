// Carries out the commands that the server's owner runs in a terminal while the server is up, such as `pitstone close`.
// Such a command leaves a request beside the store, and this looks for one at intervals.
#pragma once

#include "server/service/rooms/retention.hpp"

namespace pitstone {

class AdminCommandPoller {
 public:
  AdminCommandPoller(Runtime& runtime, Retention& retention, EventRegistry& events)
      : runtime_(runtime), retention_(retention), events_(events) {}

  void tick() {
    if (!runtime_.settings.run_owner_request || !poll_.is_due()) return;
    poll_.run(
        [serve = runtime_.settings.run_owner_request, now = runtime_.now()](Store& store) { return serve(store, now); },
        [this](const OwnerChanges& changes) {
          apply_to_memory(changes);
          if (!changes.erased.more) return;
          // The owner is waiting, so the next part of a large event is erased at once.
          poll_.make_due();
          tick();
        });
  }

 private:
  void apply_to_memory(const OwnerChanges& changes) {
    const ErasedRooms& erased = changes.erased;
    if (!erased.tables.empty() || !erased.events.empty()) {
      spdlog::info("Closed {}, as the owner asked.", erased.tables.empty() ? "an event" : "a table");
    }
    retention_.close_erased_rooms(erased);
    if (!changes.changed_event) return;
    spdlog::info("Added a link to a desk, as the owner asked.");
    if (const EventRoomPtr room = events_.find(*changes.changed_event)) room->needs_reload = true;
  }

  Runtime& runtime_;
  Retention& retention_;
  EventRegistry& events_;
  PeriodicStoreJob poll_{runtime_, Millis(0), limits::owner_check};
};

}  // namespace pitstone
