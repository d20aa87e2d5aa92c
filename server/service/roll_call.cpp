#include "server/service/roll_call.hpp"

#include <utility>

namespace pitstone {

void RollCall::note(const RoomPtr& room) {
  if (room->update_presence(storage_.now().play) && !std::exchange(room->presence_owed, true)) owed_.push_back(room);
  if (storage_.peers().possible()) tell_peers(room);
}

void RollCall::classify(const RoomPtr& room, const Table& table) {
  const bool open = table.status() == Status::waiting && table.setup.opponent == Opponent::anyone;
  if (open || (table.status() == Status::playing && table.setup.listed)) {
    advertised_.insert(room);
  } else {
    advertised_.erase(room);
  }
}

void RollCall::forget(const RoomPtr& room) {
  advertised_.erase(room);
  tell_peers(room);
}

void RollCall::tell_peers(const RoomPtr& room) {
  const char* wanted = nullptr;
  if (!room->deserted() && room->attended() && advertised_.contains(room)) {
    wanted = room->table().status() == Status::waiting ? place::open_tables : place::listed_tables;
  }
  const char* before = std::exchange(room->advertised_at, wanted);
  if (wanted == before) return;
  if (before != nullptr) storage_.peers().depart(before, room->table().code);
  if (wanted != nullptr) storage_.peers().arrive(wanted, room->table().code);
}

void RollCall::tick() {
  const Millis now = world_.clock.steady();
  std::erase_if(owed_, [&](const RoomPtr& room) {
    if (room->presence_told_at && now - *room->presence_told_at < limits::presence_interval) return false;
    room->presence_owed = false;
    if (room->deserted()) return true;
    room->presence_told_at = now;
    room->tell_presence(storage_.now().play);
    return true;
  });
}

}  // namespace pitstone
