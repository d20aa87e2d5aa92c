// The mixer: no rounds, and whoever is ready meets someone new as soon as there is someone.
#pragma once

#include "server/event/draft.hpp"

namespace pitstone {

// Ready, in no meeting, and looking at their phone.
std::vector<const Guest*> free_guests(const Event& event, const Attendance& attendance, Millis now);

// They have not met, and neither has turned the other down.
bool are_strangers(const Event& event, const Guest& one, const Guest& another);

void pair_free_guests(Draft& draft);

}  // namespace pitstone
