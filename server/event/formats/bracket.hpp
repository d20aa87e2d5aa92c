// A knockout's bracket. Each round is a column of lines, and each line holds a guest's number, or 0 for nobody. Lines
// 2n and 2n + 1 play match n, whose winner takes line n of the next round.
#pragma once

#include "protocol/events/messages.hpp"
#include "server/event/event.hpp"

namespace pitstone {

using Lines = std::vector<GuestNumber>;

// Returns the first round's lines. The pairs in `by_hand` stay together. `others` are ordered strongest first, and get
// the byes in that order. Seeds are placed to meet as late as possible.
Lines opening_lines(const std::vector<PerSeat<GuestNumber>>& by_hand, const std::vector<GuestNumber>& others,
                    const std::vector<GuestNumber>& seeds);

// Returns the guest on the other line of this guest's match, or 0 if that line is empty. Empty if this guest has no
// line.
std::optional<GuestNumber> opposite(const Lines& lines, GuestNumber guest);

// Rearranges the lines so that the two guests meet. `another` swaps lines with the opponent of `one`. A guest who has
// no line takes the line opposite the guest who has.
void bring_together(Lines& lines, GuestNumber one, std::optional<GuestNumber> another);

// Returns the meeting that decides the guest's match in that round, or null. After a draw, that is the replay.
const Meeting* deciding_meeting(const Event& event, const Guest& guest, int round);

// The matches of a round that has begun, without names.
std::vector<message::Match> matches_in(const Event& event, int round);

// Returns the next round's lines: the winners so far, rearranged for any pairs that the host has made between rounds.
Lines next_lines(const Event& event);

int final_round(const Event& event);
// The winner of the final, or the last guest left in the room with nobody to play.
std::optional<GuestNumber> champion_of(const Event& event);

// Every round, to the final, without names.
message::Bracket whole_bracket(const Event& event);

}  // namespace pitstone
