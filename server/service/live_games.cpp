#include "server/service/live_games.hpp"

#include <algorithm>

#include "server/service/secrets.hpp"

namespace pitstone {
namespace {

// The stores and the game are left out: the same pits call for much the same move in any form of the game.
std::size_t key_of(const Position& position) {
  std::size_t key = position.turn == Seat::south ? 1 : 2;
  for (const int stones : position.pits) key = key * 1'000'003 + static_cast<std::size_t>(stones);
  return key;
}

// Worked out once for each change of the table, however many ask.
const Room::PositionKeys& position_keys_of(Room& room) {
  const Table& table = room.table();
  if (room.position_keys && room.position_keys->seq == table.seq) return *room.position_keys;
  room.position_keys = std::make_unique<Room::PositionKeys>(Room::PositionKeys{table.seq});
  std::set<std::size_t>& keys = room.position_keys->keys;
  const auto play = table.play_before(0);
  for (int ply = 0; ply <= table.ply(); ++ply) {
    if (ply >= table.open_plies()) keys.insert(key_of(play->position()));
    if (ply < table.ply()) play->sow(table.history[ply].move);
  }
  for (const LegalMove& legal : play->legal_moves()) {
    const auto next = play->clone();
    if (is<Sowing>(next->sow(legal.move))) keys.insert(key_of(next->position()));
  }
  return *room.position_keys;
}

}  // namespace

Refusal live_game() {
  return {ErrorCode::not_allowed,
          "There is no help with a game that you are playing or have just watched, unless it is a teaching game.",
          "live_game"};
}

bool LiveGames::Found::includes(const Position& position, Reach reach) const {
  const std::size_t key = key_of(position);
  return std::ranges::any_of(rooms_, [&](const RoomPtr& room) {
    return reach == Reach::present ? key_of(room->table().play->position()) == key
                                   : position_keys_of(*room).keys.contains(key);
  });
}

LiveGames::LiveGames(const Surroundings& world, Storage& storage, Rooms& rooms)
    : world_(world), storage_(storage), rooms_(rooms) {
  rooms_.on_leaving = [this](const PlayerId& player, const Room& room) {
    if (room.table().is_live_contest() && !room.table().seat_of(player)) {
      note(player, room.table().code, world_.clock.steady() + limits::watcher_wait);
    }
  };
}

void LiveGames::note_elsewhere(const PlayerId& player, const TableCode& code, bool there) {
  if (code.size() != table_code_length && code.size() != event_table_code_length) return;
  note(player, code, there ? Millis::max() : world_.clock.steady() + limits::watcher_wait);
}

void LiveGames::note(const PlayerId& player, const TableCode& code, Millis until) {
  std::map<TableCode, Millis>& watched = watched_until_[player];
  watched[code] = until;
  if (watched.size() > limits::watched_tables) {
    watched.erase(std::ranges::min_element(watched, {}, [](const auto& entry) { return entry.second; }));
  }
}

void LiveGames::tick() {
  const Millis now = world_.clock.steady();
  if (now < next_pruning_) return;
  next_pruning_ = now + limits::sweep_interval;
  for (auto& [player, watched] : watched_until_) {
    std::erase_if(watched, [&](const auto& entry) { return entry.second <= now; });
  }
  std::erase_if(watched_until_, [](const auto& entry) { return entry.second.empty(); });
}

void LiveGames::find(const Call& call, std::function<void(const Found&)> then) {
  std::set<TableCode> codes;
  for (const Session* session : call.person->sessions) {
    for (const RoomPtr& room : session->subscriptions) codes.insert(room->table().code);
  }
  if (const auto watched = watched_until_.find(call.person->id()); watched != watched_until_.end()) {
    for (const auto& [code, until] : watched->second) {
      if (until > world_.clock.steady()) codes.insert(code);
    }
  }
  if (!call.person->may_be_stored) return load(call, codes, std::move(then));
  storage_.run([player = call.person->id()](Store& store) { return store.tables_in_play(player); },
               [this, call, codes, then = std::move(then)](const std::optional<std::vector<TableCode>>& seats) {
                 if (!seats) return call.answer(store_unavailable());
                 std::set<TableCode> all = codes;
                 all.insert(seats->begin(), seats->end());
                 load(call, all, then);
               });
}

void LiveGames::load(const Call& call, const std::set<TableCode>& codes, std::function<void(const Found&)> then) {
  struct Loading {
    std::size_t left{};
    std::vector<RoomPtr> rooms;
    bool failed = false;
  };
  const auto loading = std::make_shared<Loading>(Loading{codes.size() + 1});
  const auto count_one = [call, loading, then = std::move(then)] {
    if (--loading->left > 0) return;
    loading->failed ? call.answer(store_unavailable()) : then(Found(std::move(loading->rooms)));
  };
  for (const TableCode& code : codes) {
    rooms_.load(code, [loading, count_one](const Rooms::Found& found) {
      if (const auto* room = std::get_if<RoomPtr>(&found)) {
        const Table& table = (*room)->table();
        if (table.is_live_contest() && table.ply() >= table.open_plies()) loading->rooms.push_back(*room);
      } else if (const auto& refusal = std::get<Refusal>(found); refusal.code == ErrorCode::unavailable) {
        loading->failed = loading->failed || refusal.reason != "damaged";
      }
      count_one();
    });
  }
  count_one();
}

}  // namespace pitstone
