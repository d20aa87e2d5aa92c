// The rules of a table: which entries a command or a timeout adds to its journal, or why a command is refused. These
// functions are pure. The caller stores the entries, and then applies them with apply() from table.hpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/requests.hpp"
#include "protocol/tables/messages.hpp"
#include "server/table/table.hpp"

namespace pitstone {

// The play time at which each seat's holder disconnected. It is empty for a connected holder and for a free seat.
using AwaySince = PerSeat<std::optional<Millis>>;

// Everything besides the table that decide() needs to know. `player` is the person who sent the command.
struct CommandContext {
  PlayerId player;
  Moment now;
  AwaySince away_since;
  PerSeat<bool> forgotten;  // Whether the seat's holder has asked to be forgotten.
  // The hash of the pass in the command, or of a new pass in case the command issues one.
  std::string pass_hash;
  TableCode fresh_code;  // An unused code, in case the command starts a rematch.
};

// A decision with no entries and no refusal means that the table is already as the command asks. A move that arrives
// after its player's time has run out has both: an entry that ends the game, and a refusal.
struct Decision {
  std::vector<Entry> entries;
  std::optional<Refusal> refusal;
  std::vector<Entry> rematch_entries;  // The first entries of the rematch's table, to store in the same commit.
  // The command repeats a move that is already stored, so the caller only sends that move's answer again.
  bool repeated_sow = false;
};

// Returns the first entries of a new table, with its creator in `seat`.
std::vector<Entry> decide_creation(const request::Create& create, Seat seat, const PlayerId& player, Moment now);

// The caller must first store whatever decide_deadline() returns, so that no command is accepted after time has run
// out.
Decision decide(const Table& table, const request::Command& command, const CommandContext& context);

// The functions below are in decide_timeouts.cpp.

// Ends the game if the running clock has run out, or records the reminder of a game by days if that is due.
std::vector<Entry> decide_deadline(const Table& table, Moment now);

// Ends whatever would leave a player waiting for someone who will not come: a waiting table whose creator has been
// forgotten, a game that a stranger left before both players had moved, or an offer of a timed rematch whose sender has
// left.
std::vector<Entry> decide_departure(const Table& table, PerSeat<bool> forgotten, const AwaySince& away_since,
                                    Moment now);

// These return the play time from which the player who stayed may claim the game, or invite the other player back.
std::optional<Millis> claim_opens_at(const Table& table, const AwaySince& away_since);
std::optional<Millis> invitation_opens_at(const Table& table, const AwaySince& away_since);

}  // namespace pitstone
