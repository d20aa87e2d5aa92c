// Handles `preview_move`, which says what a move would do and what choices it leads to, without making it. A page uses
// this to offer those choices without knowing the rules.
#pragma once

#include "server/service/sessions/request_context.hpp"

namespace pitstone {

void preview_move(const RequestContext& context, const request::PreviewMove& asked);

}  // namespace pitstone
