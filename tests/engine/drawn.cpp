#include "tests/engine/drawn.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>

#include "protocol/types.hpp"

namespace pitstone::testing {
namespace {

std::vector<std::string> split_at_spaces(const std::string& text) {
  std::istringstream in(text);
  return {std::istream_iterator<std::string>(in), {}};
}

std::size_t cell_of(const Board& board, std::size_t pit) {
  return board.pits[pit].row * board.columns + board.pits[pit].column;
}

Position read_drawing(const Board& board, const std::string& drawing) {
  const std::vector<std::string> words = split_at_spaces(drawing);
  const std::size_t pits = board.pits.size();
  Position position{.stores = {std::stoi(words.at(pits)), std::stoi(words.at(pits + 1))},
                    .turn = words.at(pits + 2) == "S" ? Seat::south : Seat::north};
  for (std::size_t pit = 0; pit < pits; ++pit) {
    const std::string& word = words[cell_of(board, pit)];
    const bool marked = word[0] == '[' || word[0] == '<';
    position.pits.push_back(word == "." || word == "X" ? 0 : std::stoi(word.substr(marked ? 1 : 0)));
    if (word == "X") position.marks.push_back({static_cast<int>(pit), Mark::Kind::tuzdyq});
    if (marked)
      position.marks.push_back({static_cast<int>(pit), word[0] == '[' ? Mark::Kind::house : Mark::Kind::blocked});
  }
  return position;
}

// Few lines from such a position last long.
bool is_lopsided(const Position& position) {
  const auto middle = position.pits.begin() + std::ssize(position.pits) / 2;
  return std::abs(std::accumulate(position.pits.begin(), middle, 0) - std::accumulate(middle, position.pits.end(), 0)) >
         24;
}

std::string drawing_of(const Board& board, const Play& play) {
  const Position position = play.position();
  std::vector<std::string> cells(board.pits.size());
  for (std::size_t pit = 0; pit < cells.size(); ++pit) {
    cells[cell_of(board, pit)] = position.pits[pit] == 0 ? "." : std::to_string(position.pits[pit]);
  }
  for (const Mark& mark : position.marks) {
    std::string& cell = cells[cell_of(board, mark.pit)];
    if (mark.kind == Mark::Kind::tuzdyq) {
      cell.replace(0, cell == "." ? 1 : 0, "X");
    } else {
      cell.insert(0, mark.kind == Mark::Kind::house ? "[" : "<").append(mark.kind == Mark::Kind::house ? "]" : ">");
    }
  }
  std::ostringstream out;
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    out << (cell % board.columns == 0 ? '\n' : ' ') << cells[cell];
  out << "   " << position.stores.south << ' ' << position.stores.north << ' ';
  if (const auto outcome = play.outcome()) {
    out << spell(outcome->result) << ':' << outcome->reason;
  } else {
    out << (position.turn == Seat::south ? 'S' : 'N');
  }
  return out.str();
}

}  // namespace

Drawn::Drawn(std::string_view id, const std::string& drawing, std::optional<PerSeat<int>> captures)
    : game(*find_game(id)), play(game.start()) {
  if (drawing.empty()) return;
  Position position = read_drawing(game.board(), drawing);
  position.captures = captures;
  play = game.start_from(position);
}

::testing::AssertionResult Drawn::after(const std::string& moves, const std::string& expected) const {
  const auto copy = play->clone();
  for (const std::string& move : split_at_spaces(moves)) {
    const auto attempt = copy->sow(move);
    if (const auto* illegal = std::get_if<IllegalMove>(&attempt)) {
      return ::testing::AssertionFailure() << move << " is refused: " << illegal->reason;
    }
  }
  const std::string actual = drawing_of(game.board(), *copy);
  if (split_at_spaces(actual) == split_at_spaces(expected)) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "The board is:" << actual;
}

std::string Drawn::legal() const {
  std::set<std::string> moves;
  for (const LegalMove& move : play->legal_moves()) moves.insert(move.move);
  std::string text;
  for (const std::string& move : moves) text.append(text.empty() ? "" : " ").append(move);
  return text;
}

std::string Drawn::refusal(const std::string& move) const {
  const auto copy = play->clone();
  const auto attempt = copy->sow(move);
  if (std::holds_alternative<Sowing>(attempt)) return "";
  EXPECT_EQ(copy->position(), play->position()) << "A refused move changes nothing.";
  return std::get<IllegalMove>(attempt).reason;
}

Sowing Drawn::sowing(const std::string& move) const { return std::get<Sowing>(play->clone()->sow(move)); }

std::string Drawn::choices(const std::string& begun) const {
  const auto attempt = play->preview(begun);
  if (const auto* illegal = std::get_if<IllegalMove>(&attempt)) return illegal->reason;
  const auto& preview = std::get<Preview>(attempt);
  std::ostringstream out;
  for (const Choice& choice : preview.choices) {
    out << (out.tellp() > 0 ? ", " : "") << spell(choice.kind) << ' ' << game.board().pits[choice.pit].name << ' '
        << choice.move << (choice.landing ? "" : "…");
  }
  return preview.choices.empty() ? preview.move : out.str();
}

void Drawn::dawdle(int moves) {
  struct Fork {
    Position position;
    std::vector<LegalMove> untried;
    std::string taken;
  };
  std::vector<Fork> path{{play->position(), play->legal_moves()}};
  std::set<std::string> seen{position_text(play->position())};
  std::mt19937 chance(1);
  while (std::ssize(path) <= moves) {
    ASSERT_FALSE(path.empty()) << "There is no such line.";
    Fork& fork = path.back();
    if (fork.untried.empty()) {
      path.pop_back();
      continue;
    }
    std::swap(fork.untried[chance() % fork.untried.size()], fork.untried.back());
    fork.taken = fork.untried.back().move;
    fork.untried.pop_back();
    const auto next = game.start_from(fork.position);
    next->sow(fork.taken);
    const Position position = next->position();
    if (position.turn && position.stores == fork.position.stores && !is_lopsided(position) &&
        seen.insert(position_text(position)).second) {
      path.push_back({position, next->legal_moves()});
    }
  }
  path.pop_back();
  for (const Fork& fork : path) ASSERT_TRUE(std::holds_alternative<Sowing>(play->sow(fork.taken)));
}

std::string any_move(const Play& play, std::mt19937& chance) {
  const std::vector<LegalMove> legal = play.legal_moves();
  std::string move = legal.at(chance() % std::max<std::size_t>(legal.size(), 1)).move;
  while (true) {
    const auto preview = std::get<Preview>(play.preview(move));
    if (preview.choices.empty()) return preview.move;
    const Choice& choice = preview.choices[chance() % preview.choices.size()];
    if (choice.landing) return choice.move;
    move = choice.move;
  }
}

}  // namespace pitstone::testing
