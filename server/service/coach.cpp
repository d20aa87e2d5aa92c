#include "server/service/coach.hpp"

#include <algorithm>
#include <utility>

#include "protocol/encode.hpp"
#include "server/service/room.hpp"

namespace pitstone {
namespace {

template <class T>
using OrRefusal = std::variant<T, Refusal>;

Refusal coach_is_busy() { return {ErrorCode::rate_limited, "The coach is busy. Try again in a moment.", "studies"}; }

bool is_closed(const Table& table) { return !table.ending && !table.has_help(); }

// Anyone can open an event's wall, so it learns no more than the room can see on it.
bool is_for_the_wall(const Call& call, const Room& room) {
  return room.event && room.event->event().settings.wall_evaluation && room.event->is_wall(*call.session) &&
         !room.table().seat_of(call.person->id());
}

struct Subject {
  Line line;
  std::shared_ptr<const Play> end;
  bool value_only{};
};

OrRefusal<Subject> subject_of(const Call& call, const request::TableSubject& named) {
  const auto room = call.session->subscription(named.table);
  if (!room) return not_subscribed();
  const Table& table = room->table();
  if (is_closed(table) && !is_for_the_wall(call, *room)) return live_game();
  const int ply = named.ply.value_or(table.ply());
  if (ply > table.ply()) return Refusal{ErrorCode::bad_request, "\"ply\" is beyond the table's last move."};
  Subject subject{{table.game, table.play_before(0)}, table.play_before(ply), is_closed(table)};
  for (int index = 0; index < ply; ++index) subject.line.moves.push_back(table.history[index].move);
  return subject;
}

OrRefusal<Subject> subject_of(const Call& /*call*/, const request::LineSubject& typed) {
  const Game& game = *typed.game;
  Line line{&game, typed.position ? game.start_from(parse_position(*typed.position)) : game.start()};
  std::unique_ptr<Play> play = line.start->clone();
  for (const std::string& move : typed.moves) {
    auto attempt = play->sow(move);
    if (const auto* illegal = std::get_if<IllegalMove>(&attempt)) {
      return Refusal{ErrorCode::illegal_move,
                     "Move " + std::to_string(line.moves.size() + 1) + " cannot be played. " + illegal->message,
                     illegal->reason};
    }
    line.moves.push_back(std::move(std::get<Sowing>(attempt).move));
  }
  return Subject{std::move(line), std::move(play)};
}

// Whether the line ends in a position of a live game, or is in that game's present one within its last `plies` moves.
bool touches(const LiveGames::Found& live, const Subject& subject, std::size_t plies) {
  if (live.empty()) return false;
  const std::vector<std::string>& moves = subject.line.moves;
  const auto play = subject.line.start->clone();
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    if (moves.size() - ply <= plies && live.includes(play->position(), LiveGames::Reach::present)) return true;
    play->sow(moves[ply]);
  }
  return live.includes(play->position(), LiveGames::Reach::any);
}

std::tuple<const Game*, int, int> address_of(const message::Puzzle& puzzle) {
  return {puzzle.game, puzzle.grade, puzzle.number};
}

void remember(std::deque<message::Puzzle>& puzzles, message::Puzzle puzzle) {
  std::erase_if(puzzles, [&](const message::Puzzle& known) { return address_of(known) == address_of(puzzle); });
  puzzles.push_front(std::move(puzzle));
  if (puzzles.size() > limits::remembered_puzzles) puzzles.pop_back();
}

struct StudyMaker {
  using Made = OrRefusal<std::unique_ptr<Study>>;

  const Call& call;
  const LiveGames::Found& live;
  Millis wall;
  const std::deque<message::Puzzle>& puzzles;

  template <class Make>
  [[nodiscard]] Made about(const request::Subject& asked, const Make& make) const {
    auto found = std::visit([&](const auto& subject) { return subject_of(call, subject); }, asked);
    if (auto* refusal = std::get_if<Refusal>(&found)) return std::move(*refusal);
    return make(std::get<Subject>(found));
  }

  Made operator()(const request::Analyse& analyse) const {
    return about(analyse.subject, [&](const Subject& subject) -> Made {
      if (!subject.end->turn())
        return Refusal{ErrorCode::game_over, "The game is over, so there is no move to analyse."};
      if (!subject.value_only && touches(live, subject, limits::plies_near_live)) return live_game();
      const Look asked = analyse.brief ? Look::brief : Look::thorough;
      return analysis_of(*subject.line.game, subject.end, static_cast<int>(subject.line.moves.size()),
                         subject.value_only ? Look::value_only : asked);
    });
  }

  Made operator()(const request::Review& review) const {
    return about(review.subject, [&](Subject& subject) -> Made {
      if (subject.value_only || touches(live, subject, subject.line.moves.size())) return live_game();
      return review_of(std::move(subject.line));
    });
  }

  Made operator()(const request::Puzzle& puzzle) const {
    if (!has_puzzles(*puzzle.game)) return Refusal{ErrorCode::not_allowed, "This game has no puzzles.", "no_puzzles"};
    const int day = puzzle.day.value_or(static_cast<int>(std::chrono::duration_cast<std::chrono::days>(wall).count()));
    const int number = puzzle.number.value_or(day);
    const int grade = puzzle.grade.value_or(grade_of_day(number));
    const auto known = std::ranges::find(puzzles, std::tuple(puzzle.game, grade, number), address_of);
    return known == puzzles.end() ? puzzle_for(*puzzle.game, grade, number) : already_found(*known);
  }

  Made operator()(const request::StopStudy& /*stop*/) const { return nullptr; }
};

}  // namespace

template <class Test>
void Coach::end_studies_of(const Session& session, const Test& test) {
  for (auto entry = running_.lower_bound({&session, 0}); entry != running_.end() && entry->first.first == &session;) {
    entry = test(entry->second) ? running_.erase(entry) : std::next(entry);
  }
}

void Coach::see_out(const Session& session) {
  end_studies_of(session, [](const Running& /*any*/) { return true; });
}

void Coach::serve(const Call& call, const request::CoachRequest& asked) {
  Session& session = *call.session;
  if (const auto* stop = std::get_if<request::StopStudy>(&asked)) {
    end_studies_of(session, [&](const Running& running) { return running.number == stop->study; });
    return call.answer(message::TypeOnly::ok);
  }
  if (!session.studies.take(limits::studies_per_connection, world_)) return call.answer(coach_is_busy());
  if (is<request::Puzzle>(asked)) return begin(call, asked, LiveGames::Found({}));
  live_games_.find(call, [this, call, asked](const LiveGames::Found& live) { begin(call, asked, live); });
}

bool Coach::has_room_for(const Session& session, const request::CoachRequest& asked) const {
  if (running_.contains({&session, asked.index()})) return true;
  const auto* analyse = std::get_if<request::Analyse>(&asked);
  const std::size_t factor = analyse != nullptr && analyse->brief ? 2 : 1;
  if (running_.size() >= factor * limits::studies) return false;
  if (running_.size() < limits::studies_per_address || session.address == unknown_address || !world_.settings.limited())
    return true;
  const auto from_there = [&](const auto& entry) { return entry.first.first->address == session.address; };
  return std::cmp_less(std::ranges::count_if(running_, from_there), factor * limits::studies_per_address);
}

void Coach::begin(const Call& call, const request::CoachRequest& asked, const LiveGames::Found& live) {
  const Session& session = *call.session;
  if (session.link == nullptr) return call.answer(hello_first());
  if (!has_room_for(session, asked)) return call.answer(coach_is_busy());
  const Key key{&session, asked.index()};
  auto made = std::visit(StudyMaker{call, live, world_.clock.wall(), puzzles_}, asked);
  if (const auto* refusal = std::get_if<Refusal>(&made)) return call.answer(*refusal);

  running_.erase(key);
  Running& running = running_[key];
  running.number = ++studies_begun_;
  running.study = std::move(std::get<std::unique_ptr<Study>>(made));
  running.owner = call.person->id();
  call.answer_encoded(encode(message::StudyBegun{running.number}));
  advance(key, Thinkers::Kind::first_look);
}

void Coach::advance(const Key& key, Thinkers::Kind kind) {
  struct Report {
    Frame frame;
    bool done = false;
    std::optional<message::Puzzle> puzzle;
  };
  const Running& running = running_.at(key);
  const auto report = std::make_shared<Report>();
  const auto work = [report, study = running.study, number = running.number](Solvers& solvers, const Stop& stop) {
    Study::Progress progress = study->advance(solvers, stop);
    report->done = progress.done;
    if (!progress.news) return;
    if (const auto* puzzle = std::get_if<message::Puzzle>(&*progress.news)) report->puzzle = *puzzle;
    report->frame = to_frame(encode(message::StudyProgress{number, progress.done, std::move(*progress.news)}));
  };
  const auto done = [this, key, report](bool succeeded) {
    if (report->frame) key.first->send(report->frame);
    if (succeeded && !report->done) return advance(key, Thinkers::Kind::background);
    if (!succeeded) key.first->send(to_frame(encode(message::StudyFailed{running_.at(key).number})));
    running_.erase(key);
    if (report->puzzle) remember(puzzles_, std::move(*report->puzzle));
  };
  thinkers_.ask(kind, running.owner, running.interest, {limits::study_slice, work, done});
}

}  // namespace pitstone
