// Other people's engines, each run as a child process. They throw std::runtime_error if that goes away.
#pragma once

#include <pitstone/game.hpp>

#include <chrono>

namespace pitstone::bench {

class Peer {
 public:
  virtual ~Peer() = default;

  virtual void new_game() = 0;
  // `moves` is every move so far, a letter each. Gives nothing if the game is over by the peer's own rules.
  virtual std::optional<std::string> move_in(const Play& play, const std::string& moves,
                                             std::chrono::milliseconds time) = 0;
};

// `command` is for the shell. Oware's peer speaks UCI, and Togyzqumalaq's the `serve` protocol of 9Qumalaqv2.
std::unique_ptr<Peer> start_peer(const Game& game, const std::string& command);

}  // namespace pitstone::bench
