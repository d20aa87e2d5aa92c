#include "server/service/opponents.hpp"

#include <algorithm>

#include "server/bots/levels.hpp"
#include "server/service/secrets.hpp"

namespace pitstone {
namespace {

using namespace std::chrono_literals;

// Long enough to have watched the last sowing and, where there is a choice, to have weighed it.
Millis pause_before_move(const Table& table, std::uint64_t seed) {
  const auto steps = static_cast<int>(table.last_sowing ? table.last_sowing->steps.size() : 0);
  const Millis watching = std::min<Millis>(steps * 120ms, 3s);
  return watching + 400ms + (table.play->legal_moves().size() > 1 ? Millis(seed % 1200) : 0ms);
}

// What a bot may spend on this move, so that its clock lasts.
Millis allowance_for(const Table& table) {
  constexpr int moves_to_come = 25;
  if (!table.running_clock()) return limits::longest_bot_proof;
  const Millis left = table.left[*table.turn()];
  return std::min({left / moves_to_come + table.setup.clock->increment / 2, left / 2, limits::longest_bot_proof});
}

// Whose share of the threads it uses.
const std::string& owner_of(const Table& table) {
  const Seat opponent = other(*table.turn());
  return table.bot_in(opponent) && table.setup.booking ? table.setup.booking->event : *table.holder(opponent);
}

}  // namespace

bool Opponents::Turn::is_current() const {
  const Table& table = room->table();
  return !room->deleted && table.bot_to_move() && table.ply() == sow.ply && table.takebacks == sow.takebacks;
}

void Opponents::attend(const RoomPtr& room) {
  const Table& table = room->table();
  if (!table.bot_to_move() || room->busy || !storage_.healthy()) return;
  const bool rehearsal = table.bot_in(other(*table.turn())).has_value();
  if (rehearsal && rehearsals_ >= limits::rehearsing_bots) return;
  const auto [entry, is_new] = turns_.try_emplace(table.code);
  if (!is_new) return;

  Turn& turn = entry->second;
  turn.room = room;
  turn.sow = {.ply = table.ply(), .takebacks = table.takebacks};
  turn.seed = random_seed(world_.random);
  turn.rehearsal = rehearsal;
  rehearsals_ += rehearsal ? 1 : 0;
  // Play time may stand still for some seconds after a restart, and the pause would stretch with it.
  const Millis began = world_.clock.steady();
  const auto pause = std::chrono::duration_cast<Millis>(pause_before_move(table, turn.seed) * world_.settings.bot_pace);
  turn.earliest = began + std::min(pause, allowance_for(table) / 2);
  turn.latest = began + allowance_for(table);
  think(turn);
}

void Opponents::think(Turn& turn) {
  const Table& table = turn.room->table();
  const Millis share =
      std::min(limits::longest_bot_slice / (1 + thinkers_.crowding()), turn.latest - world_.clock.steady());
  const auto pick = std::make_shared<Pick>();
  thinkers_.ask(
      Thinkers::Kind::bot, owner_of(table), turn.interest,
      {.length = std::max(share, limits::shortest_bot_slice),
       .work = [pick, game = table.game, play = table.play, level = *table.bot_in(*table.turn()), seed = turn.seed](
                   Solvers& solvers, const Stop& stop) { *pick = pick_move(*game, *play, level, seed, solvers, stop); },
       .done =
           [this, &turn, pick] {
             turn.sow.move = pick->move;
             turn.settled = pick->settled;
             if (!turn.settled && turn.is_current()) think(turn);
           }});
}

void Opponents::tick() {
  const Millis now = world_.clock.steady();
  for (auto entry = turns_.begin(); entry != turns_.end();) {
    const Turn& turn = entry->second;
    const bool current = turn.is_current();
    if (current && (turn.sow.move.empty() || now < (turn.settled ? turn.earliest : turn.latest))) {
      ++entry;
      continue;
    }
    if (current) referee_.sow_for_bot(turn.room, turn.sow);
    rehearsals_ -= turn.rehearsal ? 1 : 0;
    entry = turns_.erase(entry);
  }
}

}  // namespace pitstone
