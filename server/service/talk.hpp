// Table talk, which is passed on and never stored.
#pragma once

#include "server/service/session.hpp"

namespace pitstone {

void pass_on_talk(const Call& call, const request::Talk& talk, const Surroundings& world);

}  // namespace pitstone
