// Plays the bots' moves. It keeps nothing that matters: a table asks for attention for as long as a bot is to move, so
// a restart or a failed commit only means thinking again.
#pragma once

#include "server/service/referee.hpp"
#include "server/service/thinkers.hpp"

namespace pitstone {

class Opponents {
 public:
  Opponents(const Surroundings& world, Storage& storage, Referee& referee, Thinkers& thinkers)
      : world_(world), storage_(storage), referee_(referee), thinkers_(thinkers) {}

  // Sets its bot thinking, if one is to move and is not already.
  void attend(const RoomPtr& room);
  // Makes the moves whose time has come.
  void tick();

 private:
  struct Turn {
    RoomPtr room;
    request::Sow sow;  // With no move, until there is one to make.
    std::uint64_t seed{};
    bool settled = false;
    bool rehearsal = false;
    bool failed = false;
    Millis began{};
    Millis earliest{};
    Millis latest{};
    Thinkers::Interest interest;

    [[nodiscard]] bool is_current() const;
  };

  void think(Turn& turn);

  const Surroundings& world_;
  Storage& storage_;
  Referee& referee_;
  Thinkers& thinkers_;
  std::unordered_map<TableCode, Turn> turns_;
  std::size_t rehearsals_ = 0;
};

}  // namespace pitstone
