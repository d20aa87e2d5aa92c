// How a guest's place goes to another phone: by the host's pass, by asking the host, or by taking it back.
#pragma once

#include "server/event/decide.hpp"

namespace pitstone {

Ruling unless_place_can_move(const Guest& guest);

Ruling decide_using_pass(Draft& draft, const Asker& asker);
Ruling decide_asking_for_place(Draft& draft, const request::AskForPlace& ask, const Asker& asker);
Ruling decide_answering(Draft& draft, const request::host::AnswerRequests& answer);
Ruling decide_reclaiming_place(Draft& draft, const Asker& asker);

}  // namespace pitstone
