#include "server/service/tables/table_messages.hpp"

#include <algorithm>

#include "server/service/events/event_room.hpp"
#include "server/table/views.hpp"

namespace pitstone {
namespace {

void add_names(message::Seats& seats, const TableRoom& room) {
  for (const Seat seat : both_seats) {
    if (!seats[seat]) continue;
    seats[seat]->name = room.name_for(seat);
    seats[seat]->gone = room.forgotten_seats()[seat];
  }
}

// Sets the parts of a snapshot that differ between viewers, and returns whether any differs from a watcher's.
bool personalise(message::Table& view, const TableRoom& room, const Person* viewer) {
  const Table& table = room.table();
  view.you = viewer != nullptr ? role_of(view.seats, viewer->id()) : std::nullopt;
  view.reclaim = viewer != nullptr ? table.reclaimable_by(viewer->id()) : std::nullopt;
  view.requests = requests_seen_by(table, viewer != nullptr ? viewer->id() : PlayerId());
  if (view.event) {
    view.event->reserved.reset();
    for (const Seat seat : both_seats) {
      if (viewer != nullptr && table.setup.booking->players[seat] == viewer->id()) view.event->reserved = seat;
    }
    // Anyone may be watching, and the event's own code would let them join it.
    const bool is_guest = (view.you || view.event->reserved) && !table.on_tablet();
    view.event->event = is_guest ? room.event->code() : room.event->watch_code;
  }
  return view.you || view.reclaim || !view.requests.empty() || (view.event && view.event->reserved);
}

// Null if replaying the game for each snapshot is cheap enough, which spares most tables the memory.
const EncodedHistory* encoded_history_of(const TableRoom& room) {
  const std::size_t moves_to_replay = room.table().history.size() * (room.followers().size() + 1);
  if (!room.encoded_history && moves_to_replay < limits::moves_replayed_for_snapshots) return nullptr;
  if (!room.encoded_history) room.encoded_history = std::make_unique<EncodedHistory>();
  room.encoded_history->catch_up(room.table());
  return room.encoded_history.get();
}

EncodedSnapshot encode_snapshot(const message::Table& view, const EncodedHistory* history) {
  std::string rest = encode(view);
  if (history == nullptr) return {nullptr, std::move(rest)};
  rest.front() = ',';
  return {history->start_of_message(), std::move(rest)};
}

// With `history`, the snapshot leaves the moves out.
message::Table build_snapshot(const TableRoom& room, Runtime& runtime, const Person* viewer,
                              const EncodedHistory* history) {
  const Millis now = runtime.play_clock.now();
  const bool clocks_paused = !runtime.store_queue.healthy();
  message::Table view = (history != nullptr ? table_view_without_moves : table_view)(room.table(), now, clocks_paused);
  if (history != nullptr && view.now.reason == "stopped") view.sweep = history->sweep();
  view.presence = presence_of(room, now);
  view.link_key = room.link_key;
  add_names(view.seats, room);
  if (view.invitation) view.invitation->invited.name = room.name_for(other(view.creator));
  if (room.event) view.event = table_event_view(room.event->event(), room.table());
  personalise(view, room, viewer);
  return view;
}

}  // namespace

message::Table snapshot_of(const TableRoom& room, Runtime& runtime, const Person* viewer) {
  return build_snapshot(room, runtime, viewer, nullptr);
}

EncodedSnapshot encoded_snapshot_of(const TableRoom& room, Runtime& runtime, const Person* viewer) {
  const EncodedHistory* history = encoded_history_of(room);
  return encode_snapshot(build_snapshot(room, runtime, viewer, history), history);
}

message::Presence presence_of(const TableRoom& room, Millis now) {
  const bool nobody_forgotten = !room.forgotten_seats().south && !room.forgotten_seats().north;
  const auto wait_until = [&](std::optional<Millis> time) {
    return time ? std::optional(std::max(*time - now, Millis(0))) : std::nullopt;
  };
  return {.table = room.code(),
          .here = {room.has_player_or_bot_in(Seat::south), room.has_player_or_bot_in(Seat::north)},
          .watching = room.presence().watchers,
          .claim_in = wait_until(room.presence().claim_opens_at),
          .invite_in = wait_until(nobody_forgotten ? room.presence().invitation_opens_at : std::nullopt)};
}

message::TableItem list_item_of(const TableRoom& room, const Person& viewer) {
  message::TableItem item = summarise(room.table()).item;
  add_names(item.seats, room);
  item.you = role_of(item.seats, viewer.id());
  item.watching = room.presence().watchers;
  return item;
}

void send_snapshots(const TableRoom& room, Runtime& runtime, const Session* except) {
  if (std::ranges::all_of(room.followers(), [&](const Session* session) { return session == except; })) return;
  const EncodedHistory* history = encoded_history_of(room);
  message::Table view = build_snapshot(room, runtime, nullptr, history);
  const auto frame_of_view = [&] { return to_frame(encode_snapshot(view, history).joined()); };
  std::vector<const Session*> watchers;
  for (const Session* session : room.followers()) {
    if (session == except) continue;
    if (personalise(view, room, session->person.get())) {
      session->send(frame_of_view());
    } else {
      watchers.push_back(session);
    }
  }
  if (watchers.empty()) return;
  // All watchers see the same, so it is encoded once.
  personalise(view, room, nullptr);
  const Frame frame = frame_of_view();
  for (const Session* session : watchers) session->send_as_one_of(room.followers().size(), frame);
}

}  // namespace pitstone
