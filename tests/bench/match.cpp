// Plays the top level against another engine at equal time, with our rules as referee.
// See docs/development/performance.md.
#include <pitstone/game.hpp>

#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <map>
#include <random>
#include <set>

#include "games/oware/endgames.hpp"
#include "tests/bench/peers.hpp"

namespace pitstone::bench {
namespace {

using Clock = std::chrono::steady_clock;
using Time = std::chrono::duration<double, std::milli>;

constexpr const char* match_usage = R"(Usage: pitstone_match oware|togyzqumalaq OPENINGS MILLISECONDS_A_MOVE
Plays each opening from both seats against the engine that the command in PITSTONE_PEER starts.
Without one, it plays our own search held to two turns, and does not build Oware's endgame table first.
)";

// Plays four random moves, to a position that no other opening reaches.
std::vector<std::string> draw_openings(const Game& game, std::size_t count, std::uint64_t seed) {
  std::mt19937_64 chance(seed);
  std::set<std::string> reached;
  std::vector<std::string> openings;
  while (openings.size() < count) {
    const auto play = game.start();
    std::string moves;
    for (int ply = 0; ply < 4; ++ply) {
      const std::vector<LegalMove> legal = play->legal_moves();
      moves += std::get<Sowing>(play->sow(legal[chance() % legal.size()].move)).move;
    }
    if (reached.insert(position_text(play->position())).second) openings.push_back(moves);
  }
  return openings;
}

struct Effort {
  int moves = 0;
  Time time{};

  [[nodiscard]] double mean() const { return time.count() / moves; }
};

class Contest {
 public:
  Contest(const Game& game, Peer* peer, std::chrono::milliseconds time) : game_(game), peer_(peer), time_(time) {}

  // Returns a line that describes the game.
  std::string play_game(std::string moves, Seat ours) {
    if (peer_ != nullptr) peer_->new_game();
    const auto play = game_.start();
    for (const char move : moves) play->sow(std::string(1, move));
    while (const auto mover = play->turn()) {
      const auto start = Clock::now();
      const std::string move = mover == ours ? our_move(*play, start + our_time()) : their_move(*play, moves);
      Effort& effort = mover == ours ? ours_ : theirs_;
      effort = {effort.moves + 1, effort.time + (Clock::now() - start)};
      if (std::holds_alternative<IllegalMove>(play->sow(move))) {
        throw std::runtime_error(std::string("An illegal move, ").append(move).append(", after ").append(moves));
      }
      moves += move;
    }
    const Outcome outcome = play->outcome().value();
    const char* result = outcome.result == Result::draw ? "drawn" : (outcome.result == win_for(ours) ? "won" : "lost");
    ++results_[result];
    return std::string(result) + (ours == Seat::south ? " as South by " : " as North by ") + outcome.reason + ": " +
           moves;
  }

  void report() {
    const int games = results_["won"] + results_["drawn"] + results_["lost"];
    std::cout << "Score " << (100.0 * results_["won"] + 50.0 * results_["drawn"]) / games << "%: " << results_["won"]
              << " won, " << results_["drawn"] << " drawn, " << results_["lost"] << " lost\n"
              << "Mean time for a move: ours " << ours_.mean() << " ms, theirs " << theirs_.mean() << " ms\n"
              << "Our search: " << static_cast<double>(nodes_) / ours_.time.count() / 1000
              << " million nodes a second, mean depth " << static_cast<double>(depths_) / ours_.moves << '\n';
    if (moves_lent_ > 0) std::cout << "The peer gave no move " << moves_lent_ << " times, and ours moved for it\n";
  }

 private:
  [[nodiscard]] Analysis best_until(const Play& play, Clock::time_point end) const {
    return play.search({.stop = [end] { return Clock::now() >= end; },
                        .seed = static_cast<std::uint64_t>(ours_.moves),
                        .best_only = true,
                        .endgames = true});
  }

  // Peers take more or less time than they are given, so ours is given the mean that theirs has used.
  [[nodiscard]] Clock::duration our_time() const {
    if (peer_ == nullptr || theirs_.moves == 0) return time_;
    return std::chrono::duration_cast<Clock::duration>(theirs_.time / theirs_.moves);
  }

  std::string our_move(const Play& play, Clock::time_point end) {
    const Analysis analysis = best_until(play, end);
    nodes_ += analysis.nodes;
    depths_ += analysis.depth;
    return analysis.moves.front().move;
  }

  std::string their_move(const Play& play, const std::string& moves) {
    if (peer_ == nullptr) return play.search({.depth = 2}).moves.front().move;
    if (auto move = peer_->move_in(play, moves, time_)) return *move;
    // A peer whose rules end the game sooner than ours is not forfeited. Our search moves for it.
    ++moves_lent_;
    return best_until(play, Clock::now() + time_).moves.front().move;
  }

  const Game& game_;
  Peer* peer_;
  std::chrono::milliseconds time_;
  std::map<std::string, int> results_;
  Effort ours_;
  Effort theirs_;
  std::uint64_t nodes_ = 0;
  std::uint64_t depths_ = 0;
  int moves_lent_ = 0;
};

void play_match(const Game& game, int openings, std::chrono::milliseconds time) {
  std::cout << std::fixed << std::setprecision(1);
  std::unique_ptr<Peer> peer;
  if (const char* command = std::getenv("PITSTONE_PEER")) peer = start_peer(game, command);
  if (peer && game.id() == "oware") {
    const auto start = Clock::now();
    oware::endgames_of(false).build();
    std::cout << "Built the endgame table in " << Time(Clock::now() - start).count() << " ms\n";
    // Games that do not count, for a peer that compiles as it runs.
    Contest warm_up(game, peer.get(), time);
    for (const std::string& opening : draw_openings(game, 2, 0)) warm_up.play_game(opening, Seat::south);
  }
  Contest contest(game, peer.get(), time);
  for (const std::string& opening : draw_openings(game, openings, 1)) {
    for (const Seat ours : {Seat::south, Seat::north}) std::cout << contest.play_game(opening, ours) << std::endl;
  }
  contest.report();
}

}  // namespace
}  // namespace pitstone::bench

int main(int argc, char** argv) {
  try {
    constexpr int most_openings = 500;
    const std::vector<std::string> words(argv, argv + argc);
    const pitstone::Game* game = words.size() == 4 ? pitstone::find_game(words[1]) : nullptr;
    if (game == nullptr || game->board().choices) throw std::invalid_argument("Give a game and two numbers.");
    const int openings = std::stoi(words[2]);
    if (openings < 1 || openings > most_openings) throw std::invalid_argument("There are 1 to 500 openings.");
    pitstone::bench::play_match(*game, openings, std::chrono::milliseconds(std::stoi(words[3])));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n\n" << pitstone::bench::match_usage;
    return 2;
  }
}
