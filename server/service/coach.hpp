// Takes requests for analysis, reviews and puzzles, refuses those about a live game, and passes on what is found.
#pragma once

#include <deque>
#include <map>

#include "server/bots/study.hpp"
#include "server/service/live_games.hpp"
#include "server/service/thinkers.hpp"

namespace pitstone {

class Coach {
 public:
  Coach(const Surroundings& world, Thinkers& thinkers, LiveGames& live_games)
      : world_(world), thinkers_(thinkers), live_games_(live_games) {}

  void serve(const Call& call, const request::CoachRequest& asked);
  void see_out(const Session& session);

 private:
  // A connection, and which kind of request.
  using Key = std::pair<const Session*, std::size_t>;

  struct Running {
    std::int64_t number{};
    std::shared_ptr<Study> study;
    PlayerId owner;
    Thinkers::Interest interest;
  };

  template <class Test>
  void end_studies_of(const Session& session, const Test& test);
  [[nodiscard]] bool has_room_for(const Session& session, const request::CoachRequest& asked) const;
  void begin(const Call& call, const request::CoachRequest& asked, const LiveGames::Found& live);
  void advance(const Key& key, Thinkers::Kind kind);

  const Surroundings& world_;
  Thinkers& thinkers_;
  LiveGames& live_games_;
  std::map<Key, Running> running_;
  std::deque<message::Puzzle> puzzles_;  // The last few found.
  std::int64_t studies_begun_ = 0;
};

}  // namespace pitstone
