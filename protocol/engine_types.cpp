#include "protocol/engine_types.hpp"

#include "protocol/json/writer.hpp"

namespace pitstone {

void write_json(JsonWriter& out, const Game& game) { out.value(game.id()); }

void write_json(JsonWriter& out, const LegalMove& legal) { out.value(legal.move); }

void write_json(JsonWriter& out, const std::vector<Step>& steps) {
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

bool is_scored(std::string_view game_id) {
  const Game* game = find_game(game_id);
  return game != nullptr && game->board().keeps_score();
}

}  // namespace pitstone
