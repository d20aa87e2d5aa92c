// Turns a fact into the JSON that a journal stores, and back, for both tables and events. Only the two codecs include
// it, because it is slow to compile.
//
// Each codec describes its facts as protocol/json/describe.hpp explains, but spells out every key, so that renaming a
// member cannot change the stored format. A fact's tag comes first, under "is": SQL in the stores looks for it there.
#pragma once

#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "server/table/table.hpp"

namespace pitstone {

// Both kinds of journal hold these two.
JSON_OBJECT(Ruling, ("kind", self.kind), ("seat", self.seat), ("ms", self.time), ("ply", self.ply))

namespace fact {
JSON_TAGGED(Merged, "merged", ("from", self.from), ("player", self.player))
}  // namespace fact

template <class AnyFact>
std::string fact_to_json(const AnyFact& fact) {
  JsonWriter out;
  out.tag_key = "is";
  out.value(fact);
  return out.take();
}

// Throws BrokenJournal. `largest_count` is as in FieldReader.
template <class AnyFact>
AnyFact fact_from_json(std::string_view text, int largest_count) {
  const auto object = nlohmann::json::parse(text, nullptr, false);
  if (!object.is_object()) throw BrokenJournal("an entry is not a JSON object");
  try {
    AnyFact fact;
    FieldReader(JsonFields(object), largest_count).one_of("is", fact, "names no known kind of entry");
    return fact;
  } catch (const BadField& error) {
    throw BrokenJournal(std::string("an entry is malformed: ") + error.what());
  }
}

}  // namespace pitstone
