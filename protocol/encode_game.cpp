// The writers for the engine's own values: boards, positions and moves.
#include "protocol/encode_parts.hpp"

namespace pitstone {

bool is_scored(std::string_view game_id) {
  const Game* game = find_game(game_id);
  return game != nullptr && game->board().keeps_score();
}

void write(JsonWriter& out, const Game* game) { out.value(game->id()); }

void write(JsonWriter& out, const LegalMove& legal) { out.value(legal.move); }

void write_pair(JsonWriter& out, std::string_view key, const std::optional<PerSeat<int>>& counts) {
  out.key(key);
  if (!counts) return out.raw("null");
  out.open('[');
  out.value(counts->south);
  out.value(counts->north);
  out.close(']');
}

static void write(JsonWriter& out, const Mark& mark) {
  out.open('{');
  out.field("pit", mark.pit);
  out.field("kind", mark.kind);
  out.close('}');
}

void write(JsonWriter& out, const Position& position) {
  out.open('{');
  out.field("pits", position.pits);
  write_pair(out, "stores", position.stores);
  out.field("turn", position.turn);
  if (!position.marks.empty()) out.field("marks", position.marks);
  if (position.captures) write_pair(out, "captures", position.captures);
  out.close('}');
}

static void write(JsonWriter& out, const Pit& pit) {
  out.open('{');
  out.field("name", pit.name);
  out.field("owner", pit.owner);
  out.field("row", pit.row);
  out.field("column", pit.column);
  if (pit.square) out.field("square", true);
  out.close('}');
}

void write(JsonWriter& out, const Board& board) {
  out.open('{');
  out.field("rows", board.rows);
  out.field("columns", board.columns);
  out.field("stores", board.stores);
  out.field("majority", board.majority);
  out.field("choices", board.choices);
  out.field("may_stop", board.may_stop);
  out.field("pits", board.pits);
  out.close('}');
}

// A run of drops travels as one step.
void write_steps(JsonWriter& out, std::string_view key, const std::vector<Step>& steps) {
  out.key(key);
  out.open('[');
  for (auto step = steps.begin(); step != steps.end();) {
    out.open('{');
    out.field("kind", step->kind);
    if (step->kind == Step::Kind::drop) {
      out.key("into");
      out.open('[');
      for (; step != steps.end() && step->kind == Step::Kind::drop; ++step) out.value(step->to);
      out.close(']');
    } else {
      out.field("from", step->from);
      if (step->to != Step::hand) out.field("to", step->to);
      out.field("count", step->count);
      ++step;
    }
    out.close('}');
  }
  out.close(']');
}

void write_fields(JsonWriter& out, const message::PlayedMove& played) {
  out.field("move", played.move);
  out.field("by", played.by);
  write_steps(out, "steps", played.steps);
  out.field("again", played.again);
  if (!played.marks.empty()) out.field("marks", played.marks);
  if (!played.remarks.empty()) out.field("remarks", played.remarks);
}

void write(JsonWriter& out, const message::PlayedMove& played) {
  out.open('{');
  write_fields(out, played);
  out.close('}');
}

}  // namespace pitstone
