// Implements push.hpp for a build that leaves notifications out, such as the downloads.
#include "server/push/push.hpp"

namespace pitstone {

// NOLINTBEGIN(performance-unnecessary-value-param): the real function keeps them.
std::unique_ptr<PushSender> make_push_sender(PushServices /*services*/, std::string /*contact*/,
                                             WorkerThread::PostBack /*post_back*/) {
  return nullptr;
}
// NOLINTEND(performance-unnecessary-value-param)

}  // namespace pitstone
