#include "protocol/encode_analysis.hpp"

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

}  // namespace pitstone
