// Turns a request to the coach into a study from server/bots/. It refuses a request with an illegal move in it, or one
// that would give help with a live game.
#pragma once

#include <deque>

#include "server/bots/study.hpp"
#include "server/service/analysis/live_game_guard.hpp"

namespace pitstone {

// The last few puzzles that were found. Many people ask for the same daily puzzle, and finding one takes a search.
class RecentPuzzles {
 public:
  void add(message::Puzzle puzzle);
  // Gives null if it is not among them.
  [[nodiscard]] const message::Puzzle* find(const Game* game, int grade, int number) const;

 private:
  std::deque<message::Puzzle> puzzles_;
};

// `asked` must not be `stop_study`. `live_games` are the live games of the person who asks.
std::variant<std::unique_ptr<Study>, Refusal> make_study(const RequestContext& context,
                                                         const request::CoachRequest& asked,
                                                         const LiveGameGuard::Tables& live_games,
                                                         const RecentPuzzles& recent_puzzles);

}  // namespace pitstone
