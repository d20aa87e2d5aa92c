#include "server/service/steward.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/event/advance.hpp"
#include "server/event/decide_place.hpp"
#include "server/event/formats/rounds.hpp"
#include "server/service/secrets.hpp"
#include "server/table/views.hpp"

namespace pitstone {
namespace {

bool replaces_secret(const request::EventCommand& command) {
  const auto* host = std::get_if<request::AsHost>(&command);
  return host != nullptr && is<request::host::ReplaceSecret>(host->action);
}

bool records_asker(const request::EventCommand& command) {
  const auto* host = std::get_if<request::AsHost>(&command);
  return host != nullptr ? is<request::host::KeepDesk>(host->action) : !is<request::AsGuest>(command);
}

}  // namespace

// One commit of an event, from its first decision to its last answer.
struct Steward::Sitting {
  struct Heard {
    EventRoom::Errand errand;
    MaybeRefusal refusal;
    Herald::Outcome outcome;
  };

  EventRoomPtr room;
  EventEditor editor;
  std::int64_t seq_before{};
  std::vector<Heard> heard;
  Change change;
  std::vector<TableCode> bots_to_start;  // Nobody will open a table that has two of them.
  // Both end the sitting, since those who come after must be judged by what follows from it.
  const Session* replacing_secret = nullptr;
  const Session* deleting = nullptr;
};

void Steward::queue(EventRoom::Errand errand, const EventRoomPtr& room) {
  room->errands.push_back(std::move(errand));
  serve(room);
}

void Steward::serve(const EventRoomPtr& room) {
  if (room->busy) return;
  if (room->deleted) {
    for (const EventRoom::Errand& errand : std::exchange(room->errands, {})) errand.call.answer(no_such_event());
    return;
  }
  // Pairing is slow, and would lose every race.
  if (!room->doubtful && storage_.healthy() && storage_.peers().is_elsewhere({place::pairing, room->event().code}))
    return;
  room->busy = true;
  if (room->doubtful) return catch_up(room);
  if (std::exchange(room->outdated, false)) room->working = room->event();
  room->stirred = false;
  room->kept_up_at = world_.clock.steady();

  const auto fresh_table_code = [this] { return fresh_code(world_.random, event_table_code_length); };
  const auto sitting = std::make_shared<Sitting>(
      Sitting{room, {room->working, room->attendance, storage_.now(), fresh_table_code}, room->event().seq});
  if (!attempt(*sitting, [&] { deliberate(*sitting); })) return;
  if (sitting->editor.pairing_job && !sitting->deleting) return pair_round(sitting);
  store(sitting);
}

// A decision that does not fit the event is a fault of ours. It costs its own sitting, and not the evening or the
// server.
bool Steward::attempt(Sitting& sitting, const std::function<void()>& decide) {
  try {
    decide();
    return true;
  } catch (const BrokenJournal& fault) {
    spdlog::error("A decision at event {:?} was dropped: {:?}.", sitting.room->event().code, fault.what());
    // Or a fault in the upkeep would be met again at once, for each of them.
    for (auto& errand : std::exchange(sitting.room->errands, {})) sitting.heard.push_back({std::move(errand)});
    finish(sitting, false);
    return false;
  }
}

void Steward::deliberate(Sitting& sitting) {
  EventRoom& room = *sitting.room;
  EventEditor& editor = sitting.editor;
  record_table_results(editor, room.news);
  while (!room.errands.empty() && !editor.pairing_job && !sitting.deleting && !sitting.replacing_secret) {
    // Those heard before it would be answered with the desk after their secret had gone.
    if (replaces_secret(room.errands.front().command) && !sitting.heard.empty()) break;
    EventRoom::Errand errand = std::move(room.errands.front());
    room.errands.pop_front();
    hear(sitting, std::move(errand));
  }
  if (!editor.pairing_job) advance_event(editor, room.news);
}

void Steward::hear(Sitting& sitting, EventRoom::Errand errand) {
  Sitting::Heard& heard = sitting.heard.emplace_back(Sitting::Heard{std::move(errand)});
  const auto& [call, command, conflicts] = heard.errand;
  Person& person = *call.person;
  EventEditor& editor = sitting.editor;
  Requester asker{person.id(), call.session->whole_name_of(person.row.name)};
  const auto* host = std::get_if<request::AsHost>(&command);
  if (!person.may_act()) {
    heard.refusal = hello_first();
  } else if (const auto* join = std::get_if<request::JoinEvent>(&command)) {
    asker.shown_secret = hash_of(join->pass.value_or(""));
    heard.refusal = decide_joining(editor, *join, asker);
  } else if (const auto* ask = std::get_if<request::AskForPlace>(&command)) {
    heard.refusal = decide_asking_for_place(editor, *ask, asker);
  } else if (is<request::ReclaimPlace>(command)) {
    heard.refusal = decide_reclaiming_place(editor, asker);
  } else if (const auto* guest = std::get_if<request::AsGuest>(&command)) {
    heard.refusal = decide_for_guest(editor, guest->action, asker);
  } else if (host == nullptr) {
    return;  // They only look, and were waiting for the event to be read again.
  } else {
    using namespace request::host;
    const request::HostAction& action = host->action;
    if (is<LetBackIn, AddSecret, ReplaceSecret>(action)) heard.outcome.secret = fresh_secret(world_.random);
    if (const auto* expect = std::get_if<Expect>(&action))
      heard.outcome.names = match_guest_list(editor.event, expect->names);
    asker = asker_of(call, *host);
    asker.fresh_secret = hash_of(heard.outcome.secret);
    heard.refusal = decide_for_host(editor, action, asker, sitting.room->news);
    if (!heard.refusal && is<ReplaceSecret>(action)) sitting.replacing_secret = call.session.get();
    if (!heard.refusal && is<Delete>(action)) sitting.deleting = call.session.get();
  }
  if (heard.refusal || !records_asker(command)) return;
  person.may_be_stored = true;
  sitting.change.new_people.push_back(person.row);
}

// The event waits for its pairing, and nothing else does.
void Steward::pair_round(const SittingPtr& sitting) {
  const auto field = std::make_shared<const PairingJob>(std::move(*sitting->editor.pairing_job));
  const auto draw = std::make_shared<std::optional<Pairings>>();
  const auto work = [field, draw] {
    try {
      *draw = field->run();
    } catch (const std::bad_alloc&) {
      draw->reset();
    }
  };
  const auto done = [this, sitting, draw] {
    if (!*draw) return finish(*sitting, false);
    sitting->editor.now = storage_.now();
    if (attempt(*sitting, [&] { begin_round(sitting->editor, **draw); })) store(sitting);
  };
  if (field->entrants.size() > limits::paired_in_place) {
    const EventCode& code = sitting->room->event().code;
    storage_.peers().arrive(place::pairing, code);
    return world_.pairer.post(work, [this, done, code] {
      done();
      storage_.peers().depart(place::pairing, code);
      storage_.carry_on();
    });
  }
  work();
  done();
}

void Steward::store(const SittingPtr& sitting) {
  EventEditor& editor = sitting->editor;
  const Event& event = editor.event;
  Change& change = sitting->change;
  if (sitting->deleting) {
    change = {.erased_event = event.code, .erased_at_seq = sitting->seq_before};
  } else if (editor.entries.empty()) {
    return finish(*sitting, true);
  } else {
    change.event = append_for(event, editor.entries);
    if (Roles roles = roles_at(event); roles != roles_at(sitting->room->event()))
      change.event->roles = std::move(roles);
    for (const GuestNumber number : editor.guest_rows) {
      change.event->guests.push_back({number, event.guest(number).player, event.guest(number).stored_name()});
    }
    for (const auto& [code, entries] : editor.tables) {
      const Summary summary = summarise(applied({.code = code}, entries));
      change.appends.push_back({0, entries, summary});
      if (summary.deadline) sitting->bots_to_start.push_back(code);
    }
  }
  storage_.commit(std::move(change), [this, sitting](std::optional<CommitStatus> verdict) {
    if (verdict == CommitStatus::conflict) return start_over(*sitting);
    // A commit that failed may yet have been stored.
    for (const TableCode& code : sitting->bots_to_start) rooms_.deadlines().set(code, sitting->editor.now.play);
    finish(*sitting, verdict == CommitStatus::stored);
  });
}

void Steward::finish(Sitting& sitting, bool stored) {
  const EventRoomPtr& room = sitting.room;
  if (!stored) {
    room->doubtful = true;
  } else if (sitting.deleting) {
    events_.drop(room->event().code, sitting.deleting);
  } else if (!sitting.editor.entries.empty() && !room->deleted) {
    update_public_names(room->working);
    room->set_event(room->working, storage_.now().play, sitting.replacing_secret);
  }
  for (const auto& [errand, refusal, outcome] : sitting.heard) {
    if (!stored) {
      errand.call.answer(store_unavailable());
    } else if (refusal) {
      errand.call.answer(*refusal);
    } else {
      herald_.answer(errand, room, outcome);
    }
  }
  carry_on(room);
}

// Another node got in first. As a rule its notice has come already, and nothing need be read.
void Steward::start_over(Sitting& sitting) {
  EventRoom& room = *sitting.room;
  room.outdated = room.stirred = true;
  if (room.event().seq == sitting.seq_before) room.doubtful = true;
  for (auto heard = sitting.heard.rbegin(); heard != sitting.heard.rend(); ++heard) {
    if (++heard->errand.conflicts > limits::event_conflicts) {
      heard->errand.call.answer(store_unavailable());
    } else {
      room.errands.push_front(std::move(heard->errand));
    }
  }
  carry_on(sitting.room);
}

void Steward::catch_up(const EventRoomPtr& room) {
  events_.read(room->event().code, [this, room](const EventRooms::Found& found) {
    if (const auto* refusal = std::get_if<Refusal>(&found)) {
      for (const EventRoom::Errand& errand : std::exchange(room->errands, {})) errand.call.answer(*refusal);
    } else {
      room->doubtful = false;
    }
    carry_on(room);
  });
}

void Steward::carry_on(const EventRoomPtr& room) {
  room->busy = false;
  if (room->deleted) rooms_.drop_tables_of(*room);
  herald_.tell(room);
  if (!room->errands.empty()) serve(room);
}

void Steward::tick() {
  const Millis now = world_.clock.steady();
  for (const EventRoomPtr& room : events_.all()) {
    const bool due = room->stirred || now - room->kept_up_at >= limits::upkeep_interval;
    const bool ours = due && storage_.peers().leads_at(room->event().code).value_or(true);
    if (!room->errands.empty() || (storage_.healthy() && (ours || room->doubtful))) serve(room);
    herald_.tell(room);
  }
}

bool Steward::timing() const {
  return std::ranges::any_of(events_.all(), [](const EventRoomPtr& room) {
    const Event& event = room->event();
    return event.is_running() && event.settings.time_limit && !event.open_meetings.empty();
  });
}

}  // namespace pitstone
