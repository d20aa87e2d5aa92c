// Fuzzes the parsers of what people type. The first line is read as a name, a code and a position, and the rest as
// moves.
#include <nlohmann/json.hpp>

#include "protocol/encode.hpp"
#include "protocol/people/messages.hpp"
#include "protocol/text.hpp"
#include "tests/fuzz/fuzzing.hpp"

FUZZ_TARGET(typed_text) {
  using namespace pitstone;
  using testing::insist;
  const auto lines = testing::lines_of(data, size);

  const std::string name = clean_name(lines[0]);
  insist(name.size() <= limits::name_bytes, "a name fits its limit");
  insist(clean_name(name) == name, "a kept name stays as it is");
  insist(nlohmann::json::parse(encode(message::Renamed{name}))["name"] == name, "a name arrives as it was kept");
  insist(normal_code(normal_code(lines[0])) == normal_code(lines[0]), "a code has one spelling");

  for (const Game* game : games()) {
    try {
      const auto play = game->start_from(parse_position(lines[0]));
      for (const std::string_view move : lines) play->sow(move);
      insist(play->legal_moves().empty() == play->outcome().has_value(), "a game goes on or has a result");
    } catch (const std::invalid_argument&) {
      continue;
    }
  }
  return 0;
}
