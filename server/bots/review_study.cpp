// A verdict on every move of a game: a glance at each, then a proof of each from the end backwards, or a longer search.
#include <algorithm>
#include <cmath>

#include "server/bots/reasons.hpp"
#include "server/bots/study.hpp"

namespace pitstone {
namespace {

constexpr std::uint64_t nodes_at_a_glance = 2'000;
// The longer search, for one position and for a whole game.
constexpr std::uint64_t most_nodes_for_a_position = 400'000;
constexpr std::uint64_t most_nodes_for_a_game = 30'000'000;
constexpr std::size_t most_turning_points = 3;
constexpr int comfortable_lead = 6 * one_stone;

constexpr int for_south(int value, Seat mover) { return mover == Seat::south ? value : -value; }

// From -1 to 1. A stone matters most in a level game, and a proof that the result has changed matters more still.
double prospects(int value, bool exact) {
  const double by_margin = static_cast<double>(value) / (std::abs(value) + comfortable_lead);
  return exact && value != 0 ? (by_margin + std::copysign(1.0, value)) / 2 : by_margin;
}

// That search sees the end after one move, and only a large lead after another, says little of either.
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

class Reviewing final : public Study {
 public:
  explicit Reviewing(Line line) : line_(std::move(line)), length_(static_cast<int>(line_.moves.size())) {}

  Progress advance(Solvers& solvers, const Stop& stop) override {
    const bool provable = solvers.can_solve(*line_.game);
    bool done = false;
    if (std::ssize(findings_) <= length_) {
      glance(solvers, stop);
      if (std::ssize(findings_) <= length_) return {};
    } else if (provable) {
      done = prove(solvers, stop) || ++slices_ == limits::review_slices;
    } else {
      done = look_deeper(stop);
    }
    const message::Worth last_before = last_;
    const message::Review review = news();
    if (!done && review.plies.empty() && last_ == last_before) return {};
    return {review, done};
  }

 private:
  // Of the position before one move, or after the last.
  struct Finding {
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

  void note(int ply, const Analysis& analysis) {
    const Play& play = play_before(ply);
    Finding& finding = findings_[ply];
    const ValuedMove& best = analysis.moves.front();
    finding.mover = *play.turn();
    finding.worth = {for_south(best.value, finding.mover), analysis.exact};
    finding.depth = analysis.depth;
    if (ply == length_) return;
    if (finding.made.move.empty()) finding.made = explain(*line_.game, play, line_.moves[ply]);
    if (finding.best.move != best.move) {
      finding.best = best.move == finding.made.move ? finding.made : explain(*line_.game, play, best.move);
    }
    const auto made = std::ranges::find(analysis.moves, line_.moves[ply], &ValuedMove::move);
    finding.played = made == analysis.moves.end() ? std::nullopt : std::optional(for_south(made->value, finding.mover));
  }

  void glance(Solvers& solvers, const Stop& stop) {
    const bool provable = solvers.can_solve(*line_.game);
    do {
      const int ply = static_cast<int>(findings_.size());
      const Play& play = play_before(ply);
      Finding& finding = findings_.emplace_back();
      if (const auto outcome = play.outcome()) {
        const int result = outcome->result == Result::draw
                               ? 0
                               : for_south(won, outcome->result == Result::south ? Seat::south : Seat::north);
        finding.worth = {provable ? one_stone * lead_of(play, Seat::south) : result, true};
      } else if (provable && ply < limits::book_plies) {
        // Given no time, the solver still answers from its book.
        note(ply, solvers.solve(*line_.game, play, {[] { return true; }}));
      } else {
        note(ply, play.search({.nodes = nodes_at_a_glance}));
      }
    } while (std::ssize(findings_) <= length_ && !stop());
  }

  // Says whether all are proved.
  bool prove(Solvers& solvers, const Stop& stop) {
    for (int ply = length_; ply >= 0; --ply) {
      if (findings_[ply].worth.exact) continue;
      const Analysis analysis = solvers.solve(*line_.game, play_before(ply), {stop, true});
      if (analysis.exact) {
        note(ply, analysis);
      } else if (!stop()) {
        continue;  // It is beyond the solver, however long it has.
      }
      if (stop()) return false;
    }
    return std::ranges::all_of(findings_, [](const Finding& finding) { return finding.worth.exact; });
  }

  // Says whether it has reached the end. A search that the slice cuts short is made again at the start of the next.
  bool look_deeper(const Stop& stop) {
    const std::uint64_t nodes = std::min(most_nodes_for_a_position, most_nodes_for_a_game / findings_.size());
    for (const int first = deepened_; deepened_ <= length_; ++deepened_) {
      if (findings_[deepened_].worth.exact) continue;
      const Analysis analysis = play_before(deepened_).search({.nodes = nodes, .stop = stop, .endgames = true});
      if (stop() && deepened_ > first) return false;
      if (analysis.depth >= findings_[deepened_].depth) note(deepened_, analysis);
    }
    return true;
  }

  // Estimates are compared within one search, or the depth that each happened to reach would pass for a mistake.
  [[nodiscard]] message::ReviewedMove verdict_on(int ply) const {
    const Finding& finding = findings_[ply];
    const message::Worth next = findings_[ply + 1].worth;
    const bool exact = finding.worth.exact && next.exact;
    const int best = for_south(finding.worth.value, finding.mover);
    const int made = for_south(exact ? next.value : finding.played.value_or(next.value), finding.mover);
    const int cost =
        lead_to_the_same_end(best, made) || finding.best.move == finding.made.move ? 0 : std::max(best - made, 0);
    return {ply, finding.mover, {finding.worth.value, exact}, cost, cost == 0 ? finding.made : finding.best};
  }

  message::Review news() {
    last_ = findings_.back().worth;
    message::Review review{.length = length_, .last = last_};
    for (int ply = 0; ply < length_; ++ply) {
      const message::ReviewedMove verdict = verdict_on(ply);
      if (ply == std::ssize(told_)) told_.emplace_back();
      if (told_[ply] != verdict) review.plies.push_back(told_[ply] = verdict);
    }
    review.turning_points = turning_points_in(told_);
    return review;
  }

  Line line_;
  int length_;
  std::unique_ptr<Play> play_;
  int played_ = 0;
  std::vector<Finding> findings_;
  int deepened_ = 0;
  int slices_ = 0;
  std::vector<message::ReviewedMove> told_;
  message::Worth last_{.value = std::numeric_limits<int>::min()};
};

}  // namespace

std::unique_ptr<Study> review_of(Line line) { return std::make_unique<Reviewing>(std::move(line)); }

}  // namespace pitstone
