// A knockout's bracket. In each round it is a column of lines, each with a guest's number or 0 for nobody. Lines 2n and
// 2n + 1 are match n, and its winner takes line n of the next round.
#pragma once

#include "protocol/events/messages.hpp"
#include "server/event/event.hpp"

namespace pitstone {

using Lines = std::vector<GuestNumber>;

// The first round's. `by_hand` stay together. `others` come strongest first, and get the byes in that order. Seeds are
// kept apart for as long as they can be.
Lines opening_lines(const std::vector<PerSeat<GuestNumber>>& by_hand, const std::vector<GuestNumber>& others,
                    const std::vector<GuestNumber>& seeds);

// Whoever is on the other line of a guest's match, or 0. None for a guest who has no line.
std::optional<GuestNumber> opposite(const Lines& lines, GuestNumber guest);

// Moves the guests so that they meet: one changes lines with the other's opponent, or takes that line if they had none.
void bring_together(Lines& lines, GuestNumber one, std::optional<GuestNumber> another);

// The meeting that a guest's match in that round stands on, or null.
const Meeting* deciding_meeting(const Event& event, const Guest& guest, int round);

// The matches of a round that has begun, without names.
std::vector<message::Match> matches_in(const Event& event, int round);

// The next round's lines: the winners so far, and between rounds whatever the host has paired by hand.
Lines next_lines(const Event& event);

int final_round(const Event& event);
// The winner of the final, or the last guest left in the room with nobody to play.
std::optional<GuestNumber> champion_of(const Event& event);

// Every round, to the final, without names.
message::Bracket whole_bracket(const Event& event);

}  // namespace pitstone
