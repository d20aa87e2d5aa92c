// Helps people find a table: their own, those to watch, and a stranger to play.
#pragma once

#include <list>
#include <utility>

#include "server/service/referee.hpp"
#include "server/service/turnstile.hpp"

namespace pitstone {

class Lobby {
 public:
  Lobby(const Surroundings& world, Storage& storage, Rooms& rooms, Referee& referee)
      : storage_(storage), rooms_(rooms), referee_(referee), turnstile_(world, storage) {}

  void list_tables(const Call& call);
  void play_anyone(Call call, const request::PlayAnyone& wish);

  // Seekers are served one at a time, or two who asked together would each open a table. Says whether it served one.
  bool serve_next_seeker();

 private:
  // Brings into memory the tables that only other nodes have, if anyone could be shown them.
  void gather(bool listed_too, std::function<void()> then);
  void list_own_tables(const Call& call);
  void answer_with_lists(const Call& call, message::Tables lists) const;
  void match(const Call& call, const request::PlayAnyone& wish);
  Room::Turn turn_to_join(const Call& call, const request::PlayAnyone& wish, const RoomPtr& room);

  Storage& storage_;
  Rooms& rooms_;
  Referee& referee_;
  Turnstile turnstile_;
  std::list<std::pair<Call, request::PlayAnyone>> seekers_;
  bool matching_ = false;
};

}  // namespace pitstone
