#include "server/service/analysis/live_game_guard.hpp"

#include <algorithm>

#include "server/service/runtime/random_codes.hpp"

namespace pitstone {
namespace {

// The stores and the ruleset are left out, because the same pits call for much the same move whatever those are.
std::size_t hash_position(const Position& position) {
  std::size_t hash = position.turn == Seat::south ? 1 : 2;
  for (const int stones : position.pits) hash = hash * 1'000'003 + static_cast<std::size_t>(stones);
  return hash;
}

// The room keeps the result until the table changes, since it takes a replay of the whole game.
const std::set<std::size_t>& past_and_next_positions(TableRoom& room) {
  const Table& table = room.table();
  if (room.position_hashes && room.position_hashes->seq == table.seq) return room.position_hashes->hashes;
  room.position_hashes = std::make_unique<TableRoom::PositionHashes>(TableRoom::PositionHashes{table.seq});
  std::set<std::size_t>& hashes = room.position_hashes->hashes;
  const auto play = table.play_before(0);
  for (int ply = 0; ply <= table.ply(); ++ply) {
    if (ply >= table.open_plies()) hashes.insert(hash_position(play->position()));
    if (ply < table.ply()) play->sow(table.history[ply].move);
  }
  for (const LegalMove& legal : play->legal_moves()) {
    const auto next = play->clone();
    if (is<Sowing>(next->sow(legal.move))) hashes.insert(hash_position(next->position()));
  }
  return hashes;
}

}  // namespace

Refusal no_help_with_live_game() {
  return {ErrorCode::not_allowed,
          "There is no help with a game that you are playing or have just watched, unless it is a teaching game.",
          "live_game"};
}

LiveGameGuard::LiveGameGuard(Runtime& runtime, TableRegistry& tables, TablePresence& presence)
    : runtime_(runtime), tables_(tables) {
  presence.on_leaving = [this](const PlayerId& player, const TableRoom& room) {
    if (room.table().is_live_contest() && !room.table().seat_of(player)) {
      record_watching(player, room.code(), runtime_.clock.steady() + limits::watcher_wait);
    }
  };
}

bool LiveGameGuard::has_position(const Tables& games, const Position& position, Match match) {
  const std::size_t hash = hash_position(position);
  return std::ranges::any_of(games, [&](const TableRoomPtr& room) {
    return match == Match::current_position ? hash_position(room->table().play->position()) == hash
                                            : past_and_next_positions(*room).contains(hash);
  });
}

void LiveGameGuard::refuse_if_live(const RequestContext& context, const Position& position, Match match,
                                   std::function<void()> then) {
  find(context, [context, position, match, then = std::move(then)](const Tables& games) {
    if (has_position(games, position, match)) return context.answer(no_help_with_live_game());
    then();
  });
}

void LiveGameGuard::find(const RequestContext& context, const std::function<void(const Tables&)>& then) {
  std::set<TableCode> watched;
  for (const Session* session : context.person->sessions) {
    for (const TableRoomPtr& room : session->tables) watched.insert(room->code());
  }
  if (const auto earlier = watching_until_.find(context.person->id()); earlier != watching_until_.end()) {
    for (const auto& [code, until] : earlier->second) {
      if (until > runtime_.clock.steady()) watched.insert(code);
    }
  }
  if (!context.person->may_be_stored) return load(context, watched, then);
  context.read_store([player = context.person->id()](Store& store) { return store.tables_in_play(player); },
                     [this, context, watched, then](const std::vector<TableCode>& playing) {
                       std::set<TableCode> codes = watched;
                       codes.insert(playing.begin(), playing.end());
                       load(context, codes, then);
                     });
}

void LiveGameGuard::load(const RequestContext& context, const std::set<TableCode>& codes,
                         const std::function<void(const Tables&)>& then) {
  tables_.load_all(codes, [context, then](const std::vector<FoundTable>& results) {
    Tables live;
    for (const auto& [room, refusal] : results) {
      // A table that cannot be read just now may be live. One that is damaged or erased cannot be.
      if (!room && refusal.code == ErrorCode::unavailable && refusal.reason != "damaged") {
        return context.answer(store_unavailable());
      }
      if (room && room->table().is_live_contest() && room->table().ply() >= room->table().open_plies())
        live.push_back(room);
    }
    then(live);
  });
}

void LiveGameGuard::record_presence_elsewhere(const PlayerId& player, const std::string& code, bool there) {
  if (code.size() != table_code_length && code.size() != event_table_code_length) return;
  record_watching(player, code, there ? Millis::max() : runtime_.clock.steady() + limits::watcher_wait);
}

void LiveGameGuard::record_watching(const PlayerId& player, const TableCode& code, Millis until) {
  std::map<TableCode, Millis>& watched = watching_until_[player];
  watched[code] = until;
  if (watched.size() > limits::watched_tables) {
    watched.erase(std::ranges::min_element(watched, {}, [](const auto& entry) { return entry.second; }));
  }
}

void LiveGameGuard::tick() {
  const Millis now = runtime_.clock.steady();
  if (now < next_pruning_) return;
  next_pruning_ = now + limits::sweep_interval;
  for (auto& [player, watched] : watching_until_) {
    std::erase_if(watched, [&](const auto& entry) { return entry.second <= now; });
  }
  std::erase_if(watching_until_, [](const auto& entry) { return entry.second.empty(); });
}

}  // namespace pitstone
