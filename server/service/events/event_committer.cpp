#include "server/service/events/event_committer.hpp"

#include <spdlog/spdlog.h>

#include "server/event/formats/rounds.hpp"

namespace pitstone {

void EventCommitter::enqueue(QueuedEventCommand command, const EventRoomPtr& room) {
  room->queue.push_back(std::move(command));
  start_batch(room);
}

void EventCommitter::when_reloaded(const EventRoomPtr& room, std::function<void(bool)> done) {
  waiting_for_reload_[room].push_back(std::move(done));
  start_batch(room);
}

void EventCommitter::start_batch(const EventRoomPtr& room) {
  if (room->busy) return;
  if (room->deleted) {
    room->refuse_queued(EventRoom::not_found());
    return report_reload(room, false);
  }
  // Pairing a large round is slow. If we committed meanwhile, the node that is pairing would have to start again.
  if (!room->needs_reload && runtime_.store_queue.healthy() && runtime_.cluster->is_pairing_elsewhere(room->code()))
    return;
  // ClubLoader is fetching the club. A later tick starts the batch.
  if (!room->needs_reload && room->awaits_club()) return;
  room->busy = true;
  if (room->needs_reload) return reload(room);
  if (std::exchange(room->working_copy_outdated, false)) room->working_copy = room->event();
  room->needs_decision = false;
  room->decided_at = runtime_.clock.steady();

  const auto batch = std::make_shared<EventBatchDecider>(room, runtime_, tokens_);
  if (!try_deciding(*batch, [&] { batch->decide_queued(); })) return;
  if (batch->editor.pairing_job && !batch->deleted_by) return run_pairing_job(batch);
  commit(batch);
}

// A decision that does not fit the event is a bug of ours. It fails this batch, but the evening and the server go on.
bool EventCommitter::try_deciding(EventBatchDecider& batch, const std::function<void()>& decide) {
  try {
    decide();
    return true;
  } catch (const BrokenJournal& fault) {
    spdlog::error("A decision at event {:?} was dropped: {:?}.", batch.room->code(), fault.what());
    // Fail the queued commands too. If the bug is in an automatic step, each would hit it again at once.
    for (auto& command : std::exchange(batch.room->queue, {})) batch.decided.push_back({std::move(command)});
    finish(batch, false);
    return false;
  }
}

// Swiss and round robin do not pair a round while they decide, because that can be slow. They leave a job in the
// editor, which this runs before begin_round() records the result. A large round is paired on another thread.
void EventCommitter::run_pairing_job(const BatchPtr& batch) {
  const auto job = std::make_shared<const PairingJob>(std::move(*batch->editor.pairing_job));
  const auto pairing = std::make_shared<std::optional<Pairings>>();
  const auto work = [job, pairing] {
    try {
      *pairing = job->run();
    } catch (const std::bad_alloc&) {
      pairing->reset();
    }
  };
  const auto done = [this, batch, pairing] {
    if (!*pairing) return finish(*batch, false);
    batch->editor.now = runtime_.now();
    if (try_deciding(*batch, [&] { begin_round(batch->editor, **pairing); })) commit(batch);
  };
  if (job->entrants.size() <= limits::paired_in_place) {
    work();
    return done();
  }
  runtime_.cluster->set_pairing(batch->room->code(), true);
  runtime_.background_worker.post(work, [this, done, code = batch->room->code()] {
    done();
    runtime_.cluster->set_pairing(code, false);
    runtime_.run_pending_work();
  });
}

void EventCommitter::commit(const BatchPtr& batch) {
  if (!batch->changes_anything()) return finish(*batch, true);
  runtime_.commit_batcher.add(batch->take_change(), [this, batch](std::optional<CommitStatus> status) {
    if (status == CommitStatus::conflict) return retry_after_conflict(*batch);
    // The tables are woken even if the commit failed, since it may have been stored all the same.
    for (const TableCode& code : batch->tables_to_wake) tables_.wake_schedule().set(code, batch->editor.now.play);
    if (status == CommitStatus::stored && batch->deleted_by) {
      tables_.remove_tables_of(*batch->room);
      events_.close(batch->room->code(), batch->deleted_by);
      return finish_erasing(batch);
    }
    finish(*batch, status == CommitStatus::stored);
  });
}

// The store erases a large event a little at a time. The host is answered when nothing is left, since they may then
// switch their laptop off. If the store fails meanwhile, Retention erases the rest later.
void EventCommitter::finish_erasing(const BatchPtr& batch) {
  runtime_.store_queue.run(
      [code = batch->room->code()](Store& store) { return store.erase(code).more; },
      [this, batch](std::optional<bool> more) { more.value_or(false) ? finish_erasing(batch) : finish(*batch, true); });
}

void EventCommitter::finish(EventBatchDecider& batch, bool succeeded) {
  const EventRoomPtr& room = batch.room;
  if (!succeeded) {
    room->needs_reload = true;
  } else if (batch.changes_anything() && !room->deleted) {
    room->take_working_copy(batch.editor.entries, !batch.editor.guest_rows.empty(), batch.secret_replaced_by);
    notifier_.tell_of_calls(room, batch.editor.entries);
  }
  for (const auto& [command, result] : batch.decided) {
    if (succeeded) {
      publisher_.answer(command, room, result);
    } else {
      command.context.answer(store_unavailable());
    }
  }
  publish_and_continue(room);
}

// Someone else changed the stored event first, so the commands go back to the front of the queue.
void EventCommitter::retry_after_conflict(EventBatchDecider& batch) {
  EventRoom& room = *batch.room;
  room.working_copy_outdated = room.needs_decision = true;
  // The other change has usually reached memory already, and then nothing has to be read.
  if (room.event().seq == batch.seq_before) room.needs_reload = true;
  for (auto item = batch.decided.rbegin(); item != batch.decided.rend(); ++item) {
    if (++item->command.conflicts > limits::event_conflicts) {
      item->command.context.answer(store_unavailable());
    } else {
      room.queue.push_front(std::move(item->command));
    }
  }
  publish_and_continue(batch.room);
}

void EventCommitter::reload(const EventRoomPtr& room) {
  events_.read(room->code(), [this, room](const FoundEvent& found) {
    if (found.room) {
      room->needs_reload = false;
    } else {
      room->refuse_queued(found.refusal);
    }
    report_reload(room, found.room != nullptr);
    publish_and_continue(room);
  });
}

void EventCommitter::report_reload(const EventRoomPtr& room, bool reloaded) {
  const auto waited = waiting_for_reload_.extract(room);
  if (!waited) return;
  for (const auto& done : waited.mapped()) done(reloaded);
}

// Ends a batch or a reload, publishes what it changed, and starts the next batch.
void EventCommitter::publish_and_continue(const EventRoomPtr& room) {
  room->busy = false;
  if (room->deleted) tables_.remove_tables_of(*room);
  publisher_.publish(room);
  if (!room->queue.empty() || waiting_for_reload_.contains(room)) start_batch(room);
}

void EventCommitter::tick() {
  const Millis now = runtime_.clock.steady();
  for (const EventRoomPtr& room : events_.all()) {
    const bool due = (room->needs_decision || now - room->decided_at >= limits::upkeep_interval) &&
                     runtime_.cluster->is_responsible_for_event(room->code());
    if (!room->queue.empty() || (runtime_.store_queue.healthy() && (due || room->needs_reload))) start_batch(room);
    publisher_.publish(room);
  }
}

}  // namespace pitstone
