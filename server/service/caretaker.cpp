#include "server/service/caretaker.hpp"

#include <spdlog/spdlog.h>

namespace pitstone {

void Caretaker::tick() {
  const Millis now = world_.clock.steady();
  if (world_.settings.keep_for && now >= next_expiry_) expire();
  if (world_.settings.close_as_asked && now >= next_closure_) close_as_asked();
}

void Caretaker::expire() {
  next_expiry_ = Millis::max();
  const Millis idle_before = world_.clock.wall() - *world_.settings.keep_for;
  storage_.run([idle_before](Store& store) { return store.expire(idle_before); },
               [this](const std::optional<Swept>& erased) {
                 next_expiry_ = world_.clock.steady() + (erased && erased->more ? Millis(0) : limits::expiry_interval);
                 if (erased) turn_out(*erased);
               });
}

void Caretaker::close_as_asked() {
  next_closure_ = Millis::max();
  storage_.run(world_.settings.close_as_asked, [this](const std::optional<Swept>& erased) {
    next_closure_ = world_.clock.steady() + limits::closure_check;
    if (!erased) return;
    if (!erased->tables.empty() || !erased->events.empty()) {
      spdlog::info("Closed {}, as the owner asked.", erased->tables.empty() ? "an event" : "a table");
    }
    turn_out(*erased);
  });
}

void Caretaker::turn_out(const Swept& erased) {
  for (const TableCode& code : erased.tables) rooms_.close(code);
  for (const EventCode& code : erased.events) {
    const EventRoomPtr room = events_.loaded(code);
    events_.drop(code);
    if (room) rooms_.drop_tables_of(*room);
  }
}

}  // namespace pitstone
