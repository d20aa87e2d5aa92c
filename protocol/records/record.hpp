// Game records: Oware Game Notation, and the same tagged form for every other game.
// docs/reference/games.md describes them.
#pragma once

#include <pitstone/game.hpp>

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/tables/messages.hpp"

namespace pitstone {

// Each is empty if unknown.
struct RecordTags {
  std::string event;
  std::string site;
  std::string date;
  std::string round;
  PerSeat<std::string> names;

  bool operator==(const RecordTags&) const = default;
};

// Something that the reader of a record should be told, though it opened.
struct RecordNote {
  enum class Kind : std::uint8_t { swept, plays_on, other_result, skipped_line, case_ignored };

  Kind kind{};
  std::string message;
  std::optional<int> line;
  std::optional<int> moves;
  std::optional<PerSeat<int>> score;
  std::optional<std::string> text;
};

template <>
inline constexpr std::array spellings<RecordNote::Kind>{"swept", "plays_on", "other_result", "skipped_line",
                                                        "case_ignored"};

struct GameRecord {
  const Game* game{};
  RecordTags tags;
  Position start;
  std::vector<std::string> moves;  // Legal, and in their canonical spelling.
  std::optional<Result> result;
  std::optional<std::string> reason;  // As at a table, or "recorded".
  std::vector<RecordNote> notes;
  int first_line{};
  int last_line{};
};

// Its sentence names the line and the move, where there is one at fault.
struct BadRecord : std::runtime_error {
  BadRecord(const char* code, const std::string& problem, std::optional<int> at_line = {},
            std::optional<int> at_move = {});

  const char* reason;
  std::optional<int> line;
  std::optional<int> move;
};

BadRecord record_too_long();

// The text is UTF-8. A game that names no variant is read as `assumed`, or if that is null as Oware. Throws BadRecord.
std::vector<GameRecord> read_records(std::string_view text, const Game* assumed = nullptr);

std::string record_text(const GameRecord& record);
// `made` is the time since 1970 at which the table was.
message::File record_file(const message::Table& table, Millis made);

// The `record` message.
std::string encode(const std::vector<GameRecord>& records, std::size_t shown);
std::string encode(const BadRecord& error);
// What `pitstone replay --json` prints.
std::string encode_replay(const GameRecord& record);

}  // namespace pitstone
