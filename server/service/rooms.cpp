#include "server/service/rooms.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/table/views.hpp"

namespace pitstone {
namespace {

TableAppend append_for(const Table* before, const Table& after, std::vector<Entry> entries) {
  const bool one_move = entries.size() == 1 && std::holds_alternative<fact::Moved>(entries.front().fact);
  const bool is_ordinary_move = before != nullptr && one_move && before->ply() > 0 && !after.ending &&
                                !after.has_bot() && before->deadline().has_value() == after.deadline().has_value() &&
                                before->requests.empty();
  TableAppend append{before != nullptr ? before->seq : 0, std::move(entries), summarise(after), is_ordinary_move};
  if (before != nullptr && !is_ordinary_move && roles_at(*before) != roles_at(after)) append.roles = roles_at(after);
  return append;
}

}  // namespace

Refusal no_such_table() { return {ErrorCode::no_such_table, "There is no table with that code."}; }

struct Rooms::Loaded {
  std::optional<Table> table;
  std::vector<Entry> entries;
  std::vector<PersonRow> people;
  std::string damage;
};

Rooms::Rooms(const Surroundings& world, Storage& storage, People& people, EventRooms& events, const Tokens& tokens,
             const StartupState& resumption)
    : world_(world),
      storage_(storage),
      people_(people),
      events_(events),
      tokens_(tokens),
      roll_call_(world, storage),
      looked_after_at_(world.clock.steady()),
      next_sweep_(world.clock.steady() + limits::sweep_interval) {
  // Other nodes may be looking after them. If not, the courier finds them.
  if (storage.peers().possible()) return;
  for (const auto& [code, time] : resumption.deadlines) deadlines_.set(code, time);
}

// A waiting turn holds its room.
Rooms::~Rooms() {
  for (const auto& [code, room] : rooms_) room->turns.clear();
}

RoomPtr Rooms::loaded(const TableCode& code) const {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : found->second;
}

void Rooms::load(const TableCode& code, OnFound done) {
  if (const RoomPtr room = loaded(code)) {
    room->used_at = world_.clock.steady();
    return done(room);
  }
  loading_.join(code, std::move(done), [&](OnFound answer) { read(code, std::move(answer)); });
}

void Rooms::read(const TableCode& code, OnFound done) {
  storage_.run(
      [code](Store& store) -> Loaded {
        try {
          auto stored = store.load_table(code);
          if (!stored) return {};
          return {applied({.code = code}, stored->entries), std::move(stored->entries), std::move(stored->people)};
        } catch (const BrokenJournal& error) {
          return {.damage = error.what()};
        }
      },
      [this, code, done = std::move(done)](std::optional<Loaded> result) {
        if (result && result->table && result->table->setup.booking) return read_event_of(std::move(*result), done);
        done(result ? accept(code, std::move(*result)) : store_unavailable());
      });
}

// An event's table is never in memory without its event.
void Rooms::read_event_of(Loaded read, OnFound done) {
  const EventCode event = read.table->setup.booking->event;
  // What other nodes say of the table while its event is being read would be missed.
  const bool again = storage_.peers().possible() && !events_.loaded(event);
  events_.load(event, [this, again, read = std::move(read), done = std::move(done)](const EventRooms::Found& found) {
    const Table& table = *read.table;
    if (const auto* refusal = std::get_if<Refusal>(&found)) {
      return done(refusal->code == ErrorCode::no_such_event ? accept(table.code, {}) : *refusal);
    }
    if (again) return this->read(table.code, done);
    // Its event may yet have to learn that the commit which made this table did not fail after all.
    done(is_booked_by(std::get<EventRoomPtr>(found)->event(), table) ? accept(table.code, read) : store_unavailable());
  });
}

Rooms::Found Rooms::accept(const TableCode& code, Loaded read) {
  if (read.table) {
    std::vector<std::shared_ptr<Person>> seated;
    for (PersonRow& row : read.people) seated.push_back(people_.adopt(std::move(row), true));
    const RoomPtr known = loaded(code);
    if (!known) return install(std::move(*read.table));
    const auto missed = static_cast<std::size_t>(read.table->seq - known->table().seq);
    if (storage_.peers().possible() && missed <= limits::entries_retold) {
      retell(known, std::span(read.entries).last(missed));
    } else {
      install(std::move(*read.table));
      if (missed > 0) known->tell_table(clock(), nullptr);
    }
    return known;
  }
  drop(code);
  if (read.damage.empty()) return no_such_table();
  spdlog::error("The journal of table {:?} is damaged: {:?}. Run \"pitstone check\".", code, read.damage);
  return Refusal{ErrorCode::unavailable, "This table's record is damaged. Tell the server's owner.", "damaged"};
}

RoomPtr Rooms::install(Table table) {
  RoomPtr& room = rooms_[table.code];
  if (!room) {
    room = std::make_shared<Room>();
    room->link_key = tokens_.link_key(table.code);
    for (const PlayerId& player : storage_.peers().elsewhere_at(table.code)) room->note_elsewhere(player, true);
  }
  roll_call_.classify(room, table);
  update(room, std::move(table));
  wake_if_someone_has_gone(room);
  return room;
}

void Rooms::wake_if_someone_has_gone(const RoomPtr& room) {
  if (!room->departures(storage_.now()).empty()) deadlines_.set(room->table().code, Millis(0));
}

void Rooms::update(const RoomPtr& room, Table table) {
  deadlines_.set(table.code, table.wake_time());
  room->set_table(std::move(table), people_);
  if (room->table().setup.booking) tell_event_of(room);
  room->used_at = world_.clock.steady();
  roll_call_.note(room);
}

void Rooms::tell_event_of(const RoomPtr& room) {
  const Table& table = room->table();
  if (!room->event) {
    room->event = events_.loaded(table.setup.booking->event);
    room->event->tables.push_back(room);
    room->event->guests_owed = true;
    room->update_event_view();
  }
  room->event->note(table);
}

void Rooms::drop_tables_of(const EventRoom& deleted) {
  for (const std::weak_ptr<Room>& known : deleted.tables) {
    if (const RoomPtr room = known.lock()) drop(room->table().code);
  }
}

void Rooms::close(const TableCode& code) {
  if (const RoomPtr room = loaded(code)) room->tell_all(to_frame(encode(message::TableClosed{code})), nullptr);
  drop(code);
}

void Rooms::drop(const TableCode& code) {
  deadlines_.set(code, std::nullopt);
  if (const auto entry = rooms_.extract(code)) {
    entry.mapped()->deleted = true;
    entry.mapped()->dismiss_audience();
    roll_call_.forget(entry.mapped());
  }
}

void Rooms::take_turn(const RoomPtr& room, Room::Turn turn) {
  room->turns.push_back(std::move(turn));
  run_turns(room);
}

void Rooms::run_turns(const RoomPtr& room) {
  if (room->behind && !room->busy && !room->deleted) return catch_up(room);
  while (!room->busy && !room->turns.empty()) {
    if (room->doubtful && !room->deleted) return catch_up(room);
    const Room::Turn turn = std::move(room->turns.front());
    room->turns.pop_front();
    turn(room->deleted ? std::optional(no_such_table()) : std::nullopt);
  }
}

void Rooms::catch_up(const RoomPtr& room) {
  room->busy = true;
  read(room->table().code, [this, room](const Found& found) {
    room->behind = false;
    if (const auto* refusal = std::get_if<Refusal>(&found)) {
      for (const Room::Turn& turn : std::exchange(room->turns, {})) turn(*refusal);
    } else {
      room->doubtful = false;
    }
    room->busy = false;
    run_turns(room);
  });
}

void Rooms::store(Proposal proposal, OnStored done) {
  struct Pending {
    std::optional<Table> changed;
    std::unique_ptr<Table> created;
    bool is_ordinary_move = false;
  };
  auto pending = std::make_shared<Pending>();
  const RoomPtr room = proposal.room;
  std::vector<TableAppend>& appends = proposal.change.appends;
  if (room) {
    pending->changed = applied(room->table(), proposal.entries);
    appends.push_back(append_for(&room->table(), *pending->changed, std::move(proposal.entries)));
    pending->is_ordinary_move = appends.back().is_ordinary_move;
    room->busy = true;
  }
  if (!proposal.new_entries.empty()) {
    pending->created = std::make_unique<Table>(applied({.code = proposal.new_code}, proposal.new_entries));
    appends.push_back(append_for(nullptr, *pending->created, std::move(proposal.new_entries)));
  }

  storage_.commit(std::move(proposal.change),
                  [this, room, pending, done = std::move(done)](std::optional<CommitStatus> verdict) {
                    const bool stored = verdict == CommitStatus::stored;
                    if (stored && pending->is_ordinary_move && !room->deleted) {
                      update(room, std::move(*pending->changed));
                    } else if (stored && room) {
                      install(std::move(*pending->changed));
                    }
                    if (room && (!verdict || verdict == CommitStatus::conflict)) room->doubtful = true;
                    done(verdict, stored && pending->created ? install(std::move(*pending->created)) : nullptr);
                    if (!room) return;
                    room->busy = false;
                    run_turns(room);
                  });
}

void Rooms::follow(const RoomPtr& room, std::string_view details) {
  try {
    const auto [after, entries, names] = appended_to_table(details);
    if (after < room->table().seq) return;
    // Whoever takes a seat has to be read.
    const auto seats_someone = [](const Entry& entry) {
      return is<fact::Seated, fact::PassUsed, fact::SeatGranted, fact::Reclaimed, fact::Rebooked>(entry.fact);
    };
    if (after > room->table().seq || std::ranges::any_of(entries, seats_someone)) return read_again(room);
    retell(room, entries);
  } catch (const BrokenJournal&) {
    read_again(room);
  }
}

void Rooms::read_again(const RoomPtr& room) {
  room->doubtful = room->behind = true;
  run_turns(room);
}

// As the node that stored them told its own audience. It is no reason to keep the room in memory.
void Rooms::retell(const RoomPtr& room, std::span<const Entry> entries) {
  const Millis used_at = room->used_at;
  bool owed = false;
  for (const Entry& entry : entries) {
    const bool moved = is<fact::Moved>(entry.fact);
    if (moved && std::exchange(owed, false)) room->tell_table(clock(), nullptr);
    install(applied(room->table(), {&entry, 1}));
    owed = owed || !is<fact::Moved, fact::PassIssued>(entry.fact);
    if (!moved || room->deserted()) continue;
    room->tell_all(to_frame(encode(sown_view(room->table(), room->table().ply() - 1))), nullptr);
  }
  if (owed) room->tell_table(clock(), nullptr);
  room->used_at = used_at;
}

void Rooms::note_elsewhere(const RoomPtr& room, const PlayerId& player, bool there) {
  room->note_elsewhere(player, there);
  roll_call_.note(room);
}

void Rooms::subscribe(Session& session, const RoomPtr& room) {
  if (session.link == nullptr || !session.person || std::ranges::count(session.subscriptions, room) > 0) return;
  session.subscriptions.push_back(room);
  room->add(session);
  roll_call_.note(room);
}

void Rooms::unsubscribe(Session& session, const RoomPtr& room) {
  on_leaving(session.person->id(), *room);
  room->remove(session);
  room->used_at = world_.clock.steady();
  roll_call_.note(room);
  std::erase(session.subscriptions, room);
}

void Rooms::unsubscribe_from_all(Session& session) {
  for (const RoomPtr& room : std::exchange(session.subscriptions, {})) unsubscribe(session, room);
}

void Rooms::tell_tables_of(const Person& person) {
  if (!person.may_be_stored) return;
  for (const auto& [code, room] : rooms_) {
    if (room->seated(Seat::south).get() == &person || room->seated(Seat::north).get() == &person)
      room->tell_table(clock(), nullptr);
  }
}

void Rooms::tick() {
  roll_call_.tick();
  const Millis now = world_.clock.steady();
  if (clocks_paused_ == storage_.healthy() || now - looked_after_at_ >= limits::heartbeat) look_after_rooms();
  if (now >= next_sweep_) sweep();
}

// Tells of stopped and restarted clocks, clears up doubts, and lets idle rooms go.
void Rooms::look_after_rooms() {
  looked_after_at_ = world_.clock.steady();
  const bool pause_changed = std::exchange(clocks_paused_, !storage_.healthy()) != !storage_.healthy();
  std::erase_if(rooms_, [&](const auto& entry) {
    const RoomPtr& room = entry.second;
    if (pause_changed && room->table().running_clock()) room->tell_table(clock(), nullptr);
    if (room->doubtful && !room->busy && storage_.healthy()) catch_up(room);
    if (storage_.healthy()) wake_if_someone_has_gone(room);
    if (room->busy || room->doubtful || !room->deserted() || looked_after_at_ - room->used_at < limits::idle_room) {
      return false;
    }
    roll_call_.forget(room);
    if (storage_.peers().possible()) deadlines_.set(entry.first, std::nullopt);
    return true;
  });
}

void Rooms::sweep() {
  next_sweep_ = Millis::max();
  const Millis idle_before = world_.clock.wall() - limits::unused_table_lifetime;
  storage_.run([idle_before](Store& store) { return store.erase_unused_tables(idle_before, limits::unused_tables); },
               [this](const std::optional<ErasedRooms>& swept) {
                 next_sweep_ = world_.clock.steady() + (swept && swept->more ? Millis(0) : limits::sweep_interval);
                 for (const TableCode& code : swept.value_or(ErasedRooms{}).tables) close(code);
               });
}

}  // namespace pitstone
