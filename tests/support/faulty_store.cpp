#include "tests/support/faulty_store.hpp"

namespace pitstone::testing {

std::vector<Verdict> FaultyStore::commit(const Batch& batch) {
  ++batches;
  last_verdicts.clear();
  if (commits == Commits::fail) throw StoreError("database or disk is full");
  auto verdicts = last_verdicts = real_.commit(batch);
  for (std::size_t index = 0; on_stored && index < verdicts.size(); ++index) {
    if (verdicts[index] == Verdict::stored) on_stored(batch.changes[index]);
  }
  if (commits == Commits::fail_after_storing) throw StoreError("disk I/O error");
  return verdicts;
}

Store& FaultyStore::reader() {
  ++reads;
  if (reads_fail) throw StoreError("disk I/O error");
  return real_;
}

}  // namespace pitstone::testing
