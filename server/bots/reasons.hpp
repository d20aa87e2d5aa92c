// What a move does that a person could see for themselves, in any game.
#pragma once

#include "protocol/coach/messages.hpp"

namespace pitstone {

// The move must be whole, and legal.
message::ExplainedMove explain(const Game& game, const Play& play, const std::string& move);

// The play after such a move.
std::unique_ptr<Play> after(const Play& play, std::string_view move);

// That seat's store, less the other's.
int lead_of(const Play& play, Seat seat);

}  // namespace pitstone
