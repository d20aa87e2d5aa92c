// What a client may ask about game records.
#pragma once

#include "protocol/field_readers.hpp"

namespace pitstone::request {

struct WriteRecord {
  TableCode table;
};
JSON_TAGGED(WriteRecord, "write_record", ("table", self.table, as::code))

// A long text comes in several parts, and each but the last says that there is `more`.
struct ReadRecord {
  std::string text;
  int part{};
  bool more{};
  const Game* game{};  // The game to assume if the text names none. May be null.
  int index{};         // Which of the text's games to show.
};
JSON_TAGGED(ReadRecord, "read_record", text, ("part", self.part, defaulted), ("more", self.more, defaulted),
            ("game", self.game, defaulted, as::game), ("index", self.index, defaulted))

}  // namespace pitstone::request
