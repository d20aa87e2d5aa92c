// Helps people find a table: their own, those to watch, and a stranger to play.
#pragma once

#include <list>
#include <utility>

#include "server/service/referee.hpp"

namespace pitstone {

class Lobby {
 public:
  Lobby(Storage& storage, Rooms& rooms, Referee& referee) : storage_(storage), rooms_(rooms), referee_(referee) {}

  void list_tables(const Call& call);
  void play_anyone(Call call, const request::PlayAnyone& wish);

  // Seekers are served one at a time, or two who asked together would each open a table. Says whether it served one.
  bool serve_next_seeker();

 private:
  void answer_with_lists(const Call& call, message::Tables lists) const;
  void match(const Call& call, const request::PlayAnyone& wish);

  Storage& storage_;
  Rooms& rooms_;
  Referee& referee_;
  std::list<std::pair<Call, request::PlayAnyone>> seekers_;
  bool matching_ = false;
};

}  // namespace pitstone
