// Passes players' messages and anyone's reactions on to the others at a table. Talk is never stored.
#pragma once

#include "server/service/sessions/request_context.hpp"

namespace pitstone {

void relay_talk(const RequestContext& context, const request::Talk& talk);

}  // namespace pitstone
