#include "protocol/coach/messages.hpp"
#include "protocol/decode_fields.hpp"

namespace pitstone {
namespace {

request::Subject read_subject(const JsonFields& fields) {
  if (fields.has("table")) {
    request::TableSubject subject{.table = normal_code(fields.text("table"))};
    if (fields.has("ply")) subject.ply = fields.count("ply");
    return subject;
  }
  request::LineSubject line{.game = read_game(fields)};
  if (fields.has("position")) line.position = read_start(fields, *line.game);
  if (fields.has("moves")) line.moves = split_list(fields.text("moves"));
  return line;
}

request::Puzzle read_puzzle(const JsonFields& fields) {
  request::Puzzle puzzle{.game = read_game(fields)};
  if (fields.has("grade")) puzzle.grade = static_cast<int>(fields.integer("grade", 1, top_grade));
  if (fields.has("number")) puzzle.number = fields.count("number", limits::puzzle_number);
  if (fields.has("day")) puzzle.day = fields.count("day", limits::puzzle_number);
  return puzzle;
}

}  // namespace

std::optional<request::CoachRequest> read_coach_request(std::string_view type, const JsonFields& fields) {
  using namespace request;
  if (type == "analyse") return Analyse{read_subject(fields), fields.has("brief") && fields.flag("brief")};
  if (type == "review") return Review{read_subject(fields)};
  if (type == "puzzle") return read_puzzle(fields);
  if (type == "stop_study") return StopStudy{fields.integer("study", 0, JsonFields::largest_integer)};
  return std::nullopt;
}

}  // namespace pitstone
