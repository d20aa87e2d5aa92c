// What the coach says, as plain values for encode(). Values are in hundredths of a stone.
#pragma once

#include <variant>
#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

inline constexpr int top_grade = 3;

inline bool has_puzzles(const Game& game) { return game.board().keeps_score(); }

// In the order in which they are looked for.
enum class ReasonKind : std::uint8_t {
  only,
  wins,
  again,
  capture,
  defends,
  threatens,
  denies,
  prepares,
  safe,
  stores,
  quiet,
};
enum class Goal : std::uint8_t { win, capture };

template <>
inline constexpr std::array spellings<ReasonKind>{"only",   "wins",     "again", "capture", "defends", "threatens",
                                                  "denies", "prepares", "safe",  "stores",  "quiet"};
template <>
inline constexpr std::array spellings<Goal>{"win", "capture"};

namespace message {

struct Reason {
  ReasonKind kind{};
  int stones{};

  bool operator==(const Reason&) const = default;
};

struct Worth {
  int value{};
  bool exact{};

  bool operator==(const Worth&) const = default;
};

struct ExplainedMove {
  std::string move;
  int start{};
  Reason reason;

  bool operator==(const ExplainedMove&) const = default;
};

struct Option {
  ExplainedMove move;
  Worth worth;

  bool operator==(const Option&) const = default;
};

struct Analysis {
  int ply{};
  Seat turn{};
  Worth worth;
  std::vector<Option> moves;
};

struct ReviewedMove {
  int ply{};
  Seat by{};
  Worth before;  // For South. It is exact only if the cost is too.
  int cost{};
  ExplainedMove best;

  bool operator==(const ReviewedMove&) const = default;
};

struct Review {
  int length{};
  std::vector<ReviewedMove> plies;
  Worth last;
  std::vector<int> turning_points;
};

struct PuzzleMove {
  ExplainedMove move;
  Seat by{};
};

struct Puzzle {
  const Game* game{};
  int grade{};
  int number{};
  std::string position;
  Goal goal{};
  int stones{};
  std::vector<PuzzleMove> line;
  std::vector<Option> others;
};

struct StudyFailed {
  std::int64_t study{};
};

struct StudyBegun {
  std::int64_t study{};
};

using Finding = std::variant<Analysis, Review, Puzzle>;

struct StudyProgress {
  std::int64_t study{};
  bool done{};
  Finding finding;
};

}  // namespace message
}  // namespace pitstone
