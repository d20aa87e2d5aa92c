#include "server/service/analysis/coach_handler.hpp"

#include <algorithm>
#include <utility>

namespace pitstone {
namespace {

Refusal coach_is_busy() { return {ErrorCode::rate_limited, "The coach is busy. Try again in a moment.", "studies"}; }

}  // namespace

void CoachHandler::handle(const RequestContext& context, const request::CoachRequest& asked) {
  Session& session = *context.session;
  if (const auto* stop = std::get_if<request::StopStudy>(&asked)) {
    stop_studies_of(session, stop->study);
    return context.answer(message::TypeOnly::ok);
  }
  if (!session.studies.take(limits::studies_per_connection, runtime_)) return context.answer(coach_is_busy());
  if (is<request::Puzzle>(asked)) return start(context, asked, {});
  live_game_guard_.find(context,
                        [this, context, asked](const LiveGameGuard::Tables& games) { start(context, asked, games); });
}

void CoachHandler::stop_studies_of(const Session& session, std::optional<std::int64_t> number) {
  for (auto entry = running_.lower_bound({&session, 0}); entry != running_.end() && entry->first.first == &session;) {
    entry = !number || entry->second.number == *number ? running_.erase(entry) : std::next(entry);
  }
}

bool CoachHandler::is_within_limits(const Session& session, const request::CoachRequest& asked) const {
  if (running_.contains({&session, asked.index()})) return true;
  // A brief analysis takes only one slice, so it is still let in when longer studies are refused.
  const auto* analyse = std::get_if<request::Analyse>(&asked);
  const std::size_t factor = analyse != nullptr && analyse->brief ? 2 : 1;
  if (running_.size() >= factor * limits::studies) return false;
  if (session.address == unknown_address || !runtime_.settings.enforces_limits()) return true;
  const auto has_same_address = [&](const auto& entry) { return entry.first.first->address == session.address; };
  return std::cmp_less(std::ranges::count_if(running_, has_same_address), factor * limits::studies_per_address);
}

void CoachHandler::start(const RequestContext& context, const request::CoachRequest& asked,
                         const LiveGameGuard::Tables& live_games) {
  const Session& session = *context.session;
  if (session.link == nullptr) return context.answer(hello_first());
  if (!is_within_limits(session, asked)) return context.answer(coach_is_busy());
  auto made = make_study(context, asked, live_games, recent_puzzles_);
  if (const auto* refusal = std::get_if<Refusal>(&made)) return context.answer(*refusal);

  const Key key{&session, asked.index()};
  running_.erase(key);
  RunningStudy& running = running_[key];
  running.number = ++studies_started_;
  running.study = std::move(std::get<std::unique_ptr<Study>>(made));
  running.owner = context.person->id();
  context.answer(message::StudyBegun{running.number});
  run_slice(key, SearchPool::Priority::first_slice);
}

void CoachHandler::run_slice(const Key& key, SearchPool::Priority priority) {
  struct SliceResult {
    Frame frame;
    bool finished = false;
    std::optional<message::Puzzle> puzzle;
  };
  const RunningStudy& running = running_.at(key);
  running.study->set_crowd(static_cast<int>(running_.size() / runtime_.search_workers.size()));
  const auto result = std::make_shared<SliceResult>();
  const auto work = [result, study = running.study, number = running.number](Solvers& solvers, const Stop& stop) {
    Study::Progress progress = study->advance(solvers, stop);
    result->finished = progress.done;
    if (!progress.news) return;
    if (const auto* puzzle = std::get_if<message::Puzzle>(&*progress.news)) result->puzzle = *puzzle;
    result->frame = to_frame(encode(message::StudyProgress{number, progress.done, std::move(*progress.news)}));
  };
  const auto done = [this, key, result](bool succeeded) {
    const Session& session = *key.first;
    if (result->frame) session.send(result->frame);
    if (succeeded && !result->finished) return run_slice(key, SearchPool::Priority::background);
    if (!succeeded) session.send(to_frame(encode(message::StudyFailed{running_.at(key).number})));
    running_.erase(key);
    if (result->puzzle) recent_puzzles_.add(std::move(*result->puzzle));
  };
  search_pool_.submit(priority, running.owner, running.search, {limits::study_slice, work, done});
}

}  // namespace pitstone
