// The study that reviews a whole game. It first estimates every position quickly. Then it proves each one, from the end
// backwards, or searches each for longer if the game has no solver.
#include <algorithm>
#include <cmath>

#include "server/bots/reasons.hpp"
#include "server/bots/study.hpp"

namespace pitstone {
namespace {

constexpr std::uint64_t nodes_for_a_quick_estimate = 2'000;
// The longer search, for one position and for a whole game.
constexpr std::uint64_t most_nodes_for_a_position = 400'000;
constexpr std::uint64_t most_nodes_for_a_game = 30'000'000;
constexpr std::size_t most_turning_points = 3;
constexpr int comfortable_lead = 6 * one_stone;

constexpr int for_south(int value, Seat mover) { return mover == Seat::south ? value : -value; }

// A player's chances, from -1 to 1. One stone changes them most in a level game, and a proved change of result more
// still.
double prospects(int value, bool exact) {
  const double by_margin = static_cast<double>(value) / (std::abs(value) + comfortable_lead);
  return exact && value != 0 ? (by_margin + std::copysign(1.0, value)) / 2 : by_margin;
}

// Search may see a win after one move and only a large lead after another. That does not make the second a mistake.
bool lead_to_the_same_end(int best, int made) {
  return (best > surely_won && made > comfortable_lead) || (made < -surely_won && best < -comfortable_lead);
}

std::vector<int> turning_points_in(const std::vector<message::ReviewedMove>& plies) {
  constexpr double least_swing = 0.08;
  std::vector<std::pair<double, int>> swings;
  for (const message::ReviewedMove& move : plies) {
    const auto [value, exact] = move.before;
    const int before = for_south(value, move.by);
    const double swing = prospects(before, exact) - prospects(before - move.cost, exact);
    if (move.cost >= one_stone && swing >= least_swing) swings.emplace_back(-swing, move.ply);
  }
  std::ranges::sort(swings);
  swings.resize(std::min(swings.size(), most_turning_points));
  std::vector<int> points;
  points.reserve(swings.size());
  for (const auto& swing : swings) points.push_back(swing.second);
  std::ranges::sort(points);
  return points;
}

class ReviewStudy final : public Study {
 public:
  explicit ReviewStudy(Line line) : line_(std::move(line)), length_(static_cast<int>(line_.moves.size())) {}

  Progress advance(Solvers& solvers, const Stop& stop) override {
    const bool provable = solvers.can_solve(*line_.game);
    bool done = false;
    if (std::ssize(positions_) <= length_) {
      estimate_quickly(solvers, stop);
      if (std::ssize(positions_) <= length_) return {};
    } else if (search_deeper(solvers, stop)) {
      done = !provable || prove(solvers, stop) || ++slices_ == limits::review_slices;
    }
    const message::Worth last_before = last_;
    const message::Review review = collect_changes();
    if (!done && review.plies.empty() && last_ == last_before) return {};
    return {review, done};
  }

  void set_crowd(int studies) override { crowd_ = std::max(studies, limits::unhurried_studies); }

 private:
  // What is known of the position before one move, or after the last move.
  struct ReviewedPosition {
    Seat mover = Seat::south;
    message::Worth worth;       // For South.
    std::optional<int> played;  // The same search's value of the move that was made.
    message::ExplainedMove best;
    message::ExplainedMove made;
    int depth = 0;
  };

  // Keeps one play, since a copy for each move of a long game would hold its history many times over.
  const Play& play_before(int ply) {
    if (!play_ || ply < played_) {
      play_ = line_.start->clone();
      played_ = 0;
    }
    for (; played_ < ply; ++played_) play_->sow(line_.moves[played_]);
    return *play_;
  }

  void record(int ply, const Analysis& analysis) {
    const Play& play = play_before(ply);
    ReviewedPosition& position = positions_[ply];
    const ValuedMove& best = analysis.moves.front();
    position.mover = *play.turn();
    position.worth = {for_south(best.value, position.mover), analysis.exact};
    position.depth = analysis.depth;
    if (ply == length_) return;
    if (position.made.move.empty()) position.made = explain(*line_.game, play, line_.moves[ply]);
    if (position.best.move != best.move) {
      position.best = best.move == position.made.move ? position.made : explain(*line_.game, play, best.move);
    }
    const auto made = std::ranges::find(analysis.moves, line_.moves[ply], &ValuedMove::move);
    position.played =
        made == analysis.moves.end() ? std::nullopt : std::optional(for_south(made->value, position.mover));
  }

  void estimate_quickly(Solvers& solvers, const Stop& stop) {
    const bool provable = solvers.can_solve(*line_.game);
    do {
      const int ply = static_cast<int>(positions_.size());
      const Play& play = play_before(ply);
      ReviewedPosition& position = positions_.emplace_back();
      if (const auto outcome = play.outcome()) {
        const int result = outcome->result == Result::draw
                               ? 0
                               : for_south(won, outcome->result == Result::south ? Seat::south : Seat::north);
        position.worth = {provable ? one_stone * lead_of(play, Seat::south) : result, true};
      } else if (ply < limits::book_plies && solvers.covers(*line_.game, play)) {
        // Given no time, the solver still answers from its book.
        record(ply, solvers.solve(*line_.game, play, {[] { return true; }}));
      } else {
        record(ply, play.search({.nodes = nodes_for_a_quick_estimate}));
      }
    } while (std::ssize(positions_) <= length_ && !stop());
  }

  // Returns whether every position that can be proved has been.
  bool prove(Solvers& solvers, const Stop& stop) {
    for (int ply = length_; ply >= 0; --ply) {
      if (positions_[ply].worth.exact || !solvers.covers(*line_.game, play_before(ply))) continue;
      const Analysis analysis = solvers.solve(*line_.game, play_before(ply), {stop, true});
      if (analysis.exact) {
        record(ply, analysis);
      } else if (!stop()) {
        continue;  // The solver was refused memory, so more time would not help.
      }
      if (stop()) return false;
    }
    return true;
  }

  // Searches the positions that cannot be proved, and returns whether it has reached the end. A search that is cut
  // short is repeated at the start of the next slice.
  bool search_deeper(const Solvers& solvers, const Stop& stop) {
    const std::uint64_t nodes = std::min(most_nodes_for_a_position, most_nodes_for_a_game / positions_.size()) *
                                limits::unhurried_studies / crowd_;
    for (const int first = deepened_; deepened_ <= length_; ++deepened_) {
      if (positions_[deepened_].worth.exact || solvers.covers(*line_.game, play_before(deepened_))) continue;
      const Analysis analysis = play_before(deepened_).search({.nodes = nodes, .stop = stop, .endgames = true});
      if (stop() && deepened_ > first) return false;
      if (analysis.depth >= positions_[deepened_].depth) record(deepened_, analysis);
    }
    return true;
  }

  // Estimates are compared only within one search. Otherwise a difference in depth would look like a mistake.
  [[nodiscard]] message::ReviewedMove verdict_on(int ply) const {
    const ReviewedPosition& position = positions_[ply];
    const message::Worth next = positions_[ply + 1].worth;
    const bool exact = position.worth.exact && next.exact;
    const int best = for_south(position.worth.value, position.mover);
    const int made = for_south(exact ? next.value : position.played.value_or(next.value), position.mover);
    const int cost =
        lead_to_the_same_end(best, made) || position.best.move == position.made.move ? 0 : std::max(best - made, 0);
    return {ply, position.mover, {position.worth.value, exact}, cost, cost == 0 ? position.made : position.best};
  }

  message::Review collect_changes() {
    last_ = positions_.back().worth;
    message::Review review{.length = length_, .last = last_};
    for (int ply = 0; ply < length_; ++ply) {
      const message::ReviewedMove verdict = verdict_on(ply);
      if (ply == std::ssize(last_sent_)) last_sent_.emplace_back();
      if (last_sent_[ply] != verdict) review.plies.push_back(last_sent_[ply] = verdict);
    }
    review.turning_points = turning_points_in(last_sent_);
    return review;
  }

  Line line_;
  int length_;
  std::unique_ptr<Play> play_;
  int played_ = 0;
  std::vector<ReviewedPosition> positions_;
  int deepened_ = 0;
  int slices_ = 0;
  int crowd_ = limits::unhurried_studies;
  std::vector<message::ReviewedMove> last_sent_;
  message::Worth last_{.value = std::numeric_limits<int>::min()};
};

}  // namespace

std::unique_ptr<Study> review_of(Line line) { return std::make_unique<ReviewStudy>(std::move(line)); }

}  // namespace pitstone
