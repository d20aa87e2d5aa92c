#include "server/service/event_rooms.hpp"

#include <spdlog/spdlog.h>

namespace pitstone {

Refusal no_such_event() { return {ErrorCode::no_such_event, "There is no event with that code."}; }

struct EventRooms::Loaded {
  std::optional<Event> event;
  ProgressByTable news;
  std::string damage;
};

// A waiting errand holds its session, which holds the room.
EventRooms::~EventRooms() {
  for (const auto& [code, room] : rooms_) room->errands.clear();
}

EventRoomPtr EventRooms::loaded(const EventCode& code) const {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : found->second;
}

std::vector<EventRoomPtr> EventRooms::all() const {
  std::vector<EventRoomPtr> rooms;
  rooms.reserve(rooms_.size());
  for (const auto& [code, room] : rooms_) rooms.push_back(room);
  return rooms;
}

void EventRooms::load(const EventCode& code, OnFound done) {
  if (const EventRoomPtr room = loaded(code)) return done(room);
  loading_.join(code, std::move(done), [&](OnFound answer) { read(code, std::move(answer)); });
}

// A game may have ended just before a crash, with the event yet to hear of it.
EventRooms::Loaded EventRooms::read_from(Store& store, const EventCode& code) {
  Loaded loaded;
  try {
    loaded.event = store.load_event(code);
  } catch (const BrokenJournal& error) {
    loaded.damage = error.what();
  }
  if (!loaded.event) return loaded;
  for (const MeetingNumber number : loaded.event->open_meetings) {
    const std::vector<TableCode>& tables = loaded.event->meeting(number).tables;
    try {
      const auto table = tables.empty() ? std::nullopt : store.load_table(tables.back());
      if (!table) continue;
      const Table played = applied({.code = tables.back()}, table->entries);
      if (played.setup.booking && is_booked_by(*loaded.event, played)) loaded.news[played.code] = progress_of(played);
    } catch (const BrokenJournal&) {
      continue;  // That table says so when it is opened, and the host can settle its meeting.
    }
  }
  return loaded;
}

void EventRooms::read(const EventCode& code, OnFound done) {
  storage_.run([code](Store& store) { return read_from(store, code); },
               [this, code, done = std::move(done)](std::optional<Loaded> result) {
                 done(result ? accept(code, std::move(*result)) : store_unavailable());
               });
}

EventRooms::Found EventRooms::accept(const EventCode& code, Loaded read) {
  if (read.event) {
    EventRoomPtr room = install(std::move(*read.event));
    room->news = std::move(read.news);
    return room;
  }
  if (read.damage.empty()) {
    drop(code);
    return no_such_event();
  }
  spdlog::error("The journal of event {:?} is damaged: {:?}. Run \"pitstone check\".", code, read.damage);
  return Refusal{ErrorCode::unavailable, "This event's record is damaged. Tell the server's owner.", "damaged"};
}

EventRoomPtr EventRooms::install(Event event) {
  EventRoomPtr& room = rooms_[event.code];
  if (room) {
    room->working = event;
    room->set_event(std::move(event), storage_.now().play);
  } else {
    room = std::make_shared<EventRoom>(std::move(event), storage_.now().play);
    for (const PlayerId& player : storage_.peers().elsewhere_at(room->event().code)) room->attendance.arrive(player);
  }
  room->used_at = world_.clock.steady();
  return room;
}

void EventRooms::drop(const EventCode& code, const Session* except) {
  const auto entry = rooms_.extract(code);
  if (!entry) return;
  entry.mapped()->close(storage_.now().play, except);
  for (const auto& errand : std::exchange(entry.mapped()->errands, {})) errand.call.answer(no_such_event());
}

void EventRooms::follow(EventRoom& room, std::string_view details) {
  try {
    const auto [after, entries, names] = appended_to_event(details);
    if (after < room.event().seq) return;
    if (after > room.event().seq) throw BrokenJournal("entries were missed");
    Event event = room.event();
    for (const EventEntry& entry : entries) pitstone::apply(event, entry);
    for (const auto& [guest, name] : names) {
      if (event.has_guest(guest)) event.guest(guest).set_name(name);
    }
    update_public_names(event);
    room.set_event(std::move(event), storage_.now().play);
    room.outdated = true;
  } catch (const BrokenJournal&) {
    room.doubtful = true;
  }
}

void EventRooms::unfollow_all(Session& session) {
  for (const EventRoomPtr& room : std::vector(session.events)) room->unfollow(session, storage_.now().play);
}

void EventRooms::tick() {
  const Millis now = world_.clock.steady();
  std::erase_if(rooms_, [&](const auto& entry) {
    // Its followers, its tables and any commit under way each hold it.
    if (entry.second.use_count() > 1 || !entry.second->errands.empty()) entry.second->used_at = now;
    return now - entry.second->used_at >= limits::idle_room;
  });
  if (now >= next_sweep_) sweep();
}

void EventRooms::sweep() {
  next_sweep_ = Millis::max();
  const Millis idle_before = world_.clock.wall() - limits::unused_event_lifetime;
  storage_.run([idle_before](Store& store) { return store.erase_unused_events(idle_before); },
               [this](const std::optional<std::vector<EventCode>>& swept) {
                 next_sweep_ = world_.clock.steady() + limits::sweep_interval;
                 for (const EventCode& code : swept.value_or(std::vector<EventCode>{})) drop(code);
               });
}

}  // namespace pitstone
