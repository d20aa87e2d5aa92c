#include "games/oware_evaluation.hpp"

namespace pitstone::oware {

const Network& network_of(bool ouril) {
  static constexpr Network for_oware{
#include "games/oware_weights/oware.inc"
  };
  static constexpr Network for_ouril{
#include "games/oware_weights/ouril.inc"
  };
  return ouril ? for_ouril : for_oware;
}

}  // namespace pitstone::oware
