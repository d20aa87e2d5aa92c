#include "server/service/lobby/home_page_handler.hpp"

#include <algorithm>
#include <tuple>

#include "server/service/tables/table_messages.hpp"
#include "server/table/views.hpp"

namespace pitstone {
namespace {

bool has_more_watchers(const TableRoomPtr& a, const TableRoomPtr& b) {
  return a->watcher_count() != b->watcher_count() ? a->watcher_count() > b->watcher_count() : a->code() < b->code();
}

std::vector<message::TableItem> first_few(std::vector<TableRoomPtr> rooms,
                                          bool (*order)(const TableRoomPtr&, const TableRoomPtr&),
                                          const Person& viewer) {
  const auto end = rooms.begin() + std::min<std::ptrdiff_t>(std::ssize(rooms), limits::listed_tables);
  std::partial_sort(rooms.begin(), end, rooms.end(), order);
  std::vector<message::TableItem> items;
  for (auto room = rooms.begin(); room != end; ++room) items.push_back(list_item_of(**room, viewer));
  return items;
}

// A host's role puts the event among their desks. Any other role is an alert, such as that someone asks for their seat.
void add_role(message::Tables& lists, const HeldRole& held, Millis now) {
  const auto event =
      held.title ? std::optional(message::EventItem{held.code, *held.title, held.ended, held.is_club}) : std::nullopt;
  if (held.role == Role::host && event) {
    lists.desks.push_back(*event);
  } else if (!held.ended || now - held.changed < limits::alert_lifetime) {
    lists.alerts.push_back({held.role, event ? std::nullopt : std::optional(held.code), event});
  }
}

}  // namespace

void HomePageHandler::list(const RequestContext& context) {
  std::vector<TableCode> elsewhere = runtime_.cluster->listed_tables_elsewhere();
  std::ranges::copy(runtime_.cluster->open_tables_elsewhere(), std::back_inserter(elsewhere));
  tables_.load_all(elsewhere, [this, context](const std::vector<FoundTable>& /*found*/) { read_own_tables(context); });
}

void HomePageHandler::list_games(const RequestContext& context, const TableCode& after) {
  if (!context.person->may_be_stored) return context.answer(message::Games{});
  if (!context.person->history_reads.take(limits::history_reads, runtime_)) return context.answer(slow_down("lookups"));
  context.read_store([player = context.person->id(), after](Store& store) { return store.games_of(player, after); },
                     [context](message::Games page) {
                       for (message::TableItem& item : page.games) item.you = role_of(item.seats, context.person->id());
                       context.answer(page);
                     });
}

void HomePageHandler::read_own_tables(const RequestContext& context) {
  if (!context.person->may_be_stored) return add_public_tables_and_answer(context, {});
  context.read_store(
      [player = context.person->id(), limited = context.session->limited, now = runtime_.clock.wall()](Store& store) {
        message::Tables own{.mine = store.tables_of(player), .events = store.events_of(player)};
        own.invitations = store.invitations_of(player, now - limits::alert_lifetime);
        for (const HeldRole& held : store.roles_of(player)) add_role(own, held, now);
        if (limited) own.desks.clear();
        return own;
      },
      [this, context](message::Tables own) { add_public_tables_and_answer(context, std::move(own)); });
}

void HomePageHandler::add_public_tables_and_answer(const RequestContext& context, message::Tables lists) const {
  for (message::TableItem& item : lists.mine) {
    item.you = role_of(item.seats, context.person->id());
    if (const TableRoomPtr room = tables_.find(item.table)) item.watching = room->watcher_count();
  }
  for (message::TableItem& item : lists.invitations) item.you = role_of(item.seats, context.person->id());
  std::vector<TableRoomPtr> listed;
  std::vector<TableRoomPtr> open;
  for (const TableRoomPtr& room : tables_.public_tables()) {
    if (room->has_any_player()) (is_waiting_for_opponent(*room) ? open : listed).push_back(room);
  }
  lists.listed = first_few(std::move(listed), has_more_watchers, *context.person);
  lists.open = first_few(std::move(open), has_waited_longer, *context.person);
  context.answer(lists);
}

}  // namespace pitstone
