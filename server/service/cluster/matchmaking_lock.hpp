// Lets one node at a time do matchmaking. A node takes a ticket, and holds the lock once all the tickets that the store
// heard of before its own have been given up.
#pragma once

#include <utility>

#include "server/service/cluster/peer_nodes.hpp"
#include "server/service/runtime/crypto.hpp"
#include "server/service/runtime/runtime.hpp"

namespace pitstone {

class MatchmakingLock {
 public:
  MatchmakingLock(Runtime& runtime, PeerNodes& peers) : runtime_(runtime), peers_(peers) {}

  // Takes a ticket, unless this node has one, and returns whether it now holds the lock.
  bool try_lock() {
    if (ticket_.empty()) {
      ticket_ = fresh_secret(runtime_.random);
      peers_.add_here({group::matchmaking_tickets, ticket_});
      runtime_.commit_batcher.after_next_commit(
          [this] { earlier_tickets_ = peers_.members_elsewhere(group::matchmaking_tickets); });
    }
    const auto is_held = [&](const std::string& ticket) {
      return peers_.is_elsewhere({group::matchmaking_tickets, ticket});
    };
    // While the store is down we would never hear of a ticket being given up, so the request goes on to be refused.
    return earlier_tickets_ && (!runtime_.store_queue.healthy() || std::ranges::none_of(*earlier_tickets_, is_held));
  }

  void unlock() {
    peers_.remove_here({group::matchmaking_tickets, std::exchange(ticket_, {})});
    earlier_tickets_.reset();
  }

 private:
  Runtime& runtime_;
  PeerNodes& peers_;
  std::string ticket_;
  std::optional<std::set<std::string>> earlier_tickets_;  // It is empty until the store has heard of our ticket.
};

}  // namespace pitstone
