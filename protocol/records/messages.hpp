// A record's game, replayed so that a client can show it without knowing the rules.
#pragma once

#include "protocol/records/record.hpp"

namespace pitstone::message {

// How a recorded game stands after its last move.
struct RecordEnding {
  const GameRecord& record;
  std::vector<LegalMove> legal;
};
JSON_OBJECT(RecordEnding, ("game", self.record.game), legal, ("result", self.record.result),
            ("reason", self.record.reason), ("notes", self.record.notes))

// How a move that is begun at the end of a recorded game can go on.
struct RecordPreview {
  std::string begun;
  Preview preview;
};
JSON_OBJECT(RecordPreview, begun, ("move", self.preview.move), ("steps", self.preview.steps),
            ("left", self.preview.left), ("choices", choices_of(self.preview, true)))

// The answer to `read_record`. It lists all the games in the text, and gives the one at `index` in full.
struct Record {
  const std::vector<GameRecord>& games;
  std::size_t index{};
  std::vector<PlayedMove> history;
  std::vector<std::optional<std::string>> positions;  // At the start and after each move. None once the game is over.
  std::vector<Step> sweep;
  Position position;
  RecordEnding ending;
  std::vector<RecordPreview> previews;
};
JSON_TAGGED(Record, "record", games, index, ("board", self.ending.record.game->board()),
            ("start", self.ending.record.start), history, positions, sweep, position, (flattened, self.ending),
            previews)

// What `pitstone replay --json` prints.
struct Replay {
  RecordEnding ending;
  std::vector<Position> after;  // After each move.
};
JSON_OBJECT(Replay, (flattened, self.ending), after)

// Both results refer to the records that they were made from.
Record record_view(const std::vector<GameRecord>& records, std::size_t index);
Replay replay_view(const GameRecord& record);

}  // namespace pitstone::message
