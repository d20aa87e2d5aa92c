// Readers for the fields that requests to tables, events and the coach have in common. For source files only.
#pragma once

#include <pitstone/game.hpp>

#include "protocol/json/fields.hpp"
#include "protocol/requests.hpp"
#include "protocol/text.hpp"

namespace pitstone {

inline const Game* read_game(const JsonFields& fields) {
  if (const Game* game = find_game(fields.text("game"))) return game;
  JsonFields::refuse("game", "must be one of: " + game_ids());
}

inline std::optional<TimeControl> read_clock(const JsonFields& fields) {
  if (!fields.has("clock")) return std::nullopt;
  const JsonFields clock = fields.object("clock");
  return TimeControl{clock.millis("initial_ms", limits::shortest_clock, limits::longest_clock),
                     clock.millis("increment_ms", Millis(0), limits::longest_increment)};
}

inline std::string read_start(const JsonFields& fields, const Game& game) {
  try {
    const Position position = game.start_from(parse_position(fields.text("position")))->position();
    if (!position.turn) JsonFields::refuse("position", "is one where the game is already over");
    const int most = count_stones(game.start()->position());
    if (count_stones(position) > most)
      JsonFields::refuse("position", "has more than " + std::to_string(most) + " stones");
    return position_text(position);
  } catch (const std::invalid_argument& error) {
    throw BadField(error.what());
  }
}

inline int read_level(const JsonFields& fields) {
  return fields.has("level") ? static_cast<int>(fields.integer("level", 1, top_level)) : usual_level;
}

// The name that a client gives a request, so that sending it again does nothing more. Empty if there is none.
inline std::string read_once(const JsonFields& fields) {
  return fields.has("once") ? clean_text(fields.text("once", limits::request_id_bytes)) : "";
}

// Cleaned, and refused if too long: cutting a sentence short could change its meaning.
inline std::string read_line(const JsonFields& fields, const char* key, std::size_t most_characters,
                             std::size_t most_bytes = std::string::npos) {
  std::string text = clean_text(fields.text(key, most_bytes));
  if (shortened(text, most_characters, text.size()) != text) {
    JsonFields::refuse(key, "may have at most " + std::to_string(most_characters) + " characters");
  }
  return text;
}

inline std::string unless_blank(const char* key, std::string text) {
  if (text.empty()) JsonFields::refuse(key, "is blank");
  return text;
}

// None if `type` is not of that kind.
std::optional<request::CoachRequest> read_coach_request(std::string_view type, const JsonFields& fields);
std::optional<request::DeviceRequest> read_device_request(std::string_view type, const JsonFields& fields);
std::optional<Request> read_event_request(std::string_view type, const JsonFields& fields);

}  // namespace pitstone
