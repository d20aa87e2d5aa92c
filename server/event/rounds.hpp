// The formats that have rounds. One starts in three steps, so that the slow one can run on another thread:
// begin_round(draft, draw_round(next_field(event))).
#pragma once

#include "protocol/messages.hpp"
#include "server/event/draft.hpp"
#include "server/event/draw.hpp"

namespace pitstone {

Entrant entrant_for(const Event& event, const Guest& guest);

std::optional<Refusal> unless_round_can_start(const Event& event);
Field next_field(const Event& event);
void begin_round(Draft& draft, const Draw& draw);

void give_bye(Draft& draft, GuestNumber guest);
// A knockout needs a winner, so a drawn meeting is played again with the seats swapped.
void replay_draws(Draft& draft);

// No round is in play, and there is none to come.
bool rounds_are_over(const Event& event);
// The play time at which the next round starts by itself.
std::optional<Millis> next_round_due(const Event& event);

}  // namespace pitstone
