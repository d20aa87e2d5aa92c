// Reads the game, position and moves that a command was given. Bad input throws std::invalid_argument.
#pragma once

#include "protocol/records/record.hpp"
#include "server/cli/commands.hpp"

namespace pitstone {

const Game& game_named(const std::string& id);
GameRecord record_of(const TypedMoves& typed);

}  // namespace pitstone
