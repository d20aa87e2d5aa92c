#include "server/service/events/event_registry.hpp"

#include <algorithm>

namespace pitstone {
namespace {

// The tables that are being played are read too. A game may have ended just before a crash, with its result not yet in
// the event's journal.
std::optional<LoadedEvent> read_event(Store& store, const std::string& code) {
  std::optional<Event> event = store.load_event(code);
  if (!event) return std::nullopt;
  ProgressByTable table_progress;
  for (const MeetingNumber number : event->open_meetings) {
    const std::vector<TableCode>& tables = event->meeting(number).tables;
    try {
      const auto stored = tables.empty() ? std::nullopt : store.load_table(tables.back());
      if (!stored) continue;
      const Table table = applied({.code = tables.back()}, stored->entries);
      if (table.setup.booking && is_booked_by(*event, table)) table_progress[table.code] = progress_of(table);
    } catch (const BrokenJournal&) {
      continue;  // The damage is reported when that table is opened, and the host can enter the meeting's result.
    }
  }
  return LoadedEvent{std::move(*event), std::move(table_progress)};
}

}  // namespace

EventRegistry::EventRegistry(Runtime& runtime) : RoomCache(runtime, read_event) {}

void EventRegistry::accept(LoadedEvent loaded, const OnFound& done) {
  const EventRoomPtr room = put(std::move(loaded.event));
  room->table_progress = std::move(loaded.table_progress);
  done({room});
}

void EventRegistry::on_unreadable(const std::string& code, bool damaged) {
  if (!damaged) close(code);
}

// The event's followers, its tables and any commit under way each hold a pointer to it.
bool EventRegistry::is_in_use(const EventRoomPtr& room) const { return room.use_count() > 1 || !room->queue.empty(); }

EventRoomPtr EventRegistry::put(Event event) {
  EventRoomPtr room = find(event.code);
  if (room) {
    room->working_copy = event;
    room->set_event(std::move(event));
  } else {
    room = std::make_shared<EventRoom>(std::move(event), runtime());
    for (const PlayerId& player : runtime().cluster->people_elsewhere(room->code())) room->attendance.arrive(player);
    insert(room->code(), room);
  }
  room->used_at = runtime().clock.steady();
  return room;
}

EventRoomPtr EventRegistry::close(const EventCode& code, const Session* except) {
  EventRoomPtr room = take_out(code);
  if (room) room->close(except);
  return room;
}

bool EventRegistry::has_running_time_limit() const {
  return std::ranges::any_of(all(), [](const EventRoomPtr& room) {
    const Event& event = room->event();
    return event.is_running() && event.settings.time_limit && !event.open_meetings.empty();
  });
}

}  // namespace pitstone
