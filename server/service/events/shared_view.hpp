// Lets many readers share one view of an event.
#pragma once

#include <memory>
#include <utility>

namespace pitstone {

// A view keeps its address for as long as it stays the same, so that those sent before can be compared with it cheaply.
template <class View>
void replace_if_different(std::shared_ptr<const View>& kept, View built) {
  if (!kept || *kept != built) kept = std::make_shared<const View>(std::move(built));
}

}  // namespace pitstone
