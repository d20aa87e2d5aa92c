#include "server/service/coach.hpp"

#include <algorithm>

#include "protocol/encode_analysis.hpp"
#include "server/service/room.hpp"

namespace pitstone {
namespace {

template <class T>
using OrRefusal = std::variant<T, Refusal>;

Refusal live_game() {
  return {ErrorCode::not_allowed, "There is no help during this game, unless both players agree to a teaching game.",
          "live_game"};
}

bool is_closed(const Table& table) { return !table.ending && !table.has_help(); }

// Anyone can open an event's wall, so it learns no more than the room can see on it.
bool is_for_the_wall(const Call& call, const Room& room) {
  return room.event && room.event->event().settings.wall_evaluation && room.event->is_wall(*call.session) &&
         !room.table().seat_of(call.person->id());
}

// It stops only the idle try: anyone can ask from another device.
bool is_live_for(const Call& call, const Game& game, const Position& position) {
  return std::ranges::any_of(call.person->sessions, [&](const Session* session) {
    return std::ranges::any_of(session->subscriptions, [&](const std::shared_ptr<Room>& room) {
      const Table& table = room->table();
      if (table.game != &game || table.status() != Status::playing || !is_closed(table)) return false;
      const Position live = table.play->position();
      return live.pits == position.pits && live.turn == position.turn;
    });
  });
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

OrRefusal<Subject> subject_of(const Call& call, const request::LineSubject& typed) {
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
  if (is_live_for(call, game, play->position())) return live_game();
  return Subject{std::move(line), std::move(play)};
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
      const Look asked = analyse.brief ? Look::brief : Look::thorough;
      return analysis_of(*subject.line.game, subject.end, static_cast<int>(subject.line.moves.size()),
                         subject.value_only ? Look::value_only : asked);
    });
  }

  Made operator()(const request::Review& review) const {
    return about(review.subject, [](Subject& subject) -> Made {
      if (subject.value_only) return live_game();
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

void Coach::serve(const Call& call, const request::OfCoach& asked) {
  Session& session = *call.session;
  if (const auto* stop = std::get_if<request::StopStudy>(&asked)) {
    end_studies_of(session, [&](const Running& running) { return running.number == stop->study; });
    return call.answer(message::Bare::ok);
  }
  if (session.link == nullptr) return call.answer(hello_first());
  const Key key{&session, asked.index()};
  const auto* analyse = std::get_if<request::Analyse>(&asked);
  const std::size_t most = analyse != nullptr && analyse->brief ? 2 * limits::studies : limits::studies;
  if ((running_.size() >= most && !running_.contains(key)) ||
      !session.studies.take(limits::studies_per_connection, world_)) {
    return call.answer(Refusal{ErrorCode::rate_limited, "The coach is busy. Try again in a moment.", "studies"});
  }
  auto made = std::visit(StudyMaker{call, world_.clock.wall(), puzzles_}, asked);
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
    report->frame = to_frame(encode(message::StudyNews{number, progress.done, std::move(*progress.news)}));
  };
  const auto done = [this, key, report](bool succeeded) {
    if (report->frame) key.first->send(report->frame);
    if (succeeded && !report->done) return advance(key, Thinkers::Kind::background);
    running_.erase(key);
    if (report->puzzle) remember(puzzles_, std::move(*report->puzzle));
  };
  thinkers_.ask(kind, running.owner, running.interest, {limits::study_slice, work, done});
}

}  // namespace pitstone
