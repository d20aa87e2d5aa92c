#include "server/service/analysis/coach_study_factory.hpp"

#include <algorithm>

namespace pitstone {
namespace {

using StudyOrRefusal = std::variant<std::unique_ptr<Study>, Refusal>;

// The game that a request asks about.
struct StudySubject {
  Line line;
  std::shared_ptr<const Play> end;
  bool value_only{};  // The coach may say who is ahead, and nothing about moves.
};

// Anyone can open an event's wall, so a wall is told only what it shows the whole room: who is ahead.
bool is_asked_by_wall(const RequestContext& context, const TableRoom& room) {
  if (!room.event || !room.event->event().settings.wall_evaluation) return false;
  const EventFollower* follower = room.event->find_follower(*context.session);
  return follower != nullptr && follower->page == EventPage::wall && !room.table().seat_of(context.person->id());
}

std::variant<StudySubject, Refusal> subject_of(const RequestContext& context, const request::TableSubject& named) {
  const TableRoomPtr room = context.session->followed_table(named.table);
  if (!room) return not_subscribed();
  const Table& table = room->table();
  const bool help_forbidden = !table.ending && !table.has_help();
  if (help_forbidden && !is_asked_by_wall(context, *room)) return no_help_with_live_game();
  const int ply = named.ply.value_or(table.ply());
  if (ply > table.ply()) return Refusal{ErrorCode::bad_request, "\"ply\" is beyond the table's last move."};
  StudySubject subject{{table.game, table.play_before(0)}, table.play_before(ply), help_forbidden};
  for (int index = 0; index < ply; ++index) subject.line.moves.push_back(table.history[index].move);
  return subject;
}

std::variant<StudySubject, Refusal> subject_of(const RequestContext& /*context*/, const request::LineSubject& typed) {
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
  return StudySubject{std::move(line), std::move(play)};
}

// Whether the line ends in a position of a live game, or passes through a live game's current position within its last
// `plies` moves.
bool reaches_live_game(const LiveGameGuard::Tables& games, const Line& line, std::size_t plies) {
  if (games.empty()) return false;
  const auto play = line.start->clone();
  for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
    const bool near_end = line.moves.size() - ply <= plies;
    if (near_end && LiveGameGuard::has_position(games, play->position(), LiveGameGuard::Match::current_position))
      return true;
    play->sow(line.moves[ply]);
  }
  return LiveGameGuard::has_position(games, play->position(), LiveGameGuard::Match::past_or_next_too);
}

StudyOrRefusal make_analysis(const StudySubject& subject, bool brief, const LiveGameGuard::Tables& games) {
  if (!subject.end->turn()) return Refusal{ErrorCode::game_over, "The game is over, so there is no move to analyse."};
  if (!subject.value_only && reaches_live_game(games, subject.line, limits::plies_near_live))
    return no_help_with_live_game();
  const Look asked = brief ? Look::brief : Look::thorough;
  return analysis_of(*subject.line.game, subject.end, static_cast<int>(subject.line.moves.size()),
                     subject.value_only ? Look::value_only : asked);
}

StudyOrRefusal make_review(StudySubject subject, const LiveGameGuard::Tables& games) {
  if (subject.value_only || reaches_live_game(games, subject.line, subject.line.moves.size()))
    return no_help_with_live_game();
  return review_of(std::move(subject.line));
}

StudyOrRefusal make_puzzle(const request::Puzzle& asked, Millis wall, const RecentPuzzles& recent) {
  if (!has_puzzles(*asked.game)) return Refusal{ErrorCode::not_allowed, "This game has no puzzles.", "no_puzzles"};
  const int day = asked.day.value_or(static_cast<int>(std::chrono::duration_cast<std::chrono::days>(wall).count()));
  const int number = asked.number.value_or(day);
  const int grade = asked.grade.value_or(grade_of_day(number));
  const message::Puzzle* known = recent.find(asked.game, grade, number);
  return known != nullptr ? already_found(*known) : puzzle_for(*asked.game, grade, number);
}

std::tuple<const Game*, int, int> puzzle_key(const message::Puzzle& puzzle) {
  return {puzzle.game, puzzle.grade, puzzle.number};
}

}  // namespace

void RecentPuzzles::add(message::Puzzle puzzle) {
  std::erase_if(puzzles_, [&](const message::Puzzle& known) { return puzzle_key(known) == puzzle_key(puzzle); });
  puzzles_.push_front(std::move(puzzle));
  if (puzzles_.size() > limits::remembered_puzzles) puzzles_.pop_back();
}

const message::Puzzle* RecentPuzzles::find(const Game* game, int grade, int number) const {
  const auto found = std::ranges::find(puzzles_, std::tuple(game, grade, number), puzzle_key);
  return found == puzzles_.end() ? nullptr : &*found;
}

StudyOrRefusal make_study(const RequestContext& context, const request::CoachRequest& asked,
                          const LiveGameGuard::Tables& live_games, const RecentPuzzles& recent_puzzles) {
  if (const auto* puzzle = std::get_if<request::Puzzle>(&asked)) {
    return make_puzzle(*puzzle, context.session->runtime.clock.wall(), recent_puzzles);
  }
  const auto* analyse = std::get_if<request::Analyse>(&asked);
  auto subject = std::visit([&](const auto& named) { return subject_of(context, named); },
                            analyse != nullptr ? analyse->subject : std::get<request::Review>(asked).subject);
  if (auto* refusal = std::get_if<Refusal>(&subject)) return std::move(*refusal);
  if (analyse != nullptr) return make_analysis(std::get<StudySubject>(subject), analyse->brief, live_games);
  return make_review(std::move(std::get<StudySubject>(subject)), live_games);
}

}  // namespace pitstone
