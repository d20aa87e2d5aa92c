#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <stdexcept>

#include "protocol/encode.hpp"
#include "protocol/text.hpp"
#include "server/cli/commands.hpp"
#include "server/net/addresses.hpp"

namespace pitstone {
namespace {

const Game& game_named(const std::string& id) {
  if (const Game* game = find_game(lower_case(id))) return *game;
  throw std::invalid_argument("There is no game called \"" + clean_text(id) + "\". Choose from: " + game_ids() + ".");
}

std::vector<std::string> split_moves(const std::string& typed) {
  std::string text = clean_text(typed);
  std::ranges::replace(text, ',', ' ');
  std::istringstream words(text);
  std::vector<std::string> moves;
  for (std::string move; words >> move;) moves.push_back(move);
  return moves;
}

// As South sees it, with each store on its owner's right.
void draw(std::ostream& out, const Board& board, const Position& position) {
  for (int row = 0; row < board.rows; ++row) {
    std::vector<int> counts(board.columns);
    for (std::size_t pit = 0; pit < board.pits.size(); ++pit) {
      if (board.pits[pit].row == row) counts[board.pits[pit].column] = position.pits[pit];
    }
    out << std::setw(6) << (row == 0 ? "(" + std::to_string(position.stores.north) + ")" : "");
    for (const int count : counts) out << std::setw(3) << count;
    if (row + 1 == board.rows) out << "  (" << position.stores.south << ")";
    out << '\n';
  }
}

std::string in_words(const Sowing& sowing, bool again) {
  const auto total = [&](Step::Kind kind) {
    int stones = 0;
    for (const Step& step : sowing.steps) stones += step.kind == kind ? step.count : 0;
    return stones;
  };
  std::string words = "sows " + sowing.move;
  if (const int taken = total(Step::Kind::capture); taken > 0) words += ", captures " + std::to_string(taken);
  if (const int swept = total(Step::Kind::sweep); swept > 0) words += "; " + std::to_string(swept) + " swept home";
  return again ? words + ", extra turn" : words;
}

std::string closing_line(const Play& play) {
  if (const auto turn = play.turn()) {
    std::string line = title(*turn) + " to move:";
    for (const LegalMove& legal : play.legal_moves()) line += " " + legal.move;
    return line;
  }
  const Result result = play.outcome()->result;
  if (result == Result::draw) return "A draw.";
  return title(result == Result::south ? Seat::south : Seat::north) + " wins.";
}

}  // namespace

void replay(const ReplayOptions& options) {
  const Game& game = game_named(options.game);
  const auto play = options.position ? game.start_from(parse_position(*options.position)) : game.start();
  message::Replay record{.game = &game};
  std::ostringstream story;
  draw(story, game.board(), play->position());

  for (const std::string& move : split_moves(options.moves)) {
    const std::string number = std::to_string(record.after.size() + 1);
    const std::optional<Seat> mover = play->turn();
    const auto attempt = play->sow(move);
    if (const auto* illegal = std::get_if<IllegalMove>(&attempt)) {
      std::ostringstream sentence;
      sentence << "Move " << number << " (" << move << ") cannot be played" << (mover ? " by " + title(*mover) : "")
               << ". " << illegal->message;
      throw std::invalid_argument(sentence.str());
    }
    record.after.push_back(play->position());
    story << number << ". " << title(*mover) << ' ' << in_words(std::get<Sowing>(attempt), play->turn() == mover)
          << '\n';
    draw(story, game.board(), record.after.back());
  }

  record.legal = play->legal_moves();
  if (const auto outcome = play->outcome()) record.result = outcome->result;
  std::cout << (options.json ? encode(record) : story.str() + closing_line(*play)) << '\n';
}

void perft(const std::string& game, int depth) { std::cout << game_named(game).perft(depth) << '\n'; }

}  // namespace pitstone
