#include "tests/bench/peers.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <stdexcept>

namespace pitstone::bench {
namespace {

// A child process that is spoken to in lines, and ends when told to quit.
class Process {
 public:
  explicit Process(const std::string& command) {
    std::signal(SIGPIPE, SIG_IGN);
    std::array<int, 2> input{};
    std::array<int, 2> output{};
    if (pipe(input.data()) != 0 || pipe(output.data()) != 0)
      throw std::runtime_error("Cannot make pipes for the peer.");
    process_ = fork();
    if (process_ < 0) throw std::runtime_error("Cannot start the peer.");
    if (process_ == 0) {
      dup2(input[0], STDIN_FILENO);
      dup2(output[1], STDOUT_FILENO);
      for (const int end : {input[0], input[1], output[0], output[1]}) close(end);
      execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
      _exit(1);
    }
    close(input[0]);
    close(output[1]);
    to_ = fdopen(input[1], "w");
    from_ = fdopen(output[0], "r");
  }

  ~Process() {
    tell("quit");
    std::fclose(to_);
    std::fclose(from_);
    waitpid(process_, nullptr, 0);
  }

  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void tell(const std::string& line) {
    std::fputs((line + '\n').c_str(), to_);
    std::fflush(to_);
  }

  // Reads up to the next line with this prefix, and gives the rest of that line.
  std::string await(std::string_view start) {
    std::array<char, 4096> line{};
    while (std::fgets(line.data(), line.size(), from_) != nullptr) {
      if (std::string_view(line.data()).starts_with(start)) return line.data() + start.size();
    }
    throw std::runtime_error("The peer ended without answering.");
  }

 private:
  pid_t process_ = 0;
  std::FILE* to_ = nullptr;
  std::FILE* from_ = nullptr;
};

class UciPeer final : public Peer {
 public:
  explicit UciPeer(const std::string& command) : process_(command) {
    process_.tell("uci");
    process_.await("uciok");
  }

  void new_game() override {
    process_.tell("ucinewgame");
    process_.tell("isready");
    process_.await("readyok");
  }

  std::optional<std::string> move_in(const Play& /*play*/, const std::string& moves,
                                     std::chrono::milliseconds time) override {
    process_.tell("position startpos moves " + moves);
    process_.tell("go movetime " + std::to_string(time.count()));
    const std::string answer = process_.await("bestmove ");
    return answer.substr(0, answer.find_first_of(" \r\n"));
  }

 private:
  Process process_;
};

class QumalaqPeer final : public Peer {
 public:
  QumalaqPeer(const Board& board, const std::string& command) : board_(board), process_(command) {
    process_.await("ready");
  }

  void new_game() override {
    process_.tell("newgame");
    process_.await("ready");
  }

  std::optional<std::string> move_in(const Play& play, const std::string& /*moves*/,
                                     std::chrono::milliseconds time) override {
    constexpr std::string_view best = "bestmove ";
    process_.tell("go time " + std::to_string(time.count()) + " pos " + text_of(play.position()));
    const std::string answer = process_.await("");
    if (answer.starts_with("terminal")) return std::nullopt;
    if (!answer.starts_with(best)) throw std::runtime_error("The peer answered: " + answer);
    return board_.pits.at(std::stoi(answer.substr(best.size())) + (play.turn() == Seat::south ? 0 : board_.columns))
        .name;
  }

 private:
  // Both rows, both stores, the pit that each has won or -1, and 0 if South is to move.
  [[nodiscard]] std::string text_of(const Position& position) const {
    using std::to_string;
    std::string text;
    for (int pit = 0; pit < 2 * board_.columns; ++pit) {
      text += to_string(position.pits[pit]) + ((pit + 1) % board_.columns == 0 ? '/' : ',');
    }
    PerSeat<int> tuzdyq{-1, -1};
    for (const Mark& mark : position.marks) tuzdyq[other(board_.pits[mark.pit].owner)] = mark.pit % board_.columns;
    for (const PerSeat<int> pair : {position.stores, tuzdyq})
      text += to_string(pair.south) + ',' + to_string(pair.north) + '/';
    return text + (position.turn == Seat::south ? '0' : '1');
  }

  const Board& board_;
  Process process_;
};

}  // namespace

std::unique_ptr<Peer> start_peer(const Game& game, const std::string& command) {
  if (game.id() == "oware") return std::make_unique<UciPeer>(command);
  if (game.id() == "togyzqumalaq") return std::make_unique<QumalaqPeer>(game.board(), command);
  throw std::invalid_argument("Only oware and togyzqumalaq have a peer.");
}

}  // namespace pitstone::bench
