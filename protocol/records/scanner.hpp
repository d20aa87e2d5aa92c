// Divides a record's text into games, each with its tags and words. It knows no rules.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/records/notation.hpp"

namespace pitstone {

struct WrittenGame {
  struct Tag {
    std::string value;
    int line{};
  };

  // By folded name. A position or a result among the moves counts as its tag.
  std::map<std::string, Tag, std::less<>> tags;
  std::vector<Word> words;         // Moves, their numbers, and strays that stand where moves should.
  std::vector<int> skipped_lines;  // The first few.
  int first_line{};
  int last_line{};

  // Null if it is missing, empty or "?".
  [[nodiscard]] const Tag* tag(std::string_view name) const;
};

// Throws BadRecord.
std::vector<WrittenGame> scan_records(std::string_view text);

}  // namespace pitstone
