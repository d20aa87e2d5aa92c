// A program that uses every name in the engine's headers, and that must go on compiling and passing. Never edit it.
#include <pitstone/solver.hpp>

#include <iostream>
#include <stdexcept>
#include <type_traits>

namespace {

using namespace pitstone;

void expect(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

// Another program's own classes need no more than these.
struct OwnPlay final : Play {
  [[nodiscard]] std::unique_ptr<Play> clone() const override { return std::make_unique<OwnPlay>(); }
  [[nodiscard]] Position position() const override { return {}; }
  [[nodiscard]] std::optional<Seat> turn() const override { return {}; }
  [[nodiscard]] std::optional<Outcome> outcome() const override { return Outcome{Result::draw, "agreed"}; }
  [[nodiscard]] std::vector<LegalMove> legal_moves() const override { return {{"A", 1, 0}}; }
  std::variant<Sowing, IllegalMove> sow(std::string_view /*move*/) override { return IllegalMove{"no", "No."}; }
  [[nodiscard]] Analysis search(const SearchLimits& /*limits*/) const override { return {}; }
};
struct OwnGame final : Game {
  [[nodiscard]] std::string_view id() const override { return "own"; }
  [[nodiscard]] std::string_view variant() const override { return "Own"; }
  [[nodiscard]] const Board& board() const override { return games().front()->board(); }
  [[nodiscard]] std::unique_ptr<Play> start() const override { return std::make_unique<OwnPlay>(); }
  [[nodiscard]] std::unique_ptr<Play> start_from(const Position& /*position*/) const override { return start(); }
  [[nodiscard]] std::uint64_t perft(int /*depth*/) const override { return 1; }
};

void use_positions() {
  const std::string text = "4-4-4-4-4-4-4-4-4-4-4-4-0-1-N-h4-b7-c1.0";
  const Position position = parse_position(text);
  const std::vector<Mark> marks{{4, Mark::Kind::house}, {7, Mark::Kind::blocked}};
  expect(position == Position{std::vector(12, 4), {0, 1}, Seat::north, marks, PerSeat<int>{1, 0}}, "a position");
  expect(position_text(position) == text && count_stones(position) == 49, "its text");
  expect(position.stores[other(Seat::south)] == position.stores.north && position.stores.south == 0, "its stores");
  expect(position.pits.size() == 12 && position.turn && position.captures && position.marks[0].pit == 4 &&
             position.marks[0].kind == Mark::Kind::house,
         "its fields");
  expect(higher(2, 1) == Result::south && win_for(Seat::north) == Result::north, "results");
}

void use_games() {
  for (const char* id :
       {"kalah", "kalah-standard", "oware", "ouril", "bao-kujifunza", "bao-kiswahili", "tsoro-fuva", "tsoro-baia"}) {
    expect(find_game(id)->id() == id && !find_game(id)->variant().empty(), id);
  }
  const Game& kalah = *games().front();
  const Board& board = kalah.board();
  expect(board.rows == 2 && board.columns == 6 && board.majority == 25 && board.keeps_score() && !board.choices &&
             !board.may_stop && board.stores == Stores::score,
         "a board");
  const Pit& pit = board.pits.at(0);
  expect(pit.name == "A" && pit.owner == Seat::south && pit.row == 1 && pit.column == 0 && !pit.square, "a pit");
  for (const Stores other_kind : {Stores::captures, Stores::reserves, Stores::none})
    expect(board.stores != other_kind, "stores");
  expect(kalah.perft(6) == 23169 && find_game("chess") == nullptr, "the registry");
  expect(OwnGame().start()->stop().empty(), "another program's game");
}

void use_plays() {
  const auto play = find_game("kalah")->start()->clone();
  const LegalMove legal = play->legal_moves().at(2);
  expect(legal.move == "C" && legal.start == 2 && legal.landing == 12, "a legal move");
  const auto refusal = std::get<IllegalMove>(play->sow("a"));
  expect(refusal.reason == "not_your_pit" && !refusal.message.empty(), "a refusal");
  const auto sowing = std::get<Sowing>(play->sow("C"));
  expect(sowing.move == "C" && sowing.remarks.empty() && play->turn() == Seat::south, "a sowing");
  expect(sowing.steps.at(0) == Step{Step::Kind::lift, 2, Step::hand, 4}, "a lift");
  const Step drop = sowing.steps.at(1);
  expect(drop.kind == Step::Kind::drop && drop.from == Step::hand && drop.to == 3 && drop.count == 1, "a drop");
  for (const auto kind : {Step::Kind::capture, Step::Kind::sweep, Step::Kind::place})
    expect(drop.kind != kind, "steps");

  const auto oware = find_game("oware")->start();
  oware->stop();
  const Outcome outcome = oware->outcome().value_or(Outcome{});
  expect(outcome.result == Result::draw && outcome.reason == "stopped" && !oware->position().turn, "stopping");

  const auto preview = std::get<Preview>(find_game("bao-kiswahili")->start()->preview("A6"));
  const Choice& choice = preview.choices.at(0);
  expect(preview.move == "A6" && preview.steps.empty() && preview.left == 1, "a preview");
  expect(choice.kind == Choice::Kind::direction && choice.pit == 4 && choice.move == "A6L" && choice.landing == 2,
         "a choice");
  for (const auto kind : {Choice::Kind::kichwa, Choice::Kind::stop, Choice::Kind::safari, Choice::Kind::take}) {
    expect(choice.kind != kind, "choices");
  }
}

void use_analysis() {
  const Game& kalah = *find_game("kalah");
  const auto never = [] { return false; };
  const Analysis estimate = kalah.start()->search(
      {.depth = 2, .nodes = 10'000, .stop = never, .seed = 1, .best_only = false, .endgames = false});
  expect(estimate.moves.size() == 6 && !estimate.exact && estimate.depth == 2 && estimate.nodes > 0, "a search");
  expect(estimate.moves[0].value < surely_won && surely_won < won, "its values");

  const std::unique_ptr<Solver> solver =
      solver_for(kalah, {.memory = SolverSettings::least_memory,
                         .many_positions = false,
                         .book = true,
                         .threads = 1,
                         .source = std::pmr::new_delete_resource(),
                         .on_progress = [](std::string_view, std::size_t, std::size_t) {}});
  const auto play = kalah.start_from(parse_position("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"));
  const ValuedMove best =
      solver->solve(*play, {.stop = never, .best_only = true, .seed = 1, .estimate_nodes = 10}).moves.at(0);
  expect(solver->covers(*play) && best.move == "C" && best.value == 10 * one_stone && best.exact, "a proof");
  static_assert(std::is_same_v<decltype(solver->make_book(0)), std::string>);  // It would take minutes.
  expect(solver_for(*find_game("oware"), {}) == nullptr, "solvers");
}

}  // namespace

int main() {
  try {
    use_positions();
    use_games();
    use_plays();
    use_analysis();
  } catch (const std::exception& error) {
    std::cerr << "This no longer holds: " << error.what() << '\n';
    return 1;
  }
  return 0;
}
