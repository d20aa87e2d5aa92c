// A table's judgement: what a command would add to the journal, or why it is refused. Pure functions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/requests.hpp"
#include "protocol/tables/messages.hpp"
#include "server/table/table.hpp"

namespace pitstone {

// The play time since which each seat's holder has been gone. None for someone present, or a free seat.
using AwaySince = PerSeat<std::optional<Millis>>;

struct CommandContext {
  PlayerId player;
  Moment now;
  AwaySince away_since;
  PerSeat<bool> forgotten;  // Whether the seat's holder has asked to be forgotten.
  std::string pass_hash;    // Of the pass shown, or of a fresh one in case the command issues it.
  TableCode fresh_code;     // In case the command starts a rematch.
};

// With neither entries nor a refusal, things are already as asked. A move that comes too late has both.
struct Decision {
  std::vector<Entry> entries;
  std::optional<Refusal> refusal;
  std::vector<Entry> rematch_entries;  // For `fresh_code`, to be stored in the same commit.
  bool repeated_sow = false;
};

std::vector<Entry> decide_creation(const request::Create& create, Seat seat, const PlayerId& player, Moment now);

// Callers first store what decide_deadline() gives, so no command outruns a fallen flag.
Decision decide(const Table& table, const request::Command& command, const CommandContext& context);

std::vector<Entry> decide_deadline(const Table& table, Moment now);

// Ends what would leave someone waiting for nobody: a forgotten person's invitation, a game that a stranger has left
// before both have moved, or an offer of a timed rematch whose sender has gone.
std::vector<Entry> decide_departure(const Table& table, PerSeat<bool> forgotten, const AwaySince& away_since,
                                    Moment now);

// The play times from which the player who stayed may claim the game, or invite the other back.
std::optional<Millis> claim_opens_at(const Table& table, const AwaySince& away_since);
std::optional<Millis> invitation_opens_at(const Table& table, const AwaySince& away_since);

}  // namespace pitstone
