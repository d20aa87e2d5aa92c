#include "server/service/tables/table_committer.hpp"

#include "server/table/views.hpp"

namespace pitstone {
namespace {

// `before` is null for a new table.
TableAppend table_append(const Table* before, const Table& after, std::vector<Entry> entries) {
  const bool one_move = entries.size() == 1 && is<fact::Moved>(entries.front().fact);
  const bool is_ordinary_move = before != nullptr && one_move && before->ply() > 0 && !after.ending &&
                                !after.has_bot() && before->deadline().has_value() == after.deadline().has_value() &&
                                before->requests.empty();
  TableAppend append{before != nullptr ? before->seq : 0, std::move(entries), summarise(after), is_ordinary_move};
  if (before != nullptr && !is_ordinary_move && roles_at(*before) != roles_at(after)) append.roles = roles_at(after);
  return append;
}

}  // namespace

Refusal refusal_for(std::optional<CommitStatus> status) {
  if (status != CommitStatus::too_many_tables) return store_unavailable();
  return {ErrorCode::too_many, "You have too many unfinished games. Finish or call off some first.", "tables"};
}

// A commit that waits for the store. The tables in it are copies, which nobody sees unless it is stored.
struct TableCommitter::Pending {
  TableRoomPtr room;
  std::optional<TableReply> reply;
  CommitQueue::OnStatus done;
  std::optional<Table> changed_table;
  std::optional<TableChange> change;
  bool is_ordinary_move = false;
  std::unique_ptr<Table> new_table;
};

void TableCommitter::commit(TableCommit commit, CommitQueue::OnStatus done) {
  const auto pending =
      std::make_shared<Pending>(Pending{std::move(commit.room), std::move(commit.reply), std::move(done)});
  std::vector<TableAppend>& appends = commit.change.appends;
  if (const TableRoomPtr& room = pending->room) {
    const Table& after = pending->changed_table.emplace(applied(room->table(), commit.entries));
    pending->change.emplace(&room->table(), after, commit.entries);
    appends.push_back(table_append(&room->table(), after, std::move(commit.entries)));
    pending->is_ordinary_move = appends.back().is_ordinary_move;
    room->busy = true;
  }
  if (!commit.new_entries.empty()) {
    pending->new_table = std::make_unique<Table>(applied({.code = commit.new_code}, commit.new_entries));
    appends.push_back(table_append(nullptr, *pending->new_table, std::move(commit.new_entries)));
  }
  runtime_.commit_queue.add(std::move(commit.change),
                            [this, pending](std::optional<CommitStatus> status) { finish(*pending, status); });
}

void TableCommitter::finish(Pending& pending, std::optional<CommitStatus> status) {
  const TableRoomPtr& room = pending.room;
  const bool stored = status == CommitStatus::stored;
  if (stored && pending.is_ordinary_move && !room->deleted) {
    tables_.put_after_ordinary_move(room, std::move(*pending.changed_table));
  } else if (stored && room) {
    tables_.put(std::move(*pending.changed_table));
  } else if (room && (!status || status == CommitStatus::conflict)) {
    room->needs_reload = true;
    room->has_unconfirmed_commit = !status;
  }
  const TableRoomPtr new_room = stored && pending.new_table ? tables_.put(std::move(*pending.new_table)) : nullptr;
  pending.done(status);

  const TableReply* reply = pending.reply ? &*pending.reply : nullptr;
  if (stored && room) publisher_.publish(room, *pending.change, reply);
  if (new_room) publisher_.publish(new_room, TableChange(nullptr, new_room->table(), {}), room ? nullptr : reply);
  if (!room) return;
  room->busy = false;
  tables_.run_queue(room);
}

}  // namespace pitstone
