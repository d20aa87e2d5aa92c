// Asks the store at intervals for games by days whose reminder or end has come, and hands each to AutomaticChanges.
// Until it is due, such a game costs no memory, so any number of them can wait.
#pragma once

#include "server/service/runtime/periodic_store_job.hpp"
#include "server/service/tables/automatic_changes.hpp"

namespace pitstone {

class DueTablePoller {
 public:
  DueTablePoller(Runtime& runtime, TableRegistry& tables, AutomaticChanges& automatic_changes)
      : runtime_(runtime), tables_(tables), automatic_changes_(automatic_changes) {}

  void tick() {
    if (!poll_.is_due() || !runtime_.store_queue.healthy()) return;
    poll_.run([now = runtime_.play_clock.now()](Store& store) { return store.due_tables(now); },
              [this](const DueTables& due) {
                any_running_ = due.any_running;
                for (const TableCode& code : due.tables) {
                  if (runtime_.cluster->looks_after_due_table(code)) wake(code);
                }
              });
  }

  // Whether any game by days was being played at the last poll.
  [[nodiscard]] bool any_running() const { return any_running_; }

 private:
  void wake(const TableCode& code) {
    // A damaged table stays due for ever. It is read only once, so that it does not fill the log.
    if (damaged_.contains(code)) return;
    tables_.load(code, [this, code](const FoundTable& found) {
      if (found.room) automatic_changes_.enqueue_if_due(found.room);
      if (found.refusal.reason == "damaged") damaged_.insert(code);
    });
  }

  Runtime& runtime_;
  TableRegistry& tables_;
  AutomaticChanges& automatic_changes_;
  PeriodicStoreJob poll_{runtime_, limits::due_check, limits::due_check};
  std::set<TableCode> damaged_;
  bool any_running_ = false;
};

}  // namespace pitstone
