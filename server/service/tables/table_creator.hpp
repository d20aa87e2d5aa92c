// Handles `create`, the request that opens a new table.
#pragma once

#include "server/service/analysis/live_game_guard.hpp"
#include "server/service/people/opponent_handler.hpp"
#include "server/service/runtime/server_rate_limit.hpp"
#include "server/service/tables/table_committer.hpp"

namespace pitstone {

Refusal too_many_new_tables();

class TableCreator {
 public:
  TableCreator(Runtime& runtime, TableRegistry& tables, TableCommitter& committer, TablePublisher& publisher,
               LiveGameGuard& live_game_guard, OpponentHandler& opponents, const Tokens& tokens)
      : runtime_(runtime),
        tables_(tables),
        committer_(committer),
        publisher_(publisher),
        live_game_guard_(live_game_guard),
        opponents_(opponents),
        tokens_(tokens) {}

  void create(const RequestContext& context, const request::Create& create);

 private:
  void invite(const RequestContext& context, const request::Create& create);
  void check_and_commit(const RequestContext& context, const request::Create& create);
  // `conflicts` counts the codes that were tried and found to be taken.
  void commit(const RequestContext& context, const request::Create& create, int conflicts);
  void handle_taken_code(const RequestContext& context, const request::Create& create, const TableCode& code,
                         int conflicts);
  void refund_rate_limits(Session& session);

  Runtime& runtime_;
  TableRegistry& tables_;
  TableCommitter& committer_;
  TablePublisher& publisher_;
  LiveGameGuard& live_game_guard_;
  OpponentHandler& opponents_;
  const Tokens& tokens_;
  ServerRateLimit new_tables_{limits::new_rooms, runtime_};
};

}  // namespace pitstone
