#include "server/service/tables/encoded_history.hpp"

#include "protocol/encode.hpp"
#include "protocol/tables/messages.hpp"

namespace pitstone {

void EncodedHistory::catch_up(const Table& table) {
  const bool continues = text_ && takebacks_ == table.takebacks && ply_ <= table.ply();
  if (continues && ply_ == table.ply()) return;
  // The members change only at the end, in case memory runs out on the way.
  std::unique_ptr<Play> play = continues ? play_->clone() : table.play_before(0);
  std::string text = continues ? text_->substr(0, text_->size() - 1) : R"({"history":[)";
  for (int ply = continues ? ply_ : 0; ply < table.ply(); ++ply) {
    if (ply > 0) text += ',';
    text += encode(message::play_again(*play, table.history[ply].move));
  }
  text += ']';
  text.shrink_to_fit();
  text_ = to_frame(std::move(text));
  play_ = std::move(play);
  ply_ = table.ply();
  takebacks_ = table.takebacks;
}

}  // namespace pitstone
