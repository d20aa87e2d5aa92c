// The first step of a request to a table, such as a move: finds the table, waits in its queue, and asks decide() in
// server/table/ what the request does. What is decided goes on to TableCommitter.
#pragma once

#include "server/service/people/person_change_applier.hpp"
#include "server/service/rooms/throttled_code_lookup.hpp"
#include "server/service/tables/automatic_changes.hpp"
#include "server/service/tables/table_creator.hpp"

namespace pitstone {

class TableHandler {
 public:
  struct Command {
    RequestContext context;
    TableRoomPtr room;
    request::Command request;
    // If another node changes the table first, this runs next. Without it, the command is decided again.
    TableRoom::Task on_conflict;
    int conflicts = 0;
  };

  TableHandler(Runtime& runtime, ThrottledCodeLookup& lookup, TableCommitter& committer,
               AutomaticChanges& automatic_changes, TablePublisher& publisher, TablePresence& presence,
               PersonChangeApplier& person_changes, LiveGameGuard& live_game_guard)
      : runtime_(runtime),
        lookup_(lookup),
        committer_(committer),
        automatic_changes_(automatic_changes),
        publisher_(publisher),
        presence_(presence),
        person_changes_(person_changes),
        live_game_guard_(live_game_guard) {}

  void watch(const RequestContext& context, const TableCode& code);
  void leave(const RequestContext& context, const TableCode& code);
  void handle(const RequestContext& context, const request::AtTable& asked);
  // Call this only from one of the table's queued tasks.
  void decide_and_commit(const Command& command);

 private:
  TableRoom::Task task_for(Command command);
  void commit(const Command& command, Decision decision, const TableCode& rematch_code, const std::string& pass);
  std::optional<Refusal> check_rate_limits(const Command& command, const Fact& fact);

  Runtime& runtime_;
  ThrottledCodeLookup& lookup_;
  TableCommitter& committer_;
  AutomaticChanges& automatic_changes_;
  TablePublisher& publisher_;
  TablePresence& presence_;
  PersonChangeApplier& person_changes_;
  LiveGameGuard& live_game_guard_;
  ServerRateLimit rematches_{limits::new_rooms, runtime_};
};

}  // namespace pitstone
