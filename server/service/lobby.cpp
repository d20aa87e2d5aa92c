#include "server/service/lobby.hpp"

#include <algorithm>
#include <tuple>

#include "server/table/views.hpp"

namespace pitstone {
namespace {

bool is_attended(const Room& room) { return room.has_player_in(Seat::south) || room.has_player_in(Seat::north); }

bool is_open(const Room& room) { return room.table().status() == Status::waiting && is_attended(room); }

// Codes break ties, so that the order never depends on addresses in memory.
bool has_waited_longer(const Room* a, const Room* b) {
  return std::tie(a->table().turn_began, a->table().code) < std::tie(b->table().turn_began, b->table().code);
}

bool is_more_watched(const Room* a, const Room* b) {
  return a->watching() != b->watching() ? a->watching() > b->watching() : a->table().code < b->table().code;
}

template <class Order>
std::vector<message::TableItem> first_few(std::vector<const Room*> rooms, Order order, const Person& viewer) {
  const auto end = rooms.begin() + std::min<std::ptrdiff_t>(std::ssize(rooms), limits::listed_tables);
  std::partial_sort(rooms.begin(), end, rooms.end(), order);
  std::vector<message::TableItem> items;
  for (auto room = rooms.begin(); room != end; ++room) items.push_back((*room)->item(viewer));
  return items;
}

}  // namespace

void Lobby::list_tables(const Call& call) {
  if (!call.person->may_be_stored) return answer_with_lists(call, {});
  storage_.run(
      [player = call.person->id()](Store& store) {
        return message::Tables{.mine = store.tables_of(player), .events = store.events_of(player)};
      },
      [this, call](std::optional<message::Tables> own) {
        if (!own) return call.answer(store_unavailable());
        answer_with_lists(call, std::move(*own));
      });
}

void Lobby::answer_with_lists(const Call& call, message::Tables lists) const {
  for (message::TableItem& item : lists.mine) {
    item.you = role_of(item.seats, call.person->id());
    if (const RoomPtr room = rooms_.loaded(item.table)) item.watching = room->watching();
  }
  std::vector<const Room*> listed;
  std::vector<const Room*> open;
  for (const RoomPtr& room : rooms_.advertised()) {
    if (is_attended(*room)) (is_open(*room) ? open : listed).push_back(room.get());
  }
  lists.listed = first_few(std::move(listed), is_more_watched, *call.person);
  lists.open = first_few(std::move(open), has_waited_longer, *call.person);
  call.answer(lists);
}

void Lobby::play_anyone(Call call, const request::PlayAnyone& wish) {
  call.on_answered = [this] { matching_ = false; };
  seekers_.emplace_back(std::move(call), wish);
}

bool Lobby::serve_next_seeker() {
  if (matching_ || seekers_.empty()) return false;
  matching_ = true;
  const auto [call, wish] = std::move(seekers_.front());
  seekers_.pop_front();
  match(call, wish);
  return true;
}

void Lobby::match(const Call& call, const request::PlayAnyone& wish) {
  // Seating someone who has gone would leave a stranger with no opponent.
  if (call.session->link == nullptr || call.person->forgotten()) return call.answer(hello_first());
  const PlayerId& player = call.person->id();
  RoomPtr best;
  RoomPtr own;
  for (const RoomPtr& room : rooms_.advertised()) {
    const Table& table = room->table();
    if (table.status() != Status::waiting || table.game != wish.game || table.setup.clock != wish.clock) continue;
    if (table.seat_of(player)) {
      if (!own || has_waited_longer(room.get(), own.get())) own = room;
    } else if (is_open(*room) && (!best || has_waited_longer(room.get(), best.get()))) {
      best = room;
    }
  }
  if (!best && own) return referee_.watch(call, own->table().code);
  if (!best) return referee_.create(call, {wish.game, SeatWish::random, Opponent::anyone, wish.clock});

  rooms_.take_turn(best, [this, call, wish, best](const std::optional<Refusal>& refusal) {
    if (refusal) return call.answer(*refusal);
    if (!is_open(*best)) return match(call, wish);
    referee_.command_in_turn(call, best, request::Join{});
  });
}

}  // namespace pitstone
