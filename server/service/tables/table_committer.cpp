#include "server/service/tables/table_committer.hpp"

#include "server/table/views.hpp"

namespace pitstone {
namespace {

// `before` is null for a new table.
TableAppend table_append(const Table* before, const Table& after, std::vector<Entry> entries) {
  const bool one_move = entries.size() == 1 && is<fact::Moved>(entries.front().fact);
  // The store writes an ordinary move more cheaply, by leaving its lists and indexes until later. So a move is not
  // ordinary if it may change those: the first or last move, one that starts a clock or wakes a bot, one that ends
  // seat requests, one made before the game has started, or any move of a game by days.
  const bool is_ordinary_move =
      before != nullptr && one_move && before->ply() > 0 && after.status() == Status::playing && !after.is_by_days() &&
      !after.has_bot() && before->deadline().has_value() == after.deadline().has_value() && before->requests.empty();
  TableAppend append{before != nullptr ? before->seq : 0, std::move(entries), summarise(after), is_ordinary_move};
  if (is_ordinary_move) return append;
  if (Roles roles = roles_at(after); roles != (before != nullptr ? roles_at(*before) : Roles{}))
    append.roles = std::move(roles);
  return append;
}

}  // namespace

// A commit that waits for the store. The tables in it are copies, which nobody sees unless it is stored.
struct TableCommitter::Pending {
  TableRoomPtr room;
  std::optional<TableReply> reply;
  CommitBatcher::OnStatus done;
  std::optional<Table> changed_table;
  std::optional<TableEffects> effects;
  Moment decided_at;
  bool is_ordinary_move = false;
  std::unique_ptr<Table> new_table;
};

void TableCommitter::enqueue(const TableRoomPtr& room, TableRoom::Task task) {
  room->queue.push_back(std::move(task));
  run_queue(room);
}

void TableCommitter::run_queue(const TableRoomPtr& room) {
  if (room->reload_at_once && !room->busy && !room->deleted) return start_reload(room);
  while (!room->busy && !room->queue.empty()) {
    if (room->needs_reload && !room->deleted) return start_reload(room);
    const TableRoom::Task task = std::move(room->queue.front());
    room->queue.pop_front();
    task(room->deleted ? std::optional(TableRoom::not_found()) : std::nullopt);
  }
}

void TableCommitter::reload(const TableRoomPtr& room) {
  room->needs_reload = room->reload_at_once = true;
  run_queue(room);
}

void TableCommitter::start_reload(const TableRoomPtr& room) {
  room->busy = true;
  tables_.read(room->code(), [this, room](const FoundTable& found) {
    room->reload_at_once = false;
    if (found.room) {
      room->needs_reload = false;
    } else {
      for (const TableRoom::Task& task : std::exchange(room->queue, {})) task(found.refusal);
    }
    room->busy = false;
    run_queue(room);
  });
}

void TableCommitter::commit(TableCommit commit, CommitBatcher::OnStatus done) {
  const auto pending =
      std::make_shared<Pending>(Pending{std::move(commit.room), std::move(commit.reply), std::move(done)});
  Change change = std::move(commit.also_store);
  std::vector<TableAppend>& appends = change.appends;
  if (const TableRoomPtr& room = pending->room) {
    const Table& after = pending->changed_table.emplace(applied(room->table(), commit.entries));
    pending->effects.emplace(&room->table(), after, commit.entries);
    pending->decided_at = commit.entries.back().at;
    appends.push_back(table_append(&room->table(), after, std::move(commit.entries)));
    pending->is_ordinary_move = appends.back().is_ordinary_move;
    room->busy = true;
  }
  if (!commit.new_entries.empty()) {
    pending->new_table = std::make_unique<Table>(applied({.code = commit.new_code}, commit.new_entries));
    appends.push_back(table_append(nullptr, *pending->new_table, std::move(commit.new_entries)));
  }
  runtime_.commit_batcher.add(std::move(change),
                              [this, pending](std::optional<CommitStatus> status) { finish(*pending, status); });
}

void TableCommitter::finish(Pending& pending, std::optional<CommitStatus> status) {
  const TableRoomPtr& room = pending.room;
  const bool stored = status == CommitStatus::stored;
  if (stored && pending.is_ordinary_move && !room->deleted) {
    // Most changes are ordinary moves, and they cannot affect the rest of what put() updates.
    tables_.update_room(room, std::move(*pending.changed_table));
  } else if (stored && room) {
    tables_.put(std::move(*pending.changed_table));
  } else if (room && (!status || status == CommitStatus::conflict)) {
    room->needs_reload = true;
    if (!status) room->unconfirmed_commit = pending.decided_at;
  }
  const TableRoomPtr new_room = stored && pending.new_table ? tables_.put(std::move(*pending.new_table)) : nullptr;
  pending.done(status);

  const TableReply* reply = pending.reply ? &*pending.reply : nullptr;
  if (stored && room) {
    if (pending.effects->kind == TableEffects::Kind::move) ++runtime_.metrics.moves;
    publisher_.publish(room, *pending.effects, reply);
  }
  if (new_room) publisher_.publish(new_room, TableEffects(nullptr, new_room->table(), {}), room ? nullptr : reply);
  if (!room) return;
  room->busy = false;
  run_queue(room);
}

}  // namespace pitstone
