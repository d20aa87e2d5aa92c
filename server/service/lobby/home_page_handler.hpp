// Handles `list_tables` and `list_games`, which fill the home page: the person's own tables, invitations, events and
// past games, games to watch, and open tables.
#pragma once

#include "server/service/tables/table_registry.hpp"

namespace pitstone {

class HomePageHandler {
 public:
  HomePageHandler(Runtime& runtime, TableRegistry& tables) : runtime_(runtime), tables_(tables) {}

  void list(const RequestContext& context);
  void list_games(const RequestContext& context, const TableCode& after);

 private:
  void read_own_tables(const RequestContext& context);
  void add_public_tables_and_answer(const RequestContext& context, message::Tables lists) const;

  Runtime& runtime_;
  TableRegistry& tables_;
};

}  // namespace pitstone
