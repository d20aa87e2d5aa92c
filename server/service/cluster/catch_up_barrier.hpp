// Makes a request wait until this node has applied all that other nodes have stored. The client may have seen a change
// on another node, and our answer must not contradict it.
#pragma once

#include "server/service/sessions/request_context.hpp"

namespace pitstone {

class CatchUpBarrier {
 public:
  explicit CatchUpBarrier(Runtime& runtime) : runtime_(runtime) {}

  // cluster.hpp explains these two, as catch_up() and serve_when_current().
  void run(const std::function<void(bool caught_up)>& then);
  void serve_when_current(const RequestContext& context, const Request& request, const Cluster::Serve& serve);

 private:
  [[nodiscard]] bool is_needed_for(const RequestContext& context, const Request& request) const;
  void after_pending_reads(std::function<void()> then);

  Runtime& runtime_;
  std::size_t marker_jobs_ = 0;  // These jobs do nothing. They only mark a place in the store's queue.
};

}  // namespace pitstone
