#include "games/oware/evaluation.hpp"

namespace pitstone::oware {

const Network& network_of(bool ouril) {
  static constexpr Network for_oware{
#include "games/oware/weights/oware.inc"
  };
  static constexpr Network for_ouril{
#include "games/oware/weights/ouril.inc"
  };
  return ouril ? for_ouril : for_oware;
}

}  // namespace pitstone::oware
