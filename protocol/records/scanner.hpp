// Divides a record's text into games, each with its tags and words. It knows no game's rules.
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

  // The keys are folded() names. A position or a result among the moves is kept here as if it were a tag.
  std::map<std::string, Tag, std::less<>> tags;
  std::vector<Word> words;         // Moves, their numbers, and unknown words that stand where moves should.
  std::vector<int> skipped_lines;  // The first few lines that were taken for titles.
  int first_line{};
  int last_line{};

  // Null if the tag is missing, empty or "?".
  [[nodiscard]] const Tag* tag(std::string_view name) const;
};

// Throws BadRecord.
std::vector<WrittenGame> scan_records(std::string_view text);

}  // namespace pitstone
