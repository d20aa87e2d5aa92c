#include "server/service/events/event_registry.hpp"

#include <algorithm>

namespace pitstone {
namespace {

// A table's summary will do unless its game is over, because only the journal says how a game ended.
std::optional<TableProgress> read_progress(Store& store, const Event& event, const Meeting& meeting) {
  const TableCode& code = meeting.tables.back();
  const std::optional<Summary> summary = store.summary_of(code);
  if (!summary || summary->event != event.code) return std::nullopt;
  const message::TableItem& item = summary->item;
  if (item.status != Status::over) {
    return TableProgress{meeting.number,
                         {item.seats.south.has_value(), item.seats.north.has_value()},
                         item.stores,
                         std::nullopt,
                         item.ply};
  }
  try {
    const auto stored = store.load_table(code);
    if (!stored) return std::nullopt;
    const Table table = applied({.code = code}, stored->entries);
    return table.setup.booking && is_booked_by(event, table) ? std::optional(progress_of(table)) : std::nullopt;
  } catch (const BrokenJournal&) {
    return std::nullopt;  // The damage is reported when that table is opened, and the host can enter the result.
  }
}

// The tables that are being played are read too. A game may have ended just before a crash, with its result not yet in
// the event's journal.
Loading read_event(Store& store, const std::string& code, LoadedEvent& loaded) {
  Event& event = loaded.event;
  event.code = code;
  if (const Loading loading = store.load_more_of(event); loading != Loading::finished) return loading;
  for (const MeetingNumber number : event.open_meetings) {
    const Meeting& meeting = event.meeting(number);
    if (meeting.tables.empty()) continue;
    if (const auto progress = read_progress(store, event, meeting)) {
      loaded.table_progress[meeting.tables.back()] = *progress;
    }
  }
  return Loading::finished;
}

}  // namespace

EventRegistry::EventRegistry(Runtime& runtime, const Tokens& tokens)
    : RoomCache(runtime, read_event), tokens_(tokens) {}

void EventRegistry::accept(LoadedEvent loaded, const OnFound& done) {
  const EventRoomPtr room = put(std::move(loaded.event));
  // A table's summary does not say how long a move has been awaited. The table cannot be asked again, because it may
  // have been evicted while its players wait on another node. So what it last reported is kept.
  for (auto& [code, read] : loaded.table_progress) {
    const auto known = room->table_progress.find(code);
    if (known != room->table_progress.end() && known->second.ply == read.ply) read.awaited = known->second.awaited;
  }
  room->table_progress = std::move(loaded.table_progress);
  done({room});
}

void EventRegistry::on_unreadable(const std::string& code, bool damaged) {
  if (!damaged) close(code);
}

// The event's followers, its tables, its waiting notifications and any commit under way each hold a pointer to it.
bool EventRegistry::is_in_use(const EventRoomPtr& room) const { return room.use_count() > 1 || !room->queue.empty(); }

EventRoomPtr EventRegistry::put(Event event) {
  EventRoomPtr room = find(event.code);
  if (room) {
    room->working_copy = event;
    room->set_event(std::move(event));
  } else {
    WatchCode watch_code = tokens_.watch_code(event.code);
    room = std::make_shared<EventRoom>(std::move(event), std::move(watch_code), runtime());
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
    const bool has_timed_meeting = event.settings.time_limit && !event.open_meetings.empty();
    return event.is_running() && (has_timed_meeting || event.format().end_time(event));
  });
}

}  // namespace pitstone
