// Handles requests to the coach. Each starts a study, which is an analysis, a review or the search for a puzzle. The
// study runs in SearchPool, and its findings are sent to the client after each slice.
#pragma once

#include <map>

#include "server/service/analysis/coach_study_factory.hpp"
#include "server/service/analysis/search_pool.hpp"

namespace pitstone {

class CoachHandler {
 public:
  CoachHandler(Runtime& runtime, SearchPool& search_pool, LiveGameGuard& live_game_guard)
      : runtime_(runtime), search_pool_(search_pool), live_game_guard_(live_game_guard) {}

  void handle(const RequestContext& context, const request::CoachRequest& asked);
  // Stops the study with that number, or all of the connection's if none is given.
  void stop_studies_of(const Session& session, std::optional<std::int64_t> number = std::nullopt);

 private:
  // A connection and a kind of request. It has at most one study of each kind, and a new one replaces the old.
  using Key = std::pair<const Session*, std::size_t>;

  struct RunningStudy {
    std::int64_t number{};
    std::shared_ptr<Study> study;
    PlayerId owner;
    SearchPool::Handle search;
  };

  [[nodiscard]] bool is_within_limits(const Session& session, const request::CoachRequest& asked) const;
  void start(const RequestContext& context, const request::CoachRequest& asked,
             const LiveGameGuard::Tables& live_games);
  void run_slice(const Key& key, SearchPool::Priority priority);

  Runtime& runtime_;
  SearchPool& search_pool_;
  LiveGameGuard& live_game_guard_;
  std::map<Key, RunningStudy> running_;
  RecentPuzzles recent_puzzles_;
  std::int64_t studies_started_ = 0;
};

}  // namespace pitstone
