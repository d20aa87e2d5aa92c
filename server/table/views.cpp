#include "server/table/views.hpp"

namespace pitstone {
namespace {

message::Seats seats_view(const Table& table) {
  message::Seats seats;
  for (const Seat seat : both_seats) {
    if (const PlayerId* player = table.holder(seat)) seats[seat] = message::Player{.player = *player};
  }
  return seats;
}

message::TableState state_view(const Table& table, const Play& play, const std::optional<Ending>& ending) {
  message::TableState now{.table = table.code,
                          .position = play.position(),
                          .choices = table.game->board().choices,
                          .show_landings = table.setup.show_landings,
                          .status = Status::playing};
  if (ending) {
    now.position.turn.reset();
    now.status = Status::over;
    now.result = ending->result;
    now.reason = ending->reason;
  } else {
    now.legal = play.legal_moves();
  }
  return now;
}

message::Sown sown_after(const Table& table, int ply, const Play& play, message::PlayedMove played) {
  const MoveRecord& record = table.history[ply];
  message::Sown sown{.now = state_view(table, play, play.turn() ? std::nullopt : table.ending),
                     .ply = ply,
                     .played = std::move(played)};
  sown.now.seq = record.seq;
  sown.now.takebacks = record.takebacks;
  sown.now.offers = record.offers;
  if (record.before_start) sown.now.status = Status::waiting;
  if (table.setup.clock) {
    sown.now.clock = message::Clock{.control = *table.setup.clock, .left = record.left};
    if (table.is_by_days() ? !record.before_start : table.both_moved_before(ply + 1))
      sown.now.clock->running = play.turn();
  }
  return sown;
}

}  // namespace

Summary summarise(const Table& table) {
  const bool joined = table.holder(Seat::south) && table.holder(Seat::north);
  const bool unplayed = table.has_bot() ? !table.both_moved_before(table.ply())
                                        : table.history.empty() && (table.local() || table.ending);
  const bool untouched = unplayed && table.takebacks == 0;
  return {.item = {.table = table.code,
                   .game = table.setup.game,
                   .opponent = table.setup.opponent,
                   .seats = seats_view(table),
                   .status = table.status(),
                   .turn = table.turn(),
                   .ply = table.ply(),
                   .stores = table.play->position().stores,
                   .result = table.ending ? table.ending->result : std::nullopt,
                   .clock = table.setup.clock},
          .wake_time = table.wake_time(),
          // A rematch is never unused, because the previous table links to it.
          .unused = (!joined || untouched) && !table.setup.series && !table.setup.booking,
          .event = table.setup.booking ? std::optional(table.setup.booking->event) : std::nullopt,
          .due_time = table.due_time()};
}

Roles roles_at(const Table& table) {
  Roles roles;
  for (const Seat seat : both_seats) {
    const SeatState& state = table.seats[seat];
    for (std::size_t index = 0; index + 1 < state.holders.size(); ++index) {
      if (table.seat_of(state.holders[index])) continue;
      roles.insert({state.holders[index], index < state.displaced ? Role::displaced : Role::earlier});
    }
  }
  for (const SeatRequest& request : table.requests) {
    if (table.ending || request.state == RequestState::declined) continue;
    roles.insert({request.player, Role::asking});
    if (request.state == RequestState::open) roles.insert({*table.holder(other(request.seat)), Role::answering});
  }
  if (const PlayerId* invited = table.awaited_person()) {
    roles.insert({*invited, table.invitation_declined ? Role::declined : Role::invited});
  }
  if (const auto sender = table.offered_by(OfferKind::rematch))
    roles.insert({*table.holder(other(*sender)), Role::invited});
  return roles;
}

std::vector<message::SeatRequest> requests_seen_by(const Table& table, const PlayerId& player) {
  std::vector<message::SeatRequest> seen;
  if (table.ending) return seen;
  for (const SeatRequest& request : table.requests) {
    if (table.seat_of(player) ? request.state != RequestState::declined : request.player == player) {
      seen.push_back({request.number, request.seat, request.state});
    }
  }
  return seen;
}

message::Table table_view_without_moves(const Table& table, Millis now, bool paused) {
  message::Table view{.now = state_view(table, *table.play, table.ending),
                      .game = table.game,
                      .seats = seats_view(table),
                      .opponent = table.setup.opponent,
                      .help = table.has_help(),
                      .listed = table.setup.listed,
                      .creator = table.setup.creator,
                      .start = table.play_before(0)->position(),
                      .ply = table.ply(),
                      .notes = table.notes,
                      .rematch = table.rematch};
  view.now.seq = table.seq;
  view.now.takebacks = table.takebacks;
  view.now.status = table.status();
  view.now.offers = table.offers;
  if (const PlayerId* invited = table.awaited_person()) view.invitation = {{*invited}, table.invitation_declined};
  view.paused = table.paused;
  if (table.paused) view.now.legal.clear();
  if (table.setup.series) view.series = table.score();
  if (table.setup.clock) {
    const auto running = table.running_clock();
    view.now.clock = {*table.setup.clock, table.time_left(now), paused ? std::nullopt : running,
                      (paused && running) || table.paused};
  }
  return view;
}

message::Table table_view(const Table& table, Millis now, bool paused) {
  message::Table view = table_view_without_moves(table, now, paused);
  const auto play = table.play_before(0);
  view.history.emplace().reserve(table.history.size());
  for (const MoveRecord& record : table.history) view.history->push_back(message::play_again(*play, record.move));
  if (view.now.reason == "stopped") view.sweep = play->stop();
  return view;
}

message::Sown sown_view(const Table& table, int ply) {
  const MoveRecord& record = table.history[ply];
  if (ply + 1 == table.ply() && table.last_sowing) {
    return sown_after(table, ply, *table.play, message::played_move(*table.last_sowing, record.by, *table.play));
  }
  const auto play = table.play_before(ply);
  message::PlayedMove played = message::play_again(*play, record.move);
  return sown_after(table, ply, *play, std::move(played));
}

std::optional<You> role_of(const message::Seats& seats, const PlayerId& player) {
  const bool south = seats.south && seats.south->player == player;
  const bool north = seats.north && seats.north->player == player;
  if (south && north) return You::both;
  if (south || north) return south ? You::south : You::north;
  return std::nullopt;
}

}  // namespace pitstone
