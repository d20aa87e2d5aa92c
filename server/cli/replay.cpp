// The replay command, which plays through a record or typed moves and prints each position.
#include <algorithm>
#include <iomanip>
#include <iostream>

#include "protocol/encode.hpp"
#include "protocol/records/messages.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/text_file.hpp"
#include "server/cli/typed_moves.hpp"

namespace pitstone {
namespace {

// Prints the board as South sees it, with each store on its owner's right.
void print_board(std::ostream& out, const Board& board, const Position& position) {
  const bool stores = board.stores != Stores::none;
  for (int row = 0; row < board.rows; ++row) {
    std::vector<std::string> counts(board.columns);
    for (std::size_t pit = 0; pit < board.pits.size(); ++pit) {
      if (board.pits[pit].row == row) counts[board.pits[pit].column] = std::to_string(position.pits[pit]);
    }
    for (const Mark& mark : position.marks) {
      if (mark.kind == Mark::Kind::tuzdyq && board.pits[mark.pit].row == row) counts[board.pits[mark.pit].column] = "X";
    }
    out << std::setw(6) << (row == 0 && stores ? "(" + std::to_string(position.stores.north) + ")" : "");
    for (const std::string& count : counts) out << std::setw(3) << count;
    if (row + 1 == board.rows && stores) out << "  (" << position.stores.south << ")";
    out << '\n';
  }
}

std::string heading(const GameRecord& record) {
  const auto name = [&](Seat seat) { return record.tags.names[seat].empty() ? title(seat) : record.tags.names[seat]; };
  return std::string(record.game->variant()) + ": " + name(Seat::south) + " and " + name(Seat::north) + ", from line " +
         std::to_string(record.first_line);
}

std::string describe_move(const message::PlayedMove& sowing) {
  const auto total = [&](Step::Kind kind) {
    int stones = 0;
    for (const Step& step : sowing.steps) stones += step.kind == kind ? step.count : 0;
    return stones;
  };
  std::string words = "sows " + sowing.move + (sowing.sheet.empty() ? "" : " [" + sowing.sheet + "]");
  if (const int taken = total(Step::Kind::capture); taken > 0) words += ", captures " + std::to_string(taken);
  if (const int swept = total(Step::Kind::sweep); swept > 0) words += "; " + std::to_string(swept) + " swept home";
  return sowing.again ? words + ", extra turn" : words;
}

std::string closing_line(const GameRecord& record, const Play& play) {
  if (!record.reason) {
    std::string line = title(play.turn().value()) + " to move:";
    for (const LegalMove& legal : play.legal_moves()) line += " " + legal.move;
    return line;
  }
  std::string why = " (" + *record.reason + ").";
  std::ranges::replace(why, '_', ' ');
  if (!record.result) return "No result" + why;
  if (record.result == Result::draw) return "A draw" + why;
  return title(record.result == Result::south ? Seat::south : Seat::north) + " wins" + why;
}

void print_game(std::ostream& out, const GameRecord& record) {
  const Board& board = record.game->board();
  const auto play = record.game->start_from(record.start);
  print_board(out, board, record.start);
  int number = 0;
  for (const std::string& move : record.moves) {
    const message::PlayedMove played = message::play_again(*play, move);
    out << ++number << ". " << title(played.by) << ' ' << describe_move(played) << '\n';
    print_board(out, board, play->position());
  }
  if (record.reason == "stopped") {
    play->stop();
    out << "Each takes their own row\n";
    print_board(out, board, play->position());
  }
  out << closing_line(record, *play) << '\n';
  for (const RecordNote& note : record.notes) out << "Note: " << note.message << '\n';
}

std::vector<GameRecord> records_in_file(const ReplayOptions& options) {
  const Game* assumed = options.typed.game ? &game_named(*options.typed.game) : nullptr;
  const auto text = read_text_file(*options.file, options.encoding, limits::record_bytes);
  if (!text) throw record_too_long();
  return read_records(*text, assumed);
}

}  // namespace

void replay(const ReplayOptions& options) {
  const auto records = options.file ? records_in_file(options) : std::vector{record_of(options.typed)};
  for (const GameRecord& record : records) {
    if (options.json) {
      std::cout << encode(message::replay_view(record)) << '\n';
      continue;
    }
    if (options.file) std::cout << (&record == records.data() ? "" : "\n") << heading(record) << '\n';
    print_game(std::cout, record);
  }
}

}  // namespace pitstone
