// What the server sends, as plain values for encode(). docs/reference/protocol.md says what each field means.
#pragma once

#include <pitstone/game.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

// The `error` message. Its text never quotes what a client sent.
struct Refusal {
  ErrorCode code{};
  std::string message;
  std::string reason;
};

namespace message {

struct Player {
  PlayerId player;
  std::string name;
  bool gone{};  // They have asked to be forgotten.

  bool operator==(const Player&) const = default;
};
using Seats = PerSeat<std::optional<Player>>;

struct Clock {
  TimeControl control;
  PerSeat<Millis> left;
  std::optional<Seat> running;
  bool paused{};
};

struct PlayedMove {
  std::string move;
  Seat by{};
  std::vector<Step> steps;
  bool again{};
  std::vector<Mark> marks;  // Afterwards.
  std::vector<std::string> remarks;
};

// `after` is the play with that sowing made.
inline PlayedMove played_move(Sowing sowing, Seat by, const Play& after) {
  return {std::move(sowing.move),   by, std::move(sowing.steps), after.turn() == by, after.position().marks,
          std::move(sowing.remarks)};
}

// Makes a move that is known to be legal.
inline PlayedMove play_again(Play& play, std::string_view move) {
  const Seat by = play.turn().value();
  return played_move(std::get<Sowing>(play.sow(move)), by, play);
}

// The fields that `table` and `sown` share.
struct TableState {
  TableCode table;
  std::int64_t seq{};
  int takebacks{};
  Position position;
  std::vector<LegalMove> legal;
  bool choices{};
  bool show_landings{};
  Status status{};
  std::optional<Result> result;
  std::optional<std::string> reason;
  std::optional<Clock> clock;
  std::vector<OpenOffer> offers;
};

struct Presence {
  TableCode table;
  PerSeat<bool> here;
  std::size_t watching{};
  std::optional<Millis> claim_in;
  std::optional<Millis> invite_in;
};

// A guest of an event, under the name that this reader may see.
struct Guest {
  int guest{};
  std::string name;

  bool operator==(const Guest&) const = default;
};

// What a table is to its event.
struct TableEvent {
  EventCode event;
  std::string title;
  int meeting{};
  int number{};
  int game{};
  int games{};
  bool talk{};
  PerSeat<Guest> guests;
  std::optional<Seat> reserved;

  bool operator==(const TableEvent&) const = default;
};

struct SeatRequest {
  int request{};
  Seat seat{};
  RequestState state{};
};

struct Table {
  TableState now;
  const Game* game{};
  std::optional<You> you;
  std::optional<Seat> reclaim;
  std::vector<SeatRequest> requests;
  Seats seats;
  Opponent opponent{};
  bool help{};
  bool listed{};
  Seat creator{};
  Position start;
  std::vector<PlayedMove> history;
  std::vector<Step> sweep;
  std::vector<Note> notes;
  std::optional<TableCode> rematch;
  std::optional<Series> series;
  Presence presence;
  std::optional<TableEvent> event;
  std::string link_key;
};

struct Sown {
  TableState now;
  int ply{};
  PlayedMove played;
};

struct MovePreview {
  TableCode table;
  int ply{};
  int takebacks{};
  Preview preview;
  bool show_landings{};
};

struct TableItem {
  TableCode table;
  std::string game;
  Opponent opponent{};
  std::optional<You> you;
  Seats seats;
  Status status{};
  std::optional<Seat> turn;
  int ply{};
  PerSeat<int> stores;
  std::optional<Result> result;
  std::optional<TimeControl> clock;
  std::size_t watching{};

  bool operator==(const TableItem&) const = default;
};

struct EventItem {
  EventCode event;
  std::string title;
  bool ended{};
};

// Something at a table or an event that a person should look at.
struct Alert {
  Role role{};
  std::optional<TableCode> table;
  std::optional<EventItem> event;
};

struct Tables {
  std::vector<TableItem> mine;
  std::vector<TableItem> listed;
  std::vector<TableItem> open;
  std::vector<EventItem> events;
  std::vector<EventItem> desks;
  std::vector<Alert> alerts;
};

struct Welcome {
  std::string token;
  Player player;
  std::string build;
  std::optional<std::string> share_url;
  bool needs_event_key{};
  std::string store;
  bool stored{};
  bool limited{};
};

struct TableClosed {
  TableCode table;
};

struct Renamed {
  std::string name;
};

struct Talk {
  TableCode table;
  std::optional<Seat> from;
  PlayerId player;
  std::variant<Reaction, std::string> words;
};

struct SeatPass {
  TableCode table;
  Seat seat{};
  std::string pass;
  Millis expires_in{};
};

struct Qr {
  std::vector<std::string> rows;
};

// The messages that are only a type.
enum class TypeOnly : std::uint8_t { ok, pong, forgotten, signed_out, device_added };

struct File {
  std::optional<EventCode> event;
  std::string name;
  std::string media_type;
  std::string text;
};

}  // namespace message

template <>
inline constexpr std::array spellings<message::TypeOnly>{"ok", "pong", "forgotten", "signed_out", "device_added"};

}  // namespace pitstone
