// Says how a move would go on, so that a page can offer its choices without knowing the rules.
#pragma once

#include "server/service/session.hpp"

namespace pitstone {

void preview_move(const Call& call, const request::PreviewMove& asked);

}  // namespace pitstone
