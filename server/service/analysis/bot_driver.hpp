// Makes the bots' moves. It has a move searched for, waits as long as a person would, and commits it like any other
// move. Nothing here needs to survive: a table keeps being woken while a bot is to move, so after a restart or a failed
// commit the bot just searches again.
#pragma once

#include "server/service/analysis/search_pool.hpp"
#include "server/service/tables/automatic_changes.hpp"

namespace pitstone {

class BotDriver {
 public:
  BotDriver(Runtime& runtime, TableCommitter& committer, AutomaticChanges& automatic_changes, SearchPool& search_pool)
      : runtime_(runtime), committer_(committer), automatic_changes_(automatic_changes), search_pool_(search_pool) {}

  // Does nothing unless a bot is to move at the table, and has not started yet.
  void start_thinking(const TableRoomPtr& room);
  // Makes the moves whose time has come.
  void tick();

 private:
  struct PendingMove {
    TableRoomPtr room;
    request::Sow sow;  // Its move is the best found so far, and is empty at first.
    std::uint64_t seed{};
    bool search_finished = false;
    bool search_failed = false;
    bool against_bot = false;  // A host can rehearse an evening with bots, and no person waits for such a move.
    Millis began{};
    Millis earliest{};  // The move is not made before this, even if the search has finished.
    Millis latest{};    // The move is made at this time, even if the search has not finished.
    SearchPool::Handle search;

    // It is not after a takeback, for example.
    [[nodiscard]] bool is_still_wanted() const;
  };

  void search(PendingMove& move);
  void commit(const TableRoomPtr& room, const request::Sow& sow);

  Runtime& runtime_;
  TableCommitter& committer_;
  AutomaticChanges& automatic_changes_;
  SearchPool& search_pool_;
  std::unordered_map<TableCode, PendingMove> pending_;
  std::size_t pending_against_bots_ = 0;
};

}  // namespace pitstone
