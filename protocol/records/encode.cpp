#include "protocol/encode_parts.hpp"
#include "protocol/records/record.hpp"

namespace pitstone {

static void write(JsonWriter& out, const RecordNote& note) {
  out.open('{');
  out.field("kind", note.kind);
  out.field("message", note.message);
  out.field("line", note.line);
  out.field("moves", note.moves);
  write_pair(out, "score", note.score);
  out.field("text", note.text);
  out.close('}');
}

static void write(JsonWriter& out, const RecordTags& tags) {
  out.open('{');
  out.field("event", tags.event);
  out.field("site", tags.site);
  out.field("date", tags.date);
  out.field("round", tags.round);
  out.field("south", tags.names.south);
  out.field("north", tags.names.north);
  out.close('}');
}

static void write(JsonWriter& out, const GameRecord& record) {
  out.open('{');
  out.field("game", record.game);
  out.field("tags", record.tags);
  out.field("moves", record.moves.size());
  out.field("result", record.result);
  out.field("lines", std::vector{record.first_line, record.last_line});
  out.close('}');
}

static void write_ending(JsonWriter& out, const GameRecord& record, const Play& play) {
  out.field("game", record.game);
  out.field("legal", play.legal_moves());
  out.field("result", record.result);
  out.field("reason", record.reason);
  out.field("notes", record.notes);
}

std::string encode(const std::vector<GameRecord>& records, std::size_t shown) {
  const GameRecord& record = records.at(shown);
  const auto play = record.game->start_from(record.start);
  std::vector<message::PlayedMove> history;
  std::vector<std::optional<std::string>> positions;
  const auto keep_position = [&] {
    positions.push_back(play->turn() ? std::optional(position_text(play->position())) : std::nullopt);
  };
  keep_position();
  for (const std::string& move : record.moves) {
    history.push_back(message::play_again(*play, move));
    keep_position();
  }

  JsonWriter out = begin_message("record");
  out.field("games", records);
  out.field("index", shown);
  out.field("board", record.game->board());
  out.field("start", record.start);
  out.field("history", history);
  out.field("positions", positions);
  write_steps(out, "sweep", record.reason == "stopped" ? play->stop() : std::vector<Step>());
  out.field("position", play->position());
  write_ending(out, record, *play);
  return end_message(out);
}

std::string encode(const BadRecord& error) {
  JsonWriter out = begin_message("error");
  out.field("code", ErrorCode::bad_record);
  out.field("message", error.what());
  out.field("reason", error.reason);
  out.field("line", error.line);
  out.field("move", error.move);
  return end_message(out);
}

std::string encode_replay(const GameRecord& record) {
  const auto play = record.game->start_from(record.start);
  std::vector<Position> after;
  for (const std::string& move : record.moves) {
    play->sow(move);
    after.push_back(play->position());
  }
  if (record.reason == "stopped") play->stop();

  JsonWriter out;
  out.open('{');
  write_ending(out, record, *play);
  out.field("after", after);
  return end_message(out);
}

}  // namespace pitstone
