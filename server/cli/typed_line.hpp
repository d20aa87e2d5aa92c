// Reads the game, position and moves that a command was given. Each throws std::invalid_argument, which says why.
#pragma once

#include "protocol/records/record.hpp"
#include "server/cli/commands.hpp"

namespace pitstone {

const Game& game_named(const std::string& id);
GameRecord record_of(const TypedLine& line);

}  // namespace pitstone
