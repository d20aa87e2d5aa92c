// What the server says about tables. docs/reference/protocol.md says what each field means.
#pragma once

#include "protocol/messages.hpp"
#include "protocol/people/messages.hpp"

namespace pitstone::message {

using Seats = PerSeat<std::optional<Player>>;

struct Clock {
  TimeControl control;
  PerSeat<Millis> left;
  std::optional<Seat> running;
  bool paused{};
};
JSON_OBJECT(Clock, ("south_ms", self.left.south), ("north_ms", self.left.north), running, paused,
            (flattened, self.control))

struct PlayedMove {
  std::string move;
  Seat by{};
  std::vector<Step> steps;
  bool again{};
  std::vector<Mark> marks;  // The marks on the board after the move.
  std::vector<std::string> remarks;
  std::string sheet;
};
JSON_OBJECT(PlayedMove, move, by, steps, again, ("marks", self.marks, omitted_if_empty),
            ("remarks", self.remarks, omitted_if_empty), ("sheet", self.sheet, omitted_if_empty))

// `after` is the game once that sowing has been made.
inline PlayedMove played_move(Sowing sowing, Seat by, const Play& after) {
  return {
      std::move(sowing.move), by, std::move(sowing.steps), after.turn() == by, after.marks(), std::move(sowing.remarks),
      std::move(sowing.sheet)};
}

// Replays a move that is known to be legal.
inline PlayedMove play_again(Play& play, std::string_view move) {
  const Seat by = play.turn().value();
  return played_move(std::get<Sowing>(play.sow(move)), by, play);
}

// The pits that these moves begin from, each once.
std::vector<int> starting_pits(const std::vector<LegalMove>& moves);

// Where each legal move's last stone lands, as an object whose keys are the moves. It is empty if landings are hidden.
struct Landings {
  const std::vector<LegalMove>& moves;
  bool shown{};
};
void describe(FieldsOf<Landings> /*type*/, auto& self, auto& field) {
  if (!self.shown) return;
  for (const LegalMove& legal : self.moves) field(legal.move, legal.landing);
}

// How a game stands. The `table` and `sown` messages both carry these fields.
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
JSON_OBJECT(TableState, table, seq, takebacks, position, legal,
            ("starts", self.choices ? std::optional(starting_pits(self.legal)) : std::nullopt, omitted_if_empty),
            ("landings", Landings{self.legal, self.show_landings}), status, result, reason, clock, offers)

// Who is at a table just now.
struct Presence {
  TableCode table;
  PerSeat<bool> here;
  std::size_t watching{};
  std::optional<Millis> claim_in;
  std::optional<Millis> invite_in;
};
JSON_TAGGED(Presence, "presence", table, (flattened, self.here), watching, ("claim_in_ms", self.claim_in),
            ("invite_in_ms", self.invite_in))

// A guest of an event, under the name that this reader may see.
struct Guest {
  int guest{};
  std::string name;

  bool operator==(const Guest&) const = default;
};
JSON_OBJECT(Guest, guest, name)

// The event that a table belongs to, and which of its games is played there.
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
  std::optional<PerSeat<int>> wins;  // In a match, the earlier games that each seat's guest has won.
  bool tablet{};

  bool operator==(const TableEvent&) const = default;
};
JSON_OBJECT(TableEvent, event, title, meeting, number, game, games, talk, guests, reserved,
            ("wins", self.wins, omitted_if_empty), ("tablet", self.tablet, omitted_if_empty))

struct SeatRequest {
  int request{};
  Seat seat{};
  RequestState state{};
};
JSON_OBJECT(SeatRequest, request, seat, state)

// The person for whom a table's free seat is meant.
struct Invitation {
  Player invited;
  bool declined{};

  bool operator==(const Invitation&) const = default;
};
JSON_OBJECT(Invitation, ("player", self.invited.player), ("name", self.invited.name), declined)

// A snapshot: everything that one reader may know about a table.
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
  int ply{};
  std::optional<std::vector<PlayedMove>> history;  // It is left out if the sender has it encoded already.
  std::vector<Step> sweep;
  std::vector<Note> notes;
  std::optional<TableCode> rematch;
  std::optional<Series> series;
  Presence presence;
  std::optional<TableEvent> event;
  std::string link_key;
  std::optional<Invitation> invitation;
  bool paused{};  // By an arbiter.
};
JSON_TAGGED(Table, "table", (flattened, self.now), ply, game, you, reclaim, requests, seats, opponent, help, listed,
            creator, notes, rematch, series, presence, event, link_key, ("board", self.game->board()), start,
            ("history", self.history, omitted_if_empty), sweep, ("show_landings", self.now.show_landings),
            ("invitation", self.invitation, omitted_if_empty), ("paused", self.paused, omitted_if_empty))

struct LatestRematch {
  TableCode table;
};
JSON_OBJECT(LatestRematch, table)

// One move, and how the game stands after it.
struct Sown {
  TableState now;
  int ply{};
  PlayedMove played;
};
JSON_TAGGED(Sown, "sown", (flattened, self.now), ply, (flattened, self.played))

struct PreviewChoice {
  Choice choice;
  bool done{};  // This choice completes the move.
};
JSON_OBJECT(PreviewChoice, ("kind", self.choice.kind), ("pit", self.choice.pit), ("move", self.choice.move), done,
            ("landing", self.choice.landing))

std::vector<PreviewChoice> choices_of(const Preview& preview, bool show_landings);

// How a move that has been begun can go on.
struct MovePreview {
  TableCode table;
  int ply{};
  int takebacks{};
  Preview preview;
  bool show_landings{};
};
JSON_TAGGED(MovePreview, "preview", table, ply, takebacks, ("move", self.preview.move), ("steps", self.preview.steps),
            ("left", self.preview.left), ("choices", choices_of(self.preview, self.show_landings)))

// A table as a list shows it.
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
  // Only a person's own lists have these three.
  std::optional<Millis> ended_at;  // Wall time.
  int unread{};                    // How many of the opponent's messages they have yet to read.
  std::optional<Invitation> invitation;

  bool operator==(const TableItem&) const = default;
};
JSON_OBJECT(TableItem, table, game, opponent, you, seats, status, turn, ply, ("stores", as_pair(self.stores)),
            ("scored", is_scored(self.game)), result, clock, watching, ("ended_ms", self.ended_at, omitted_if_empty),
            ("unread", self.unread, omitted_if_empty), ("invitation", self.invitation, omitted_if_empty))

struct EventItem {
  EventCode event;
  std::string title;
  bool ended{};
  bool is_club{};
};
JSON_OBJECT(EventItem, event, title, ended, ("is_club", self.is_club, omitted_if_empty))

// Something at a table or an event that a person should look at.
struct Alert {
  Role role{};
  std::optional<TableCode> table;
  std::optional<EventItem> event;
};
JSON_OBJECT(Alert, role, table, event)

// The answer to `list_tables`.
struct Tables {
  std::vector<TableItem> mine;
  std::vector<TableItem> listed;
  std::vector<TableItem> open;
  std::vector<EventItem> events;
  std::vector<EventItem> desks;
  std::vector<Alert> alerts;
  std::vector<TableItem> invitations;
};
JSON_TAGGED(Tables, "tables", mine, ("public", self.listed), open, events, desks, alerts, invitations)

// The answer to `list_games`.
struct Games {
  std::vector<TableItem> games;
  bool more{};
};
JSON_TAGGED(Games, "games", games, more)

struct TableClosed {
  TableCode table;
};
JSON_TAGGED(TableClosed, "table_closed", table)

struct Talk {
  TableCode table;
  std::optional<Seat> from;
  PlayerId player;
  TalkWords words;
};
JSON_TAGGED(Talk, "talk", table, from, player, (is<Reaction>(self.words) ? "reaction" : "text", self.words))

// Something that a player said earlier.
struct KeptTalk {
  Seat from{};
  PlayerId player;
  TalkWords words;
  Millis sent_at{};  // Wall time.
  bool unread{};     // The player in the other seat has yet to read it.

  bool operator==(const KeptTalk&) const = default;
};
JSON_OBJECT(KeptTalk, from, player, (is<Reaction>(self.words) ? "reaction" : "text", self.words),
            ("sent_ms", self.sent_at), unread)

struct TalkList {
  TableCode table;
  std::vector<KeptTalk> talk;
};
JSON_TAGGED(TalkList, "talk_list", table, talk)

struct SeatPass {
  TableCode table;
  Seat seat{};
  std::string pass;
  Millis expires_in{};
};
JSON_TAGGED(SeatPass, "seat_pass", table, seat, pass, ("expires_in_ms", self.expires_in))

}  // namespace pitstone::message
