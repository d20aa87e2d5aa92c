// Erases tables and events that were never used, or are older than the server's owner wants to keep.
#pragma once

#include "server/service/runtime/periodic_store_job.hpp"
#include "server/service/tables/table_registry.hpp"

namespace pitstone {

class Retention {
 public:
  Retention(Runtime& runtime, TableRegistry& tables, EventRegistry& events)
      : runtime_(runtime), tables_(tables), events_(events) {}

  void tick();
  // Takes rooms that have been erased from the store out of memory, and tells those who follow them.
  void close_erased_rooms(const ErasedRooms& erased);

 private:
  void erase_if_due(PeriodicStoreJob& job, Millis lifetime, ErasedRooms (*erase)(Store&, Millis idle_before));

  Runtime& runtime_;
  TableRegistry& tables_;
  EventRegistry& events_;
  PeriodicStoreJob unused_tables_{runtime_, limits::sweep_interval, limits::sweep_interval};
  PeriodicStoreJob unused_events_{runtime_, limits::sweep_interval, limits::sweep_interval};
  PeriodicStoreJob expired_rooms_{runtime_, limits::sweep_interval, limits::expiry_interval};
};

}  // namespace pitstone
