#include "server/service/rooms/retention.hpp"

namespace pitstone {

void Retention::tick() {
  erase_if_due(unused_tables_, limits::unused_table_lifetime, [](Store& store, Millis idle_before) {
    return store.erase_unused_tables(idle_before, limits::unused_tables);
  });
  erase_if_due(unused_events_, limits::unused_event_lifetime,
               [](Store& store, Millis idle_before) { return store.erase_unused_events(idle_before); });
  if (const auto lifetime = runtime_.settings.keep_for) {
    erase_if_due(expired_rooms_, *lifetime,
                 [](Store& store, Millis idle_before) { return store.erase_expired(idle_before); });
  }
}

void Retention::erase_if_due(PeriodicStoreJob& job, Millis lifetime, ErasedRooms (*erase)(Store&, Millis)) {
  if (!job.is_due()) return;
  job.run([erase, idle_before = runtime_.clock.wall() - lifetime](Store& store) { return erase(store, idle_before); },
          [this, &job](const ErasedRooms& erased) {
            // The store erases a few rooms at a time, so that moves are committed in between.
            if (erased.more) job.make_due();
            close_erased_rooms(erased);
          });
}

void Retention::close_erased_rooms(const ErasedRooms& erased) {
  for (const TableCode& code : erased.tables) tables_.close(code);
  for (const EventCode& code : erased.events) {
    if (const EventRoomPtr room = events_.close(code)) tables_.remove_tables_of(*room);
  }
}

}  // namespace pitstone
