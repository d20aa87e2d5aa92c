#include "server/service/analysis/bot_driver.hpp"

#include <algorithm>

#include "server/bots/levels.hpp"
#include "server/service/runtime/random_codes.hpp"

namespace pitstone {
namespace {

// The pause lets the player watch the last sowing. If the bot has a choice, it also seems to think for a moment.
Millis pause_before_move(const Table& table, std::uint64_t seed) {
  using namespace std::chrono_literals;
  const auto steps = static_cast<int>(table.last_sowing ? table.last_sowing->steps.size() : 0);
  const Millis watching = steps * 120ms;
  const Millis thinking = table.play->legal_moves().size() > 1 ? Millis(seed % 1200) : 0ms;
  return std::min(watching + 400ms + thinking, limits::prompt_reply);
}

// How long a bot may spend on this move, so that its clock lasts the game.
Millis time_for_move(const Table& table) {
  constexpr int moves_to_come = 25;
  if (!table.running_clock()) return limits::longest_bot_proof;
  const Millis left = table.left[*table.turn()];
  return std::min({left / moves_to_come + table.setup.clock->increment / 2, left / 2, limits::longest_bot_proof});
}

// With less memory than usual the solver seldom finishes a long proof, so a bot settles for its estimate sooner.
Millis longest_search_with(const SolverSettings& solver) {
  const auto megabytes = static_cast<Millis::rep>(solver.memory >> 20);
  return std::max(limits::longest_bot_proof * megabytes / limits::solver_megabytes, limits::usual_search);
}

// A bot's search counts against its opponent's share of the threads. Between two bots, it counts against their event's.
const std::string& search_owner(const Table& table) {
  const Seat opponent = other(*table.turn());
  return table.bot_in(opponent) && table.setup.booking ? table.setup.booking->event : *table.holder(opponent);
}

}  // namespace

bool BotDriver::PendingMove::is_still_wanted() const {
  const Table& table = room->table();
  return !room->deleted && table.bot_to_move() && table.ply() == sow.ply && table.takebacks == sow.takebacks;
}

void BotDriver::start_thinking(const TableRoomPtr& room) {
  const Table& table = room->table();
  if (!table.bot_to_move() || room->busy || !runtime_.store_queue.healthy()) return;
  if (!runtime_.cluster->is_responsible_for_table(table)) return;
  const bool against_bot = table.bot_in(other(*table.turn())).has_value();
  if (against_bot && pending_against_bots_ >= limits::rehearsing_bots) return;
  const auto [entry, is_new] = pending_.try_emplace(table.code);
  if (!is_new) return;

  PendingMove& move = entry->second;
  move.room = room;
  move.sow = {.ply = table.ply(), .takebacks = table.takebacks};
  move.seed = random_seed(runtime_.random);
  move.against_bot = against_bot;
  pending_against_bots_ += against_bot ? 1 : 0;
  // These times are not play time, which stands still for some seconds after a restart and would stretch the pause.
  move.began = runtime_.clock.steady();
  const auto pause =
      std::chrono::duration_cast<Millis>(pause_before_move(table, move.seed) * runtime_.settings.bot_pace);
  move.earliest = move.began + std::min(pause, time_for_move(table) / 2);
  move.latest = std::max(move.earliest,
                         move.began + std::min(time_for_move(table), longest_search_with(runtime_.settings.solver)));
  search(move);
}

// Runs one slice of the search, and asks for another until it has finished.
void BotDriver::search(PendingMove& move) {
  const Table& table = move.room->table();
  const int level = *table.bot_in(*table.turn());
  if (search_pool_.people_waiting_per_thread() > 0) {
    move.latest = std::clamp(move.began + limits::prompt_reply, move.earliest, move.latest);
  }
  const Millis slice =
      std::clamp(move.latest - runtime_.clock.steady(), limits::shortest_bot_slice, limits::longest_bot_slice);
  const bool brief = move.against_bot || level < top_level;
  const auto pick = std::make_shared<Pick>();
  const auto work = [pick, game = table.game, play = table.play, level, seed = move.seed](Solvers& solvers,
                                                                                          const Stop& stop) {
    *pick = pick_move(*game, *play, level, seed, solvers, stop);
  };
  const auto done = [this, &move, pick](bool succeeded) {
    move.search_failed = !succeeded;
    if (!succeeded) return;
    move.sow.move = pick->move;
    move.search_finished = pick->settled || move.against_bot;
    // The move says how long the bot took, so that its clock is not charged for the wait until the next tick.
    move.sow.think = std::max(move.earliest, runtime_.clock.steady()) - move.began;
    if (!move.search_finished && move.is_still_wanted()) search(move);
  };
  search_pool_.submit(move.against_bot ? SearchPool::Priority::background : SearchPool::Priority::bot_reply,
                      search_owner(table), move.search, {brief ? limits::shortest_bot_slice : slice, work, done});
}

void BotDriver::tick() {
  const Millis now = runtime_.clock.steady();
  std::erase_if(pending_, [&](const auto& entry) {
    const PendingMove& move = entry.second;
    if (move.is_still_wanted()) {
      const bool has_move = !move.sow.move.empty();
      if ((!has_move && !move.search_failed) || now < (move.search_finished ? move.earliest : move.latest))
        return false;
      if (has_move) commit(move.room, move.sow);
    }
    pending_against_bots_ -= move.against_bot ? 1 : 0;
    return true;
  });
}

void BotDriver::commit(const TableRoomPtr& room, const request::Sow& sow) {
  committer_.enqueue(room, [this, room, sow](const std::optional<Refusal>& refusal) {
    const Table& table = room->table();
    if (refusal || !table.bot_to_move() || automatic_changes_.commit_if_due(room)) return;
    Decision decision = decide(table, sow, {.player = *table.holder(*table.turn()), .now = runtime_.now()});
    if (!decision.entries.empty()) committer_.commit({.room = room, .entries = std::move(decision.entries)});
  });
}

}  // namespace pitstone
