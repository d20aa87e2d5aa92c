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

// Small tables seldom finish a long proof, so with less memory than usual a bot settles for its estimate sooner.
Millis longest_proof_with(const SolverSettings& solver) {
  const auto megabytes = static_cast<Millis::rep>(solver.memory >> 20);
  return std::max(limits::longest_bot_proof * megabytes / limits::solver_megabytes, limits::usual_search);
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
  const auto event = table.setup.booking ? std::optional(table.setup.booking->event) : std::nullopt;
  if (!storage_.peers().leads_table(table.code, event).value_or(true)) return;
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
  turn.began = world_.clock.steady();
  const auto pause = std::chrono::duration_cast<Millis>(pause_before_move(table, turn.seed) * world_.settings.bot_pace);
  turn.earliest = turn.began + std::min(pause, allowance_for(table) / 2);
  turn.latest =
      std::max(turn.earliest, turn.began + std::min(allowance_for(table), longest_proof_with(world_.settings.solver)));
  think(turn);
}

void Opponents::think(Turn& turn) {
  const Table& table = turn.room->table();
  const int level = *table.bot_in(*table.turn());
  const Millis share =
      std::min(limits::longest_bot_slice / (1 + thinkers_.crowding()), turn.latest - world_.clock.steady());
  const bool brief = turn.rehearsal || level < top_level;
  const auto pick = std::make_shared<Pick>();
  const auto work = [pick, game = table.game, play = table.play, level, seed = turn.seed](Solvers& solvers,
                                                                                          const Stop& stop) {
    *pick = pick_move(*game, *play, level, seed, solvers, stop);
  };
  const auto done = [this, &turn, pick](bool succeeded) {
    turn.failed = !succeeded;
    if (turn.failed) return;
    turn.sow.move = pick->move;
    turn.settled = pick->settled || turn.rehearsal;
    // So that its clock is not charged for the wait until the next tick.
    turn.sow.think = std::max(turn.earliest, world_.clock.steady()) - turn.began;
    if (!turn.settled && turn.is_current()) think(turn);
  };
  thinkers_.ask(turn.rehearsal ? Thinkers::Kind::background : Thinkers::Kind::reply, owner_of(table), turn.interest,
                {brief ? limits::shortest_bot_slice : std::max(share, limits::shortest_bot_slice), work, done});
}

void Opponents::tick() {
  const Millis now = world_.clock.steady();
  for (auto entry = turns_.begin(); entry != turns_.end();) {
    const Turn& turn = entry->second;
    const bool current = turn.is_current();
    const bool has_move = !turn.sow.move.empty();
    if (current && ((!has_move && !turn.failed) || now < (turn.settled ? turn.earliest : turn.latest))) {
      ++entry;
      continue;
    }
    if (current && has_move) referee_.sow_for_bot(turn.room, turn.sow);
    rehearsals_ -= turn.rehearsal ? 1 : 0;
    entry = turns_.erase(entry);
  }
}

}  // namespace pitstone
