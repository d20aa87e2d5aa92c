// The networks that estimate positions of Oware and Ouril.
#pragma once

#include "games/oware/rows.hpp"
#include "search/network.hpp"

namespace pitstone::oware {

const Network& network_of(bool ouril);

}  // namespace pitstone::oware
