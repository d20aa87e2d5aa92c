// Applies what other nodes have stored and said to the rooms and people that are in memory here. Notices about anything
// else are ignored, since a later load will read it from the store.
#pragma once

#include "server/service/analysis/live_game_guard.hpp"
#include "server/service/cluster/peer_nodes.hpp"
#include "server/service/events/event_publisher.hpp"
#include "server/service/people/person_change_applier.hpp"
#include "server/service/rooms/retention.hpp"

namespace pitstone {

class NoticeApplier {
 public:
  // The parts of the service that notices can reach.
  struct Targets {
    PeopleCache& people;
    PersonChangeApplier& person_changes;
    TableRegistry& tables;
    TableCommitter& table_committer;
    TablePresence& table_presence;
    EventRegistry& events;
    EventPublisher& event_publisher;
    Retention& retention;
    LiveGameGuard& live_game_guard;
    NotificationQueue& notifications;
  };

  NoticeApplier(Runtime& runtime, PeerNodes& peers, const Targets& targets);

  void receive(const Inbox& inbox);
  void tick();

 private:
  void apply_notice(const Notice& notice);
  void apply_table_entries(const TableRoomPtr& room, std::string_view details);
  void apply_event_entries(const EventRoomPtr& room, std::string_view details);
  void apply_presence(const std::string& code, const PlayerId& player, bool there);
  void recover_from_lost_notices();
  void load_overdue_tables();

  Runtime& runtime_;
  PeerNodes& peers_;
  Targets targets_;
  PeriodicStoreJob overdue_search_{runtime_, Millis(0), limits::orphan_wait};
  bool recovery_failed_ = false;
};

}  // namespace pitstone
