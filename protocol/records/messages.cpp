#include "protocol/records/messages.hpp"

namespace pitstone::message {

// Adds the preview of a begun move, if it is legal, and of each choice that leads to another. Takes are not followed,
// because one move can make them in thousands of ways.
static void add_previews(const Play& play, const std::string& begun, std::vector<RecordPreview>& previews) {
  const auto attempt = play.preview(begun);
  const auto* preview = std::get_if<Preview>(&attempt);
  if (preview == nullptr) return;
  previews.push_back({begun, *preview});
  for (const Choice& choice : preview->choices) {
    if (!choice.landing && choice.kind != Choice::Kind::take) add_previews(play, choice.move, previews);
  }
}

Record record_view(const std::vector<GameRecord>& records, std::size_t index) {
  const GameRecord& record = records.at(index);
  const auto play = record.game->start_from(record.start);
  Record view{.games = records, .index = index, .ending = {record}};
  const auto keep_position = [&] {
    view.positions.push_back(play->turn() ? std::optional(position_text(play->position())) : std::nullopt);
  };
  keep_position();
  for (const std::string& move : record.moves) {
    view.history.push_back(play_again(*play, move));
    keep_position();
  }
  if (record.reason == "stopped") view.sweep = play->stop();
  view.position = play->position();
  view.ending.legal = play->legal_moves();
  for (const Pit& pit : record.game->board().pits) add_previews(*play, pit.name, view.previews);
  return view;
}

Replay replay_view(const GameRecord& record) {
  const auto play = record.game->start_from(record.start);
  std::vector<Position> after;
  for (const std::string& move : record.moves) {
    play->sow(move);
    after.push_back(play->position());
  }
  if (record.reason == "stopped") play->stop();
  return {{record, play->legal_moves()}, std::move(after)};
}

}  // namespace pitstone::message
