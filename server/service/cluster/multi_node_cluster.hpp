// The Cluster of a node that shares its store with others. It sends and receives notices with each commit, and hands
// the rest of the work to the other classes in this folder. cluster.hpp says what each function is for.
#pragma once

#include "server/service/cluster/catch_up_barrier.hpp"
#include "server/service/cluster/matchmaking_lock.hpp"
#include "server/service/cluster/notice_applier.hpp"

namespace pitstone {

class MultiNodeCluster final : public Cluster {
 public:
  MultiNodeCluster(Runtime& runtime, const NoticeApplier::Targets& targets)
      : runtime_(runtime), notice_applier_(runtime, peers_, targets) {}

  Commit prepare_commit() override;
  void finish_commit(const CommitResult& result) override;
  [[nodiscard]] bool has_notices_to_send() const override;
  [[nodiscard]] bool needs_heartbeat(Millis idle) const override { return idle >= limits::node_heartbeat; }

  void send_notice(Notice::Kind kind, std::string_view about,
                   std::initializer_list<std::string_view> details) override {
    peers_.queue_notice(kind, about, details);
  }
  void arrive(const std::string& code, const PlayerId& player) override { peers_.add_here({code, player}); }
  void depart(const std::string& code, const PlayerId& player) override { peers_.remove_here({code, player}); }
  void share_listing(const TableRoom& room) override;

  void receive(const Inbox& inbox) override { notice_applier_.receive(inbox); }
  [[nodiscard]] std::set<PlayerId> people_elsewhere(const std::string& code) const override {
    return peers_.members_elsewhere(code);
  }
  [[nodiscard]] std::vector<TableCode> open_tables_elsewhere() const override;
  [[nodiscard]] std::vector<TableCode> listed_tables_elsewhere() const override;

  void catch_up(const std::function<void(bool)>& then) override { catch_up_.run(then); }
  void serve_when_current(const RequestContext& context, const Request& request, const Serve& serve) override {
    catch_up_.serve_when_current(context, request, serve);
  }
  [[nodiscard]] bool may_have_changed_elsewhere(const Room& room) const override { return room.needs_reload; }
  [[nodiscard]] bool replays_missed_entries() const override { return true; }

  [[nodiscard]] bool is_responsible_for_event(const EventCode& code) const override {
    return peers_.leads(code).value_or(true);
  }
  [[nodiscard]] bool is_responsible_for_table(const Table& table) const override;
  [[nodiscard]] bool looks_after_due_room(const std::string& code) const override {
    return peers_.looks_after(code, std::nullopt);
  }
  // NoticeApplier asks the store for overdue tables instead.
  [[nodiscard]] bool wakes_unloaded_tables() const override { return false; }
  void set_pairing(const EventCode& code, bool pairing) override {
    pairing ? peers_.add_here({group::pairing, code}) : peers_.remove_here({group::pairing, code});
  }
  [[nodiscard]] bool is_pairing_elsewhere(const EventCode& code) const override {
    return peers_.is_elsewhere({group::pairing, code});
  }
  bool try_lock_matchmaking() override { return matchmaking_lock_.try_lock(); }
  void unlock_matchmaking() override { matchmaking_lock_.unlock(); }

  void tick() override;
  [[nodiscard]] std::size_t node_count() const override { return peers_.other_node_count() + 1; }
  bool prepare_to_leave() override;
  [[nodiscard]] bool is_cut_off() const override;

 private:
  [[nodiscard]] Millis clock_pause_wanted() const;

  Runtime& runtime_;
  PeerNodes peers_{runtime_};
  NoticeApplier notice_applier_;
  CatchUpBarrier catch_up_{runtime_};
  MatchmakingLock matchmaking_lock_{runtime_, peers_};
  std::unordered_map<TableCode, const char*> listings_;  // The group in which each of our public tables is shared.
  std::size_t failed_jobs_at_tick_ = 0;
  Millis last_stored_at_{};
  bool leaving_ = false;
};

}  // namespace pitstone
