#include "protocol/coach/encode.hpp"

#include "protocol/encode_parts.hpp"

namespace pitstone {

std::string stones_text(int value) {
  const int size = std::abs(value);
  std::string text = (value < 0 ? "-" : "") + std::to_string(size / one_stone) + '.' +
                     std::to_string(one_stone + size % one_stone).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

static void write_value(JsonWriter& out, int value, bool exact) {
  out.key("value");
  out.raw(stones_text(value));
  out.field("exact", exact);
}

static void write(JsonWriter& out, const ValuedMove& move) {
  out.open('{');
  out.field("move", move.move);
  write_value(out, move.value, move.exact);
  out.close('}');
}

std::string encode(const Analysis& analysis) {
  JsonWriter out;
  out.open('{');
  write_value(out, analysis.moves.at(0).value, analysis.exact);
  out.field("moves", analysis.moves);
  out.field("nodes", analysis.nodes);
  return end_message(out);
}

static void write(JsonWriter& out, const message::Reason& reason) {
  out.open('{');
  out.field("kind", reason.kind);
  out.field("stones", reason.stones);
  out.close('}');
}

static void write(JsonWriter& out, const message::Worth& worth) {
  out.open('{');
  write_value(out, worth.value, worth.exact);
  out.close('}');
}

static void write_fields(JsonWriter& out, const message::ExplainedMove& move) {
  out.field("move", move.move);
  out.field("start", move.start);
  out.field("reason", move.reason);
}

static void write(JsonWriter& out, const message::Option& option) {
  out.open('{');
  write_fields(out, option.move);
  write_value(out, option.worth.value, option.worth.exact);
  out.close('}');
}

static void write(JsonWriter& out, const message::ReviewedMove& move) {
  out.open('{');
  out.field("ply", move.ply);
  out.field("by", move.by);
  write_value(out, move.before.value, move.before.exact);
  out.key("cost");
  out.raw(stones_text(move.cost));
  out.key("best");
  out.open('{');
  write_fields(out, move.best);
  out.close('}');
  out.close('}');
}

static void write(JsonWriter& out, const message::PuzzleMove& step) {
  out.open('{');
  write_fields(out, step.move);
  out.field("by", step.by);
  out.close('}');
}

static JsonWriter begin_finding(const message::Analysis& analysis) {
  JsonWriter out = begin_message("analysis");
  out.field("ply", analysis.ply);
  out.field("turn", analysis.turn);
  write_value(out, analysis.worth.value, analysis.worth.exact);
  out.field("moves", analysis.moves);
  return out;
}

static JsonWriter begin_finding(const message::Review& review) {
  JsonWriter out = begin_message("review");
  out.field("length", review.length);
  out.field("plies", review.plies);
  out.field("last", review.last);
  out.field("turning_points", review.turning_points);
  return out;
}

static JsonWriter begin_finding(const message::Puzzle& puzzle) {
  JsonWriter out = begin_message("puzzle");
  out.field("game", puzzle.game);
  out.field("grade", puzzle.grade);
  out.field("number", puzzle.number);
  out.field("position", puzzle.position);
  out.field("goal", puzzle.goal);
  out.field("stones", puzzle.stones);
  out.field("line", puzzle.line);
  out.field("others", puzzle.others);
  return out;
}

std::string encode(const message::StudyFailed& failed) {
  JsonWriter out = begin_message("error");
  out.field("code", ErrorCode::unavailable);
  out.field("message", std::string_view("The server could not finish that study. Try again shortly."));
  out.field("study", failed.study);
  return end_message(out);
}

std::string encode(const message::StudyBegun& begun) {
  JsonWriter out = begin_message("study");
  out.field("study", begun.study);
  return end_message(out);
}

std::string encode(const message::StudyProgress& news) {
  JsonWriter out = std::visit([](const auto& finding) { return begin_finding(finding); }, news.finding);
  out.field("study", news.study);
  out.field("done", news.done);
  return end_message(out);
}

}  // namespace pitstone
