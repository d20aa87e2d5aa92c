#include "server/service/lobby.hpp"

#include <algorithm>
#include <tuple>

#include "server/table/views.hpp"

namespace pitstone {
namespace {

bool is_open(const Room& room) { return room.table().status() == Status::waiting && room.attended(); }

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

std::vector<TableCode> fullest_listed_elsewhere(const Peers& peers) {
  std::vector<std::pair<std::ptrdiff_t, TableCode>> ranked;
  for (const TableCode& code : peers.elsewhere_at(place::listed_tables))
    ranked.emplace_back(-std::ssize(peers.elsewhere_at(code)), code);
  std::ranges::sort(ranked);
  ranked.resize(std::min<std::size_t>(ranked.size(), limits::listed_tables));
  std::vector<TableCode> codes;
  codes.reserve(ranked.size());
  for (auto& [rank, code] : ranked) codes.push_back(std::move(code));
  return codes;
}

void add_role(message::Tables& lists, const HeldRole& held, Millis now) {
  const auto event = held.title ? std::optional(message::EventItem{held.code, *held.title, held.ended}) : std::nullopt;
  if (held.role == Role::host && event) {
    lists.desks.push_back(*event);
  } else if (!held.ended || now - held.changed < limits::alert_lifetime) {
    lists.alerts.push_back({held.role, event ? std::nullopt : std::optional(held.code), event});
  }
}

}  // namespace

void Lobby::gather(bool listed_too, std::function<void()> then) {
  std::vector<TableCode> codes = listed_too ? fullest_listed_elsewhere(storage_.peers()) : std::vector<TableCode>{};
  for (const TableCode& code : storage_.peers().elsewhere_at(place::open_tables)) codes.push_back(code);
  const auto arrive = [left = std::make_shared<std::size_t>(codes.size() + 1), then = std::move(then)] {
    if (--*left == 0) then();
  };
  for (const TableCode& code : codes) rooms_.load(code, [arrive](const Rooms::Found& /*found*/) { arrive(); });
  arrive();
}

void Lobby::list_tables(const Call& call) {
  gather(true, [this, call] { list_own_tables(call); });
}

void Lobby::list_own_tables(const Call& call) {
  if (!call.person->may_be_stored) return answer_with_lists(call, {});
  storage_.run(
      [player = call.person->id(), limited = call.session->limited, now = storage_.now().wall](Store& store) {
        message::Tables own{.mine = store.tables_of(player), .events = store.events_of(player)};
        for (const HeldRole& held : store.roles_of(player)) add_role(own, held, now);
        if (limited) own.desks.clear();
        return own;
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
    if (room->attended()) (is_open(*room) ? open : listed).push_back(room.get());
  }
  lists.listed = first_few(std::move(listed), is_more_watched, *call.person);
  lists.open = first_few(std::move(open), has_waited_longer, *call.person);
  call.answer(lists);
}

void Lobby::play_anyone(Call call, const request::PlayAnyone& wish) {
  call.on_answered = [this] {
    matching_ = false;
    turnstile_.leave();
  };
  seekers_.emplace_back(std::move(call), wish);
}

bool Lobby::serve_next_seeker() {
  if (matching_ || seekers_.empty() || !turnstile_.try_to_pass()) return false;
  matching_ = true;
  const auto seeker = std::move(seekers_.front());
  seekers_.pop_front();
  gather(false, [this, seeker] { match(seeker.first, seeker.second); });
  return true;
}

void Lobby::match(const Call& call, const request::PlayAnyone& wish) {
  // Seating someone who has gone would leave a stranger with no opponent.
  if (call.session->link == nullptr || !call.person->may_act()) return call.answer(hello_first());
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

  rooms_.take_turn(best, turn_to_join(call, wish, best));
}

Room::Turn Lobby::turn_to_join(const Call& call, const request::PlayAnyone& wish, const RoomPtr& room) {
  return [this, call, wish, room](const std::optional<Refusal>& refusal) {
    if (refusal) return call.answer(*refusal);
    if (!is_open(*room)) return match(call, wish);
    referee_.command_in_turn(call, room, request::Join{}, turn_to_join(call, wish, room));
  };
}

}  // namespace pitstone
