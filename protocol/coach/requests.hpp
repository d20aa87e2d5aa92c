// What a client may ask of the coach, as plain values that have passed decode(). docs/reference/coach.md has them.
#pragma once

#include <variant>
#include <vector>

#include "protocol/types.hpp"

namespace pitstone::request {

struct TableSubject {
  TableCode table;
  std::optional<int> ply;
};
struct LineSubject {
  const Game* game{};
  std::optional<std::string> position;  // In its canonical text.
  std::vector<std::string> moves;       // Not yet checked.
};
using Subject = std::variant<TableSubject, LineSubject>;

struct Analyse {
  Subject subject;
  bool brief{};
};
struct Review {
  Subject subject;
};
struct Puzzle {
  const Game* game{};
  std::optional<int> grade;
  std::optional<int> number;
  std::optional<int> day;
};
struct StopStudy {
  std::int64_t study{};
};

using CoachRequest = std::variant<Analyse, Review, Puzzle, StopStudy>;

}  // namespace pitstone::request
