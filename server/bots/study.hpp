// A study is one piece of the coach's work: an analysis, a review or a puzzle. It advances one slice of time at a time,
// on any thread, and can report its findings after each slice.
#pragma once

#include "protocol/coach/messages.hpp"
#include "server/bots/solvers.hpp"

namespace pitstone {

class Study {
 public:
  struct Progress {
    std::optional<message::Finding> news;  // None if nothing has changed.
    bool done{};
  };

  virtual ~Study() = default;
  virtual Progress advance(Solvers& solvers, const Stop& stop) = 0;
  // Says, between two slices, how many studies are sharing each thread.
  virtual void set_crowd(int /*studies*/) {}
};

// A game to review. Its moves must be legal, and in their canonical spelling.
struct Line {
  const Game* game{};
  std::shared_ptr<const Play> start;
  std::vector<std::string> moves;
};

enum class Look : std::uint8_t {
  thorough,
  brief,       // One slice.
  value_only,  // One slice, and it reports no moves.
};

// The game must not be over.
std::unique_ptr<Study> analysis_of(const Game& game, std::shared_ptr<const Play> play, int ply, Look look);

std::unique_ptr<Study> review_of(Line line);

// For a game that has puzzles. The same arguments always give the same puzzle.
std::unique_ptr<Study> puzzle_for(const Game& game, int grade, int number);
// A study that just returns a puzzle which was found earlier.
std::unique_ptr<Study> already_found(message::Puzzle puzzle);
// The daily puzzle is easy at the start of the week and hard at its end. Days count from 1970.
int grade_of_day(int day);

}  // namespace pitstone
