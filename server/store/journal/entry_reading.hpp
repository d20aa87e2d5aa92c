// What the journals of tables and of events share in reading an entry. For source files only.
#pragma once

#include "protocol/json/fields.hpp"
#include "server/table/table.hpp"

namespace pitstone {

// Gives what `read` makes of the entry's fields, or throws BrokenJournal.
template <class Read>
auto read_entry(std::string_view text, const Read& read) {
  const auto object = nlohmann::json::parse(text, nullptr, false);
  if (!object.is_object()) throw BrokenJournal("an entry is not a JSON object");
  try {
    return read(JsonFields(object));
  } catch (const BadField& error) {
    throw BrokenJournal(std::string("an entry is malformed: ") + error.what());
  }
}

}  // namespace pitstone
