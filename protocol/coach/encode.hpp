#pragma once

#include <pitstone/analysis.hpp>

#include <string>

#include "protocol/coach/messages.hpp"

namespace pitstone {

// A value in stones, with no more decimals than it needs: "10", "-0.25".
std::string stones_text(int value);

// What `pitstone analyse --json` prints. It must have a move.
std::string encode(const Analysis& analysis);

std::string encode(const message::StudyFailed& failed);
std::string encode(const message::StudyBegun& begun);
std::string encode(const message::StudyProgress& news);

}  // namespace pitstone
