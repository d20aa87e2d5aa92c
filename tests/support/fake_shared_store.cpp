#include "tests/support/fake_shared_store.hpp"

#include <algorithm>

#include "server/store/node_messages.hpp"

namespace pitstone::testing {

void FakeCluster::keep_time(Millis shown, Millis standstill_wanted) {
  const Millis now = clock.steady();
  const Millis quiet = now - std::exchange(heard_at, now).value_or(now);
  const Millis passed = quiet <= limits::longest_quiet ? quiet : Millis(0);
  play = std::max(play + std::max(passed - std::max(standstill, standstill_wanted), Millis(0)), shown);
  standstill = std::max(standstill - passed, standstill_wanted);
  if (quiet >= limits::shortest_grace && database.integer("SELECT count(*) FROM rooms WHERE clock_runs") > 0) {
    standstill = std::max(standstill, std::min(quiet, limits::longest_grace));
  }
}

void FakeSharedStore::connect() {
  if (cut) {
    listening_ = false;
    throw StoreError("connection refused");
  }
  if (!std::exchange(listening_, true)) inbox = {.missed_messages = true};
}

ErasedRooms FakeSharedStore::notify_others(ErasedRooms erased) {
  notify_others(notices_of(erased));
  return erased;
}

void FakeSharedStore::notify_others(const std::string& node_message) {
  for (FakeSharedStore* member : cluster_.members) {
    if (member->cut) member->listening_ = false;
    if (member != this && member->listening_ && !node_message.empty())
      member->inbox.node_messages.push_back(node_message);
  }
}

CommitResult FakeSharedStore::commit_and_notify(const Batch& batch, const CommitExtras& cover) {
  connect();
  FaultyStore& store = cluster_.store;
  listening_ = store.commits == FaultyStore::Commits::succeed;
  if (store.commits == FaultyStore::Commits::fail) throw StoreError("connection refused");

  cluster_.keep_time(batch.now.play, cover.standstill);
  CommitResult receipt{.play = cluster_.play, .standstill = cluster_.standstill};
  const auto is_stale = [&](const Change& change) {
    return decided_at(change).value_or(receipt.play) < receipt.play - limits::oldest_decision;
  };
  Batch fresh{.changes = batch.changes, .now = {receipt.play, batch.now.wall}};
  std::erase_if(fresh.changes, is_stale);
  try {
    store.commit(fresh);
  } catch (const StoreError&) {
    listening_ = false;
  }

  std::string node_message = cover.transient_notices;
  std::size_t next = 0;
  for (const Change& change : batch.changes) {
    receipt.statuses.push_back(is_stale(change) ? CommitStatus::conflict : store.last_statuses.at(next++));
    if (receipt.statuses.back() == CommitStatus::stored) node_message += notices_of(change);
  }
  notify_others(node_message);
  if (!listening_) throw StoreError("the connection was lost");
  receipt.earlier = std::exchange(inbox, {});
  return receipt;
}

std::vector<OverdueTable> FakeSharedStore::overdue_tables(Millis before) {
  connect();
  std::vector<TableCode> codes;
  for (auto row = cluster_.database.query("SELECT code FROM rooms WHERE clock_runs"); row.next();)
    codes.push_back(row.text(0));
  std::vector<OverdueTable> overdue;
  for (const TableCode& code : codes) {
    const Summary summary = summary_of(code).value();
    --reads;
    if (summary.wake_time < before) overdue.push_back({code, summary.event});
  }
  return overdue;
}

std::vector<std::int64_t> FakeSharedStore::seqs_of(const std::vector<TableCode>& tables) {
  std::vector<std::int64_t> seqs;
  seqs.reserve(tables.size());
  for (const TableCode& code : tables) seqs.push_back(std::ssize(load_table(code).value_or(StoredTable{}).entries));
  return seqs;
}

}  // namespace pitstone::testing
