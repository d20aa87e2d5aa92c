// The writers that messages about tables and about events have in common.
#pragma once

#include "protocol/json_writer.hpp"
#include "protocol/messages.hpp"

namespace pitstone {

JsonWriter begin_message(std::string_view type);
std::string end_message(JsonWriter& out);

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
