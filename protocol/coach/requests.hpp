// What a client may ask of the coach. docs/reference/coach.md explains each request.
#pragma once

#include "protocol/field_readers.hpp"

namespace pitstone {

// The hardest grade of puzzle.
inline constexpr int top_grade = 3;

namespace request {

struct TableSubject {
  TableCode table;
  std::optional<int> ply;
};
JSON_OBJECT(TableSubject, ("table", self.table, as::code), ply)

struct LineSubject {
  const Game* game{};
  std::optional<std::string> position;  // In its canonical text.
  std::vector<std::string> moves;       // Not yet checked against the rules.
};
JSON_OBJECT(LineSubject, ("game", self.game, as::game), ("position", self.position, as::StartingPosition{self.game}),
            ("moves", self.moves, defaulted, as::move_list))

// What the coach is to study: a table's game, or a line of moves that the client sends.
using Subject = std::variant<TableSubject, LineSubject>;
void describe(FieldsOf<Subject> /*type*/, auto& self, auto& field) {
  if (field.has("table")) return field(flattened, self.template emplace<TableSubject>());
  field(flattened, self.template emplace<LineSubject>());
}

struct Analyse {
  Subject subject;
  bool brief{};
};
JSON_TAGGED(Analyse, "analyse", (flattened, self.subject), ("brief", self.brief, defaulted))

struct Review {
  Subject subject;
};
JSON_TAGGED(Review, "review", (flattened, self.subject))

struct Puzzle {
  const Game* game{};
  std::optional<int> grade;
  std::optional<int> number;
  std::optional<int> day;
};
JSON_TAGGED(Puzzle, "puzzle", ("game", self.game, as::game), ("grade", self.grade, as::between(1, top_grade)),
            ("number", self.number, as::between(0, limits::puzzle_number)),
            ("day", self.day, as::between(0, limits::puzzle_number)))

struct StopStudy {
  std::int64_t study{};
};
JSON_TAGGED(StopStudy, "stop_study", study)

using CoachRequest = std::variant<Analyse, Review, Puzzle, StopStudy>;

}  // namespace request
}  // namespace pitstone
