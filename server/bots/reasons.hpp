// Explains a move in any game, by something that a person could see on the board, such as a capture or a threat.
#pragma once

#include "protocol/coach/messages.hpp"

namespace pitstone {

// The move must be whole, and legal.
message::ExplainedMove explain(const Game& game, const Play& play, const std::string& move);

// A copy of the play, with that whole and legal move made.
std::unique_ptr<Play> after(const Play& play, std::string_view move);

// How many stones the sowing captured.
int captured_in(const Sowing& sowing);

// That seat's store, less the other's.
int lead_of(const Play& play, Seat seat);

}  // namespace pitstone
