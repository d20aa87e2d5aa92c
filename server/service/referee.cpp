#include "server/service/referee.hpp"

#include "server/service/secrets.hpp"
#include "server/table/views.hpp"

namespace pitstone {
namespace {

bool subscribes(const request::Command& command) {
  return is<request::Join, request::UsePass, request::Reclaim, request::AskForSeat>(command);
}

Refusal refusal_for(std::optional<CommitStatus> verdict) {
  if (verdict != CommitStatus::too_many_tables) return store_unavailable();
  return {ErrorCode::too_many, "You have too many unfinished games. Finish or call off some first.", "tables"};
}

Refusal too_many_new_tables() {
  return {ErrorCode::rate_limited, "Many tables are being opened just now. Try again in a moment.", "new_tables"};
}

// None unless the command would have a bot play on, outside an event, from a position that could be a live game's.
std::optional<Position> position_left_to_bot(const Table& table, const request::Command& command) {
  if (table.setup.booking || table.ending || table.ply() + 1 < table.open_plies()) return std::nullopt;
  if (is<request::InviteBot>(command)) return table.play->position();
  const auto* sow = std::get_if<request::Sow>(&command);
  if (sow == nullptr || !table.has_bot() || sow->ply != table.ply()) return std::nullopt;
  const auto next = table.play->clone();
  return is<Sowing>(next->sow(sow->move)) ? std::optional(next->position()) : std::nullopt;
}

// Null unless the fact hands a seat on to someone new.
std::shared_ptr<Person> holder_replaced_by(const Fact& fact, const Room& room) {
  if (const auto* used = std::get_if<fact::PassUsed>(&fact)) return room.seated(used->seat);
  if (const auto* granted = std::get_if<fact::SeatGranted>(&fact)) return room.seated(granted->seat);
  return nullptr;
}

}  // namespace

std::optional<Refusal> Referee::unless_room_to_subscribe(const Call& call, const TableCode& code) const {
  const Session& session = *call.session;
  if (!world_.settings.limited() || session.subscriptions.size() < limits::subscriptions ||
      session.subscription(code)) {
    return std::nullopt;
  }
  return Refusal{ErrorCode::too_many, "This connection follows too many tables. Leave one first.", "subscriptions"};
}

bool Referee::may_open_room(Session& session, SharedBudget& shared) const {
  return shared.has_room(session.address) && session.new_rooms.take(limits::new_rooms_per_connection, world_) &&
         shared.take(session.address);
}

void Referee::give_back_new_room(Session& session) {
  new_rooms_.give_back(session.address);
  session.new_rooms.give_back();
}

std::optional<Refusal> Referee::unless_within_budget(const Case& pending, const Fact& fact) {
  if (is<fact::Rematched>(fact) && !may_open_room(*pending.call.session, rematches_)) return too_many_new_tables();
  if (!is<fact::Offered, fact::TookBack, fact::Listed, fact::PassIssued>(fact)) return std::nullopt;
  const Seat seat = pending.room->table().seat_of(pending.call.person->id()).value();
  if (pending.room->side_entries[seat].take(limits::side_entry_rate, world_)) return std::nullopt;
  return Refusal{ErrorCode::rate_limited, "That is a lot of offers and changes. Wait a moment.", "changes"};
}

void Referee::seat_in(Change& change, Person& person, bool capped) const {
  person.may_be_stored = true;
  change.new_people.push_back(person.row);
  if (capped && world_.settings.limited()) change.takes_seat = person.id();
}

void Referee::show(const Call& call, const RoomPtr& room, bool subscribe) {
  const PlayerId& player = call.person->id();
  if (subscribe) {
    if (room->watching() >= limits::watchers && !room->has(player) && !room->table().seat_of(player)) {
      return call.answer(Refusal{ErrorCode::too_many, "This table has all the watchers it can take.", "watchers"});
    }
    rooms_.subscribe(*call.session, room);
  }
  call.answer(room->snapshot(rooms_.clock(), call.person.get()));
}

void Referee::unless_live(const Call& call, const Position& position, LiveGames::Reach reach,
                          std::function<void()> then) {
  live_games_.find(call, [call, position, reach, then = std::move(then)](const LiveGames::Found& live) {
    if (live.includes(position, reach)) return call.answer(live_game());
    then();
  });
}

void Referee::create(const Call& call, const request::Create& create) {
  if (const auto refusal = unless_room_to_subscribe(call, {})) return call.answer(*refusal);
  const auto go_on = [this, call, create] {
    if (!may_open_room(*call.session, new_rooms_)) return call.answer(too_many_new_tables());
    store_creation(call, create, 0);
  };
  if (!create.position) return go_on();
  unless_live(call, parse_position(*create.position), LiveGames::Reach::any, go_on);
}

// With `once`, the code is worked out from the request, so that a repeat finds its table already there.
void Referee::store_creation(const Call& call, const request::Create& create, int conflicts) {
  Seat seat = create.seat == SeatWish::north ? Seat::north : Seat::south;
  if (create.seat == SeatWish::random) seat = random_seat(world_.random);
  RepeatableRandom repeatable =
      tokens_.random_for("table " + std::to_string(conflicts), call.person->id(), create.once);
  const TableCode code = fresh_code(create.once.empty() ? world_.random : repeatable);
  Rooms::Proposal proposal{.new_code = code,
                           .new_entries = decide_creation(create, seat, call.person->id(), storage_.now())};
  seat_in(proposal.change, *call.person, true);
  rooms_.store(std::move(proposal),
               [this, call, create, code, conflicts](std::optional<CommitStatus> verdict, const RoomPtr& room) {
                 if (room) return show(call, room, true);
                 if (verdict == CommitStatus::conflict && conflicts < limits::conflicts && call.person->may_act()) {
                   return show_or_create_again(call, create, code, conflicts);
                 }
                 give_back_new_room(*call.session);
                 call.answer(refusal_for(verdict));
               });
}

void Referee::show_or_create_again(const Call& call, const request::Create& create, const TableCode& code,
                                   int conflicts) {
  if (create.once.empty()) return store_creation(call, create, conflicts + 1);
  rooms_.load(code, [this, call, create, conflicts](const Rooms::Found& found) {
    const auto* room = std::get_if<RoomPtr>(&found);
    if (room != nullptr && !(*room)->table().was_created_by(call.person->id())) {
      return store_creation(call, create, conflicts + 1);
    }
    give_back_new_room(*call.session);
    // With no table there, the conflict was a decision that came too late. The same code must be tried next time.
    room != nullptr ? show(call, *room, true) : call.answer(store_unavailable());
  });
}

// Takes no turn, so that watching goes on while the disk is slow or full.
void Referee::watch(const Call& call, const TableCode& code) {
  if (const auto refusal = unless_room_to_subscribe(call, code)) return call.answer(*refusal);
  finder_.find(code, call.session, [this, call](const Rooms::Found& found) {
    if (const auto* refusal = std::get_if<Refusal>(&found)) return call.answer(*refusal);
    show(call, std::get<RoomPtr>(found), true);
  });
}

void Referee::leave(const Call& call, const TableCode& code) {
  if (const RoomPtr room = call.session->subscription(code)) rooms_.unsubscribe(*call.session, room);
  call.answer(message::TypeOnly::ok);
}

void Referee::command(const Call& call, const request::AtTable& asked) {
  finder_.find(asked.table, call.session, [this, call, command = asked.command](const Rooms::Found& found) {
    if (const auto* refusal = std::get_if<Refusal>(&found)) return call.answer(*refusal);
    const auto& room = std::get<RoomPtr>(found);
    if (room->turns.size() >= limits::queued_commands && !room->table().seat_of(call.person->id())) {
      return call.answer(Refusal{ErrorCode::rate_limited, "This table is busy. Try again in a moment.", "messages"});
    }
    queue({call, room, command});
  });
}

void Referee::queue(const Case& pending) {
  const auto position = position_left_to_bot(pending.room->table(), pending.command);
  if (!position) return rooms_.take_turn(pending.room, turn_for(pending));
  unless_live(pending.call, *position, LiveGames::Reach::present,
              [this, pending] { rooms_.take_turn(pending.room, turn_for(pending)); });
}

void Referee::command_in_turn(const Call& call, const RoomPtr& room, const request::Command& command,
                              Room::Turn again) {
  judge({call, room, command, 0, std::move(again)});
}

Room::Turn Referee::turn_for(Case pending) {
  return [this, pending = std::move(pending)](const std::optional<Refusal>& refusal) {
    if (refusal) return pending.call.answer(*refusal);
    judge(pending);
  };
}

void Referee::judge(const Case& pending) {
  const auto& [call, room, command, conflicts, again] = pending;
  const Table& table = room->table();
  if (!call.person->may_act()) return call.answer(hello_first());
  if (subscribes(command)) {
    if (const auto refusal = unless_room_to_subscribe(call, table.code)) return call.answer(*refusal);
  }
  if (may_be_ahead_of_its_event(*room)) return call.answer(store_unavailable());
  if ((table.deadline() || room->event || table.status() != Status::playing) && store_overdue(room, turn_for(pending)))
    return;

  CommandContext circumstances{
      .player = call.person->id(), .now = storage_.now(), .away_since = room->away_since(), .forgotten = room->gone()};
  std::string pass;
  if (const auto* shown = std::get_if<request::UsePass>(&command)) pass = shown->pass;
  if (is<request::CarrySeat, request::InviteBack>(command)) pass = fresh_secret(world_.random);
  if (!pass.empty()) circumstances.pass_hash = hash_of(pass);
  if (is<request::Offer, request::Accept>(command)) circumstances.fresh_code = fresh_code(world_.random);

  Decision decision = decide(table, command, circumstances);
  if (!decision.entries.empty()) return store(pending, std::move(decision), circumstances, pass);
  if (decision.refusal) return call.answer(*decision.refusal);
  if (decision.repeated_sow) return call.answer(sown_view(table, std::get<request::Sow>(command).ply));
  show(call, room, subscribes(command));
}

void Referee::store(const Case& pending, Decision decision, const CommandContext& circumstances,
                    const std::string& pass) {
  Person& person = *pending.call.person;
  const Fact fact = decision.entries.back().fact;
  if (const auto refusal = unless_within_budget(pending, fact)) return pending.call.answer(*refusal);
  Rooms::Proposal proposal{.room = pending.room,
                           .entries = std::move(decision.entries),
                           .new_code = circumstances.fresh_code,
                           .new_entries = std::move(decision.rematch_entries)};
  if (is<fact::Seated, fact::PassUsed, fact::SeatRequested, fact::SeatGranted, fact::Reclaimed, fact::Rematched>(
          fact) &&
      !is<request::InviteBot>(pending.command)) {
    seat_in(proposal.change, person, !is<fact::Reclaimed, fact::SeatRequested>(fact) && !pending.room->event);
  }
  const auto name_giver = person.row.name.empty() ? holder_replaced_by(fact, *pending.room) : nullptr;
  if (name_giver) {
    proposal.change.renamed = PersonRow{person.id(), person.row.token_hash, name_giver->row.name};
    proposal.change.name_from = name_giver->id();
  }

  rooms_.store(std::move(proposal), [this, pending, fact, refusal = std::move(decision.refusal), pass, name_giver](
                                        std::optional<CommitStatus> verdict, const RoomPtr& /*rematch*/) {
    if (verdict == CommitStatus::conflict && pending.again) return Rooms::retake_turn(pending.room, pending.again);
    if (verdict == CommitStatus::conflict && pending.conflicts < limits::conflicts) {
      return Rooms::retake_turn(pending.room,
                                turn_for({pending.call, pending.room, pending.command, pending.conflicts + 1}));
    }
    if (verdict != CommitStatus::stored) return pending.call.answer(refusal_for(verdict));
    if (name_giver && !name_giver->row.name.empty())
      updater_.set_name(*pending.call.person, name_giver->row.name, nullptr);
    announce(pending, fact, refusal, pass);
  });
}

void Referee::announce(const Case& pending, const Fact& fact, const std::optional<Refusal>& refusal,
                       const std::string& pass) {
  const auto& [call, room, command, conflicts, again] = pending;
  const Table& table = room->table();
  if (is<fact::Moved>(fact)) {
    std::string sown = encode(sown_view(table, table.ply() - 1));
    const Frame for_others = to_frame(sown);
    call.answer_encoded(std::move(sown));
    storage_.metrics().answered_moves.add(world_.clock.steady() - call.began);
    ++storage_.metrics().moves;
    room->tell_all(for_others, call.session.get());
  } else if (const auto* issued = std::get_if<fact::PassIssued>(&fact)) {
    call.answer(message::SeatPass{table.code, issued->seat, pass, limits::pass_lifetime});
  } else if (refusal) {
    room->tell_table(rooms_.clock(), nullptr);
    call.answer(*refusal);
  } else {
    show(call, room, subscribes(command));
    room->tell_table(rooms_.clock(), call.session.get());
  }
}

// To follow the event then could undo what the table has heard from another node.
bool Referee::may_be_ahead_of_its_event(const Room& room) const {
  return storage_.peers().possible() && room.event && room.event->doubtful;
}

std::vector<Entry> Referee::overdue(const Room& room) {
  if (may_be_ahead_of_its_event(room)) return {};
  std::vector<Entry> entries;
  if (room.event) entries = entries_to_match_event(room.event->event(), room.table(), storage_.now());
  if (entries.empty()) entries = room.departures(storage_.now());
  return entries.empty() ? decide_deadline(room.table(), storage_.now()) : entries;
}

bool Referee::store_overdue(const RoomPtr& room, Room::Turn then) {
  std::vector<Entry> entries = overdue(*room);
  if (entries.empty()) return false;
  rooms_.store({.room = room, .entries = std::move(entries)},
               [this, room, then = std::move(then)](std::optional<CommitStatus> verdict, const RoomPtr& /*created*/) {
                 if (!verdict) return then(store_unavailable());
                 if (verdict == CommitStatus::stored) room->tell_table(rooms_.clock(), nullptr);
                 Rooms::retake_turn(room, then);
               });
  return true;
}

void Referee::bring_up_to_date(const RoomPtr& room) {
  // Any turn that is waiting will see to it.
  if (!room->turns.empty() || overdue(*room).empty()) return;
  rooms_.take_turn(room, [this, room](const std::optional<Refusal>& refusal) {
    if (!refusal) store_overdue(room, [](const std::optional<Refusal>& /*refusal*/) {});
  });
}

void Referee::sow_for_bot(const RoomPtr& room, const request::Sow& sow) {
  rooms_.take_turn(room, [this, room, sow](const std::optional<Refusal>& refusal) {
    const Table& table = room->table();
    if (refusal || !table.bot_to_move() || store_overdue(room, [](const std::optional<Refusal>& /*refusal*/) {}))
      return;
    Decision decision = decide(table, sow, {.player = *table.holder(*table.turn()), .now = storage_.now()});
    if (decision.entries.empty()) return;
    rooms_.store({.room = room, .entries = std::move(decision.entries)},
                 [this, room, sow](std::optional<CommitStatus> verdict, const RoomPtr& /*created*/) {
                   if (verdict != CommitStatus::stored) return;
                   if (room->table().ply() == sow.ply) return room->tell_table(rooms_.clock(), nullptr);
                   ++storage_.metrics().moves;
                   room->tell_all(to_frame(encode(sown_view(room->table(), sow.ply))), nullptr);
                 });
  });
}

void Referee::tick(const std::function<void(const RoomPtr&)>& woken) {
  const Millis now = storage_.now().play;
  while (const auto code = rooms_.deadlines().first_due(now)) {
    // Any stored change sets the true deadline. This one fires only if the attempt below comes to nothing.
    rooms_.deadlines().set(*code, now + limits::heartbeat);
    rooms_.load(*code, [this, woken](const Rooms::Found& found) {
      const auto* room = std::get_if<RoomPtr>(&found);
      if (room == nullptr) return;
      // Whoever had gone may have come back since the table was woken for them.
      const Table& table = (*room)->table();
      if (!table.wake_time() && overdue(**room).empty()) rooms_.deadlines().set(table.code, std::nullopt);
      bring_up_to_date(*room);
      woken(*room);
    });
  }
}

}  // namespace pitstone
