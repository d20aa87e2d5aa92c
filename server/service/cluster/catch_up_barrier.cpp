#include "server/service/cluster/catch_up_barrier.hpp"

#include <spdlog/spdlog.h>

#include "server/service/tables/table_room.hpp"

namespace pitstone {
namespace {

// Whether a request may still be served when catching up has failed. A connection may look again at a room that it
// follows here, since it cannot have seen a later state of it.
bool may_serve_stale(const Session& session, const Request& request) {
  using namespace request;
  if (const auto* watch = std::get_if<Watch>(&request)) return session.followed_table(watch->table) != nullptr;
  if (const auto* asked = std::get_if<AtEvent>(&request)) {
    return is<OpenEvent, WatchEvent>(asked->command) && session.followed_event(asked->event);
  }
  if (const auto* asked = std::get_if<AtTable>(&request)) {
    return is<Join>(asked->command) && session.followed_table(asked->table);
  }
  return !is<Rename, Forget, DeviceRequest>(request);
}

}  // namespace

// A commit brings the notices of all earlier commits. Applying them may start reads, so we wait for those too. If
// notices were lost, the first reads only find out which rooms to reload, so we wait a second time.
void CatchUpBarrier::run(const std::function<void(bool)>& then) {
  if (!runtime_.store_queue.healthy()) return then(false);
  const auto report = [this, then, failed_before = runtime_.store_queue.failed_jobs()] {
    then(runtime_.store_queue.failed_jobs() == failed_before);
  };
  runtime_.commit_batcher.after_next_commit(
      [this, report] { after_pending_reads([this, report] { after_pending_reads(report); }); });
}

void CatchUpBarrier::after_pending_reads(std::function<void()> then) {
  const std::size_t commits = runtime_.commit_batcher.is_committing() ? 1 : 0;
  if (runtime_.store_queue.pending_jobs() == marker_jobs_ + commits) return then();
  ++marker_jobs_;
  runtime_.store_queue.post([](Store& /*store*/) {},
                            [this, then = std::move(then)](const std::string& /*failure*/) {
                              --marker_jobs_;
                              then();
                            });
}

void CatchUpBarrier::serve_when_current(const RequestContext& context, const Request& request,
                                        const Cluster::Serve& serve) {
  if (!is_needed_for(context, request)) return serve(context, request);
  run([context, request, serve](bool caught_up) {
    if (!caught_up && !may_serve_stale(*context.session, request)) return context.answer(store_unavailable());
    // An exception usually ends only the connection that sent the request. From this callback it would end the server.
    try {
      serve(context, request);
    } catch (const std::exception& error) {
      spdlog::error("A request failed: {:?}", std::string_view(error.what()));
      if (context.session->serving_request) context.answer(store_unavailable());
    }
  });
}

bool CatchUpBarrier::is_needed_for(const RequestContext& context, const Request& request) const {
  using namespace request;
  if (const auto* hello = std::get_if<Hello>(&request)) return hello->token || context.session->cookie;
  if (!context.person || is<Qr, ReadRecord, PreviewMove, Leave, LeaveEvent, Talk, Seen, CheckPush>(request))
    return false;
  // A move that fits the table in memory goes straight to the store, which reports a conflict if the table has moved
  // on.
  const auto* asked = std::get_if<AtTable>(&request);
  const auto* sow = asked != nullptr ? std::get_if<Sow>(&asked->command) : nullptr;
  const TableRoomPtr room = sow != nullptr ? context.session->followed_table(asked->table) : nullptr;
  if (!room || !runtime_.store_queue.healthy()) return true;
  const Table& table = room->table();
  return table.status() != Status::playing || table.ply() != sow->ply || table.takebacks != sow->takebacks ||
         !table.holds(context.person->id(), *table.turn());
}

}  // namespace pitstone
