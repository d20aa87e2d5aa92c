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

bool is_closed_to(const Call& call, const Room& room) {
  const Table& table = room.table();
  if (table.ending || table.has_help()) return false;
  const bool for_the_wall = room.event && room.event->event().settings.wall_evaluation &&
                            room.event->is_wall(*call.session) && !table.seat_of(call.person->id());
  return !for_the_wall;
}

// It stops only the idle try: anyone can ask from another device.
bool is_live_for(const Call& call, const Game& game, const Position& position) {
  return std::ranges::any_of(call.person->sessions, [&](const Session* session) {
    return std::ranges::any_of(session->subscriptions, [&](const std::shared_ptr<Room>& room) {
      const Table& table = room->table();
      if (table.game != &game || table.status() != Status::playing || !is_closed_to(call, *room)) return false;
      const Position live = table.play->position();
      return live.pits == position.pits && live.turn == position.turn;
    });
  });
}

struct Subject {
  Line line;
  std::shared_ptr<const Play> end;
};

OrRefusal<Subject> subject_of(const Call& call, const request::TableSubject& named) {
  const auto room = call.session->subscription(named.table);
  if (!room) return not_subscribed();
  if (is_closed_to(call, *room)) return live_game();
  const Table& table = room->table();
  const int ply = named.ply.value_or(table.ply());
  if (ply > table.ply()) return Refusal{ErrorCode::bad_request, "\"ply\" is beyond the table's last move."};
  Subject subject{{table.game, table.play_before(0)}, table.play_before(ply)};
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

struct StudyMaker {
  using Made = OrRefusal<std::unique_ptr<Study>>;

  const Call& call;
  Millis wall;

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
      return analysis_of(*subject.line.game, subject.end, static_cast<int>(subject.line.moves.size()), analyse.brief);
    });
  }

  Made operator()(const request::Review& review) const {
    return about(review.subject, [](Subject& subject) -> Made { return review_of(std::move(subject.line)); });
  }

  Made operator()(const request::Puzzle& puzzle) const {
    if (!has_puzzles(*puzzle.game)) return Refusal{ErrorCode::not_allowed, "This game has no puzzles.", "no_puzzles"};
    const int day = puzzle.day.value_or(static_cast<int>(std::chrono::duration_cast<std::chrono::days>(wall).count()));
    const int number = puzzle.number.value_or(day);
    return puzzle_for(*puzzle.game, puzzle.grade.value_or(grade_of_day(number)), number);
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
  if ((running_.size() >= limits::studies && !running_.contains(key)) ||
      !session.studies.take(limits::studies_per_connection, world_)) {
    return call.answer(Refusal{ErrorCode::rate_limited, "The coach is busy. Try again in a moment.", "studies"});
  }
  auto made = std::visit(StudyMaker{call, world_.clock.wall()}, asked);
  if (const auto* refusal = std::get_if<Refusal>(&made)) return call.answer(*refusal);

  running_.erase(key);
  Running& running = running_[key];
  running.number = ++studies_begun_;
  running.study = std::move(std::get<std::unique_ptr<Study>>(made));
  running.owner = call.person->id();
  call.answer_encoded(encode(message::StudyBegun{running.number}));
  advance(key);
}

void Coach::advance(const Key& key) {
  struct Report {
    Frame frame;
    bool done = false;
  };
  const Running& running = running_.at(key);
  const auto report = std::make_shared<Report>();
  const auto work = [report, study = running.study, number = running.number](Solvers& solvers, const Stop& stop) {
    Study::Progress progress = study->advance(solvers, stop);
    report->done = progress.done;
    if (progress.news)
      report->frame = to_frame(encode(message::StudyNews{number, progress.done, std::move(*progress.news)}));
  };
  const auto done = [this, key, report] {
    if (report->frame) key.first->send(report->frame);
    if (!report->done) return advance(key);
    running_.erase(key);
  };
  thinkers_.ask(Thinkers::Kind::study, running.owner, running.interest, {limits::study_slice, work, done});
}

}  // namespace pitstone
