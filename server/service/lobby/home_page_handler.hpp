// Handles `list_tables`, which fills the home page: the person's own tables and events, games to watch, and open
// tables.
#pragma once

#include "server/service/tables/table_registry.hpp"

namespace pitstone {

class HomePageHandler {
 public:
  HomePageHandler(Runtime& runtime, TableRegistry& tables) : runtime_(runtime), tables_(tables) {}

  void list(const RequestContext& context);

 private:
  void read_own_tables(const RequestContext& context);
  void add_public_tables_and_answer(const RequestContext& context, message::Tables lists) const;

  Runtime& runtime_;
  TableRegistry& tables_;
};

}  // namespace pitstone
