#include "server/service/tables/table_presence.hpp"

#include <algorithm>
#include <utility>

#include "server/service/tables/table_messages.hpp"

namespace pitstone {

void TablePresence::follow(Session& session, const TableRoomPtr& room) {
  if (session.link == nullptr || !session.person || std::ranges::count(session.tables, room) > 0) return;
  session.tables.push_back(room);
  room->add_follower(session);
  runtime_.cluster->arrive(room->code(), session.person->id());
  update(room);
}

void TablePresence::unfollow(Session& session, const TableRoomPtr& room) {
  on_leaving(session.person->id(), *room);
  room->remove_follower(session);
  room->used_at = runtime_.clock.steady();
  runtime_.cluster->depart(room->code(), session.person->id());
  update(room);
  std::erase(session.tables, room);
}

void TablePresence::remove_all_followers(TableRoom& room) {
  for (Session* session : room.take_followers()) {
    runtime_.cluster->depart(room.code(), session->person->id());
    std::erase_if(session->tables, [&](const TableRoomPtr& each) { return each.get() == &room; });
  }
  runtime_.cluster->share_listing(room);
}

void TablePresence::update(const TableRoomPtr& room) {
  const bool changed = room->update_presence(runtime_.play_clock.now());
  if (changed && !std::exchange(room->presence_changed, true)) changed_.push_back(room);
  runtime_.cluster->share_listing(*room);
}

void TablePresence::tick() {
  const Millis now = runtime_.clock.steady();
  std::erase_if(changed_, [&](const TableRoomPtr& room) {
    if (room->presence_sent_at && now - *room->presence_sent_at < limits::presence_interval) return false;
    room->presence_changed = false;
    if (room->followers().empty()) return true;
    room->presence_sent_at = now;
    room->send_to_all(to_frame(encode(presence_of(*room, runtime_.play_clock.now()))));
    return true;
  });
}

}  // namespace pitstone
