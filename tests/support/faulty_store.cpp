#include "tests/support/faulty_store.hpp"

namespace pitstone::testing {

std::vector<CommitStatus> FaultyStore::commit(const Batch& batch) {
  ++batches;
  last_statuses.clear();
  if (commits == Commits::fail) throw StoreError("database or disk is full");
  auto statuses = last_statuses = real_.commit(batch);
  for (std::size_t index = 0; on_stored && index < statuses.size(); ++index) {
    if (statuses[index] == CommitStatus::stored) on_stored(batch.changes[index]);
  }
  if (commits == Commits::fail_after_storing) throw StoreError("disk I/O error");
  return statuses;
}

// Every server makes this read at intervals, so `reads` leaves it out.
DueRooms FaultyStore::due_rooms(Moment now) {
  --reads;
  return reader().due_rooms(now);
}

Store& FaultyStore::reader() {
  ++reads;
  if (reads_fail) throw StoreError("disk I/O error");
  return real_;
}

}  // namespace pitstone::testing
