// A long game's moves, encoded as the start of a `table` message. Without it, each watcher who arrived would cost a
// replay of the whole game, and a copy of it in memory.
#pragma once

#include <memory>

#include "server/service/sessions/client_link.hpp"
#include "server/table/table.hpp"

namespace pitstone {

class EncodedHistory {
 public:
  // Encodes only the moves that have been made since the last call, unless one was taken back.
  void catch_up(const Table& table);

  // This is `{"history":[…]`. The rest of the message must follow it, with a comma in place of its opening brace.
  [[nodiscard]] const Frame& start_of_message() const { return text_; }
  // What the pits give up if the players stop the game here.
  [[nodiscard]] std::vector<Step> sweep() const { return play_->clone()->stop(); }

 private:
  Frame text_;
  std::unique_ptr<Play> play_;
  int ply_ = 0;
  int takebacks_ = 0;
};

}  // namespace pitstone
