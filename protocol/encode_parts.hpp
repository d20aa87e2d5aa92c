// The writers that messages about tables, events and records have in common.
#pragma once

#include "protocol/json/writer.hpp"
#include "protocol/tables/messages.hpp"

namespace pitstone {

JsonWriter begin_message(std::string_view type);
std::string end_message(JsonWriter& out);

void write(JsonWriter& out, const Game* game);
void write(JsonWriter& out, const Board& board);
void write(JsonWriter& out, const Position& position);
void write(JsonWriter& out, const LegalMove& legal);
void write(JsonWriter& out, const message::PlayedMove& played);
void write_fields(JsonWriter& out, const message::PlayedMove& played);
void write_steps(JsonWriter& out, std::string_view key, const std::vector<Step>& steps);
// As [south, north].
void write_pair(JsonWriter& out, std::string_view key, const std::optional<PerSeat<int>>& counts);
bool is_scored(std::string_view game_id);

void write(JsonWriter& out, const TimeControl& control);
void write_fields(JsonWriter& out, const message::Guest& guest);
void write(JsonWriter& out, const message::Guest& guest);

template <class T>
void write(JsonWriter& out, const PerSeat<T>& values) {
  out.open('{');
  out.field("south", values.south);
  out.field("north", values.north);
  out.close('}');
}

}  // namespace pitstone
