// Makes values of the rows that either database gives. `Rows` has next(), is_null(), integer() and text().
#pragma once

#include "server/store/journal/event_codec.hpp"
#include "server/store/journal/table_codec.hpp"
#include "server/store/store.hpp"

namespace pitstone {

// Moves wait behind a sweep, so it takes small bites, though faster than tables and events can be made.
inline constexpr int bite_of_tables = 100;
inline constexpr int bite_of_events = 50;
inline constexpr int tables_looked_at = 5000;

// `name_from` lists everyone through whom a name was passed on, latest first. It has room for 64 ids with their spaces.
inline constexpr int name_from_bytes = 1024;

inline BrokenJournal missing_entry(std::size_t seq) {
  return BrokenJournal("entry " + std::to_string(seq) + " is missing");
}

inline Moment checked(Moment moment) {
  for (const Millis time : {moment.play, moment.wall}) {
    if (time < Millis(0) || time >= latest_time) throw BrokenJournal("an entry has an impossible time");
  }
  return moment;
}

template <class Rows>
std::vector<std::string> codes_in(Rows rows) {
  std::vector<std::string> codes;
  while (rows.next()) codes.push_back(rows.text(0));
  return codes;
}

// `rows` gives seq, play time, wall time and fact, in order. Throws BrokenJournal unless they are exactly 1 to `seq`.
template <class Row, class Rows, class Decode>
std::vector<Row> read_journal(Rows rows, std::int64_t seq, const Decode& decode) {
  std::vector<Row> entries;
  while (rows.next() && rows.integer(0) == std::ssize(entries) + 1) {
    entries.push_back({checked({Millis(rows.integer(1)), Millis(rows.integer(2))}), decode(rows.text(3))});
  }
  if (entries.empty() || std::ssize(entries) < seq) throw missing_entry(entries.size() + 1);
  if (std::ssize(entries) > seq) throw BrokenJournal("it has more entries than its summary says");
  return entries;
}

// `journal` is as above, `guests` gives number, player and name, in order, and `forgotten` gives those of its guests
// and of the people asking for a place who have asked to be forgotten.
template <class Rows>
Event read_event(const EventCode& code, std::int64_t seq, Rows journal, Rows guests, Rows forgotten) {
  Event event{.code = code};
  for (const EventEntry& entry : read_journal<EventEntry>(std::move(journal), seq, decode_event_fact)) {
    pitstone::apply(event, entry);
  }
  require_complete_commit(event);
  for (Guest& guest : event.guests) {
    if (!guests.next() || guests.integer(0) != guest.number || guests.text(1) != guest.player) {
      throw BrokenJournal("the row of guest " + std::to_string(guest.number) + " disagrees with its journal");
    }
    guest.set_name(guests.text(2));
  }
  while (forgotten.next()) {
    const PlayerId player = forgotten.text(0);
    if (const Guest* guest = event.guest_of(player)) event.guest(guest->number).forgotten = true;
    if (event.requests.contains(player)) event.requests[player].asker_forgotten = true;
  }
  update_public_names(event);
  return event;
}

// The rows have player, token_hash and name.
template <class Rows>
std::vector<PersonRow> people_in(Rows rows) {
  std::vector<PersonRow> people;
  while (rows.next()) people.push_back({rows.text(0), rows.text(1), rows.text(2)});
  return people;
}

// The rows have id, player, kind, label, added_ms, ended and approved.
template <class Rows>
std::vector<KeyRow> keys_in(Rows rows) {
  std::vector<KeyRow> keys;
  while (rows.next()) {
    const auto kind = from_spelling<KeyKind>(rows.text(2));
    keys.push_back({rows.text(0), rows.text(1), kind.value_or(KeyKind::device), rows.text(3), Millis(rows.integer(4)),
                    !kind || rows.integer(5) != 0, rows.text(6)});
  }
  return keys;
}

// The rows have role, code, an event's title or null, ended and changed_ms.
template <class Rows>
std::vector<HeldRole> roles_in(Rows rows) {
  std::vector<HeldRole> roles;
  while (rows.next()) {
    roles.push_back({from_spelling<Role>(rows.text(0)).value_or(Role::earlier), rows.text(1),
                     rows.is_null(2) ? std::nullopt : std::optional(rows.text(2)), rows.integer(3) != 0,
                     Millis(rows.integer(4))});
  }
  return roles;
}

// The rows have code, title and ended.
template <class Rows>
std::vector<message::EventItem> events_in(Rows rows) {
  std::vector<message::EventItem> items;
  while (rows.next()) items.push_back({rows.text(0), rows.text(1), rows.integer(2) != 0});
  return items;
}

// The row has code, game, opponent, status, turn, ply, south_store, north_store, result, south, north, initial_ms,
// increment_ms, clock_runs, deadline_ms, unused and event.
template <class Rows>
Summary summary_in(const Rows& row) {
  Summary summary{.item = {.table = row.text(0),
                           .game = row.text(1),
                           .opponent = from_spelling<Opponent>(row.text(2)).value_or(Opponent::a_friend),
                           .status = from_spelling<Status>(row.text(3)).value_or(Status::waiting),
                           .turn = from_spelling<Seat>(row.text(4)),
                           .ply = static_cast<int>(row.integer(5)),
                           .stores = {static_cast<int>(row.integer(6)), static_cast<int>(row.integer(7))},
                           .result = from_spelling<Result>(row.text(8))},
                  .unused = row.integer(15) != 0};
  if (!row.is_null(9)) summary.item.seats.south = message::Player{.player = row.text(9)};
  if (!row.is_null(10)) summary.item.seats.north = message::Player{.player = row.text(10)};
  if (!row.is_null(11)) summary.item.clock = TimeControl{Millis(row.integer(11)), Millis(row.integer(12))};
  if (row.integer(13) != 0) summary.deadline = Millis(row.integer(14));
  if (!row.is_null(16)) summary.event = row.text(16);
  return summary;
}

// `name_of(player)` is asked for each who is not a bot.
template <class Name>
void name_players(message::Seats& seats, const Name& name_of) {
  for (const Seat seat : both_seats) {
    if (!seats[seat]) continue;
    const auto level = bot_level(seats[seat]->player);
    seats[seat]->name = level ? bot_name(*level) : name_of(seats[seat]->player);
  }
}

inline std::optional<PlayerId> player_in(const message::Seats& seats, Seat seat) {
  return seats[seat] ? std::optional(seats[seat]->player) : std::nullopt;
}

}  // namespace pitstone
