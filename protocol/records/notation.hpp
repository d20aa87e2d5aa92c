// The vocabulary of game records: what kind of word each is, how moves and results are spelt, and the causes of
// endings.
#pragma once

#include <pitstone/game.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pitstone {

// The game that OGN was made for.
const Game& ogn_game();

enum class WordKind : std::uint8_t {
  number,
  figure,  // A number with no dot, which in printed Bao is a move with a forced kichwa.
  decoration,
  result,
  position,
  letters,  // One or more moves on two rows: "FfB".
  squares,  // PlayStrategy's start and end: "d1e2".
  pit,      // A move on four rows: "A7L", "7L", "A8xa3xb2".
  stray,
};

struct Word {
  WordKind kind{};
  std::string text;  // A move's is without its number, gain or marks of praise.
  int line{};

  [[nodiscard]] bool is_move() const { return kind >= WordKind::letters && kind <= WordKind::pit; }
};

Word read_word(std::string_view text, int line);

// The pit of a two-row board at one of PlayStrategy's squares.
int pit_at_square(std::string_view square);

// "1-0" and the like give only a result; "26-22" gives a score too.
struct StatedResult {
  Result result{};
  std::optional<PerSeat<int>> score;
};
std::optional<StatedResult> read_result(std::string_view text);
std::string score_text(PerSeat<int> score);

// Small letters and digits alone, for comparing names as people type them.
std::string folded(std::string_view name);

// Someone's text, short and harmless enough to go in a sentence.
std::string in_quotes(std::string_view text);

struct Termination {
  std::string_view reason;
  std::string_view tag;
};
inline constexpr std::array<Termination, 7> terminations{{{"resigned", "Resignation"},
                                                          {"timeout", "Time forfeit"},
                                                          {"abandoned", "Abandoned"},
                                                          {"agreed", "Draw agreed"},
                                                          {"stopped", "Stopped by agreement"},
                                                          {"aborted", "Called off"},
                                                          {"settled", "Adjudication"}}};

}  // namespace pitstone
