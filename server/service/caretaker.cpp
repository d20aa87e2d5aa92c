#include "server/service/caretaker.hpp"

#include <spdlog/spdlog.h>

namespace pitstone {

void Caretaker::tick() {
  const Millis now = world_.clock.steady();
  if (world_.settings.keep_for && now >= next_expiry_) expire();
  if (world_.settings.run_owner_request && now >= next_owner_check_) run_owner_request();
}

void Caretaker::expire() {
  next_expiry_ = Millis::max();
  const Millis idle_before = world_.clock.wall() - *world_.settings.keep_for;
  storage_.run([idle_before](Store& store) { return store.erase_expired(idle_before); },
               [this](const std::optional<ErasedRooms>& erased) {
                 next_expiry_ = world_.clock.steady() + (erased && erased->more ? Millis(0) : limits::expiry_interval);
                 if (erased) turn_out(*erased);
               });
}

void Caretaker::run_owner_request() {
  next_owner_check_ = Millis::max();
  storage_.run(
      [serve = world_.settings.run_owner_request, now = storage_.now()](Store& store) { return serve(store, now); },
      [this](const std::optional<OwnerChanges>& changes) {
        next_owner_check_ = world_.clock.steady() + limits::owner_check;
        if (!changes) return;
        const ErasedRooms& erased = changes->erased;
        if (!erased.tables.empty() || !erased.events.empty()) {
          spdlog::info("Closed {}, as the owner asked.", erased.tables.empty() ? "an event" : "a table");
        }
        turn_out(erased);
        if (!changes->changed_event) return;
        spdlog::info("Added a link to a desk, as the owner asked.");
        if (const EventRoomPtr room = events_.loaded(*changes->changed_event)) room->doubtful = true;
      });
}

void Caretaker::turn_out(const ErasedRooms& erased) {
  for (const TableCode& code : erased.tables) rooms_.close(code);
  for (const EventCode& code : erased.events) {
    const EventRoomPtr room = events_.loaded(code);
    events_.drop(code);
    if (room) rooms_.drop_tables_of(*room);
  }
}

}  // namespace pitstone
