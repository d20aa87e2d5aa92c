// Handles `create`, the request that opens a new table.
#pragma once

#include "server/service/analysis/live_games.hpp"
#include "server/service/runtime/shared_rate_limit.hpp"
#include "server/service/tables/table_committer.hpp"

namespace pitstone {

Refusal too_many_new_tables();

class TableCreator {
 public:
  TableCreator(Runtime& runtime, TableRegistry& tables, TableCommitter& committer, TablePublisher& publisher,
               LiveGames& live_games, const Tokens& tokens)
      : runtime_(runtime),
        tables_(tables),
        committer_(committer),
        publisher_(publisher),
        live_games_(live_games),
        tokens_(tokens) {}

  void create(const RequestContext& context, const request::Create& create);

 private:
  // `conflicts` counts the codes that were tried and found to be taken.
  void commit(const RequestContext& context, const request::Create& create, int conflicts);
  void handle_taken_code(const RequestContext& context, const request::Create& create, const TableCode& code,
                         int conflicts);
  void refund_rate_limits(Session& session);

  Runtime& runtime_;
  TableRegistry& tables_;
  TableCommitter& committer_;
  TablePublisher& publisher_;
  LiveGames& live_games_;
  const Tokens& tokens_;
  SharedRateLimit new_tables_{limits::new_rooms, runtime_};
};

}  // namespace pitstone
