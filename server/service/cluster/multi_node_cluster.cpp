#include "server/service/cluster/multi_node_cluster.hpp"

#include <algorithm>

namespace pitstone {

Cluster::Commit MultiNodeCluster::prepare_commit() {
  return [store = runtime_.shared_store, extras = CommitExtras{peers_.take_notices(), clock_pause_wanted()}](
             Store& /*store*/, const Batch& batch) { return store->commit_and_notify(batch, extras); };
}

// Play time is shared, so a node asks the store to stop every clock while its own players cannot move.
Millis MultiNodeCluster::clock_pause_wanted() const {
  if (leaving_ || !runtime_.store_queue.healthy()) return limits::shortest_grace;
  return peers_.has_stranded_people() ? limits::stranded_standstill : Millis(0);
}

void MultiNodeCluster::finish_commit(const CommitResult& result) {
  if (!runtime_.store_queue.healthy()) return peers_.resend_everything();
  last_stored_at_ = runtime_.clock.steady();
  runtime_.play_clock.synchronise(result.play, result.standstill);
  notice_applier_.receive(result.earlier);
  peers_.expire_silent_nodes();
  // The store hears of stranded people only with our next commit, and no clock should run here until then.
  if (peers_.has_stranded_people()) {
    runtime_.play_clock.synchronise(result.play, std::max(result.standstill, limits::stranded_standstill));
  }
}

// After a failed job, notices wait for the next tick. A failure leads to more notices and reads, which could fail in
// turn, in a tight loop.
bool MultiNodeCluster::has_notices_to_send() const {
  const StoreQueue& store = runtime_.store_queue;
  return store.healthy() && store.failed_jobs() == failed_jobs_at_tick_ && peers_.has_notices();
}

void MultiNodeCluster::tick() {
  failed_jobs_at_tick_ = runtime_.store_queue.failed_jobs();
  notice_applier_.tick();
}

void MultiNodeCluster::share_listing(const TableRoom& room) {
  const char* wanted = nullptr;
  if (!room.followers().empty() && room.has_any_player() && room.is_public()) {
    wanted = room.table().status() == Status::waiting ? group::open_tables : group::listed_tables;
  }
  if (const auto shared = listings_.find(room.code()); shared != listings_.end()) {
    if (shared->second == wanted) return;
    peers_.remove_here({shared->second, room.code()});
    listings_.erase(shared);
  }
  if (wanted == nullptr) return;
  peers_.add_here({wanted, room.code()});
  listings_.emplace(room.code(), wanted);
}

std::vector<TableCode> MultiNodeCluster::open_tables_elsewhere() const {
  const auto codes = peers_.members_elsewhere(group::open_tables);
  return {codes.begin(), codes.end()};
}

std::vector<TableCode> MultiNodeCluster::listed_tables_elsewhere() const {
  // The counts are negated, so that the fullest tables come first.
  std::set<std::pair<std::ptrdiff_t, TableCode>> ranked;
  for (const TableCode& code : peers_.members_elsewhere(group::listed_tables)) {
    ranked.emplace(-std::ssize(peers_.members_elsewhere(code)), code);
  }
  std::vector<TableCode> codes;
  for (const auto& [rank, code] : ranked) {
    if (std::ssize(codes) < limits::listed_tables) codes.push_back(code);
  }
  return codes;
}

bool MultiNodeCluster::is_responsible_for_table(const Table& table) const {
  const auto event = table.setup.booking ? std::optional(table.setup.booking->event) : std::nullopt;
  return peers_.leads_table(table.code, event).value_or(true);
}

bool MultiNodeCluster::prepare_to_leave() {
  leaving_ = true;
  peers_.stop_reporting_departures();
  // This commit asks for the clocks to stand still.
  runtime_.commit_batcher.after_next_commit([] {});
  runtime_.commit_batcher.flush();
  return true;
}

bool MultiNodeCluster::is_cut_off() const {
  return !runtime_.store_queue.healthy() && peers_.other_node_count() > 0 &&
         runtime_.clock.steady() - last_stored_at_ >= limits::cut_off_wait;
}

}  // namespace pitstone
