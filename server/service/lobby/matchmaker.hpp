// Handles `play_anyone`: seats the person at the open table that has waited longest, or opens one for them. Requests
// are matched one at a time, since two people who asked together would otherwise each open a table and never meet.
#pragma once

#include <list>
#include <utility>

#include "server/service/tables/table_handler.hpp"

namespace pitstone {

class Matchmaker {
 public:
  Matchmaker(Runtime& runtime, TableRegistry& tables, TableCommitter& committer, TableCreator& creator,
             TableHandler& table_handler)
      : runtime_(runtime), tables_(tables), committer_(committer), creator_(creator), table_handler_(table_handler) {}

  void enqueue(RequestContext context, const request::PlayAnyone& wish);
  // Starts on the next queued request, unless one is under way. It returns whether it did.
  bool match_next();

 private:
  void match(const RequestContext& context, const request::PlayAnyone& wish);
  TableRoom::Task task_to_join(const RequestContext& context, const request::PlayAnyone& wish,
                               const TableRoomPtr& room);

  Runtime& runtime_;
  TableRegistry& tables_;
  TableCommitter& committer_;
  TableCreator& creator_;
  TableHandler& table_handler_;
  std::list<std::pair<RequestContext, request::PlayAnyone>> queue_;
  bool matching_ = false;
};

}  // namespace pitstone
