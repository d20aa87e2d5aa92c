// Asks the store at intervals for games by days whose reminder or end has come, and hands each to AutomaticChanges.
// It also loads each event whose start or end has come, which then takes that step. Until they are due, such rooms cost
// no memory, so any number of them can wait.
#pragma once

#include "server/service/events/event_registry.hpp"
#include "server/service/runtime/periodic_store_job.hpp"
#include "server/service/tables/automatic_changes.hpp"

namespace pitstone {

class DueRoomPoller {
 public:
  DueRoomPoller(Runtime& runtime, TableRegistry& tables, EventRegistry& events, AutomaticChanges& automatic_changes)
      : runtime_(runtime), tables_(tables), events_(events), automatic_changes_(automatic_changes) {}

  void tick() {
    if (!poll_.is_due() || !runtime_.store_queue.healthy()) return;
    poll_.run([now = runtime_.now()](Store& store) { return store.due_rooms(now); },
              [this](const DueRooms& due) {
                any_running_ = due.any_running;
                for (const TableCode& code : due.tables) {
                  if (runtime_.cluster->looks_after_due_room(code)) wake_table(code);
                }
                for (const EventCode& code : due.events) {
                  if (runtime_.cluster->looks_after_due_room(code)) wake_event(code);
                }
              });
  }

  // Whether any game by days was being played at the last poll.
  [[nodiscard]] bool any_running() const { return any_running_; }

 private:
  void wake_event(const EventCode& code) {
    if (damaged_.contains(code)) return;
    events_.load(code, [this, code](const FoundEvent& found) {
      if (found.refusal.reason == "damaged") damaged_.insert(code);
    });
  }

  void wake_table(const TableCode& code) {
    if (damaged_.contains(code)) return;
    tables_.load(code, [this, code](const FoundTable& found) {
      if (found.room) automatic_changes_.enqueue_if_due(found.room);
      if (found.refusal.reason == "damaged") damaged_.insert(code);
    });
  }

  Runtime& runtime_;
  TableRegistry& tables_;
  EventRegistry& events_;
  AutomaticChanges& automatic_changes_;
  PeriodicStoreJob poll_{runtime_, limits::due_check, limits::due_check};
  // A damaged room stays due for ever. It is read only once, so that it does not fill the log.
  std::set<std::string> damaged_;
  bool any_running_ = false;
};

}  // namespace pitstone
