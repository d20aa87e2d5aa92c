// Starts another Oware engine as a child process, and exchanges UCI commands with it.
#include "tests/bench/uci_peer.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace pitstone::bench {

UciPeer::UciPeer(const std::string& command) {
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  if (pipe(input.data()) != 0 || pipe(output.data()) != 0) throw std::runtime_error("Cannot make pipes for the peer.");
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
  tell("uci");
  await("uciok");
}

UciPeer::~UciPeer() {
  tell("quit");
  std::fclose(to_);
  std::fclose(from_);
  waitpid(process_, nullptr, 0);
}

void UciPeer::new_game() {
  tell("ucinewgame");
  tell("isready");
  await("readyok");
}

std::string UciPeer::move_after(const std::string& moves, std::chrono::milliseconds time) {
  tell("position startpos moves " + moves);
  tell("go movetime " + std::to_string(time.count()));
  const std::string answer = await("bestmove ");
  return answer.substr(0, answer.find_first_of(" \r\n"));
}

void UciPeer::tell(const std::string& line) {
  std::fputs((line + '\n').c_str(), to_);
  std::fflush(to_);
}

std::string UciPeer::await(std::string_view start) {
  std::array<char, 4096> line{};
  while (std::fgets(line.data(), line.size(), from_) != nullptr) {
    if (std::string_view(line.data()).starts_with(start)) return line.data() + start.size();
  }
  throw std::runtime_error("The peer ended without answering.");
}

}  // namespace pitstone::bench
