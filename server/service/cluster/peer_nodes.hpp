// What this node knows of the others: which are alive, who is at which table or event on each, and so which leads a
// room. Nodes say this in notices that travel with their commits, so this also holds the notices that wait for our next
// one.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "server/service/runtime/environment.hpp"
#include "server/store/node_messages.hpp"

namespace pitstone {

// Presence is a set of groups and their members. Most groups are a room's code, with the people in it as members. These
// others use the same mechanism, and begin with a character that no code has.
namespace group {
inline constexpr char prefix = '*';
inline constexpr const char* open_tables = "*open";             // Its members are the codes of tables.
inline constexpr const char* listed_tables = "*listed";         // Its members are the codes of tables.
inline constexpr const char* matchmaking_tickets = "*seeking";  // See MatchmakingLock.
inline constexpr const char* pairing = "*pairing";  // Its members are the events whose next round is being paired.
}  // namespace group

class PeerNodes {
 public:
  using Membership = std::pair<std::string, std::string>;  // A group, and one of its members.

  explicit PeerNodes(const Environment& environment);

  // These are counted, so other nodes hear only of a person's first connection and of the end of their last.
  void add_here(const Membership& membership);
  void remove_here(const Membership& membership);
  // A node that is stopping calls this. Its people are expected to reconnect to another, so they should not seem away.
  void stop_reporting_departures() { reports_departures_ = false; }

  [[nodiscard]] std::size_t other_node_count() const { return other_nodes_.size(); }
  [[nodiscard]] bool is_elsewhere(const Membership& membership) const;
  [[nodiscard]] std::set<std::string> members_elsewhere(const std::string& group) const;
  // Whether some people may be unable to move because their node has gone silent, and are not yet on another node.
  [[nodiscard]] bool has_stranded_people() const;

  // Whether this node has the lowest id of those with someone in the room. There is no answer if no node has anyone
  // there. This only saves work: two nodes may both think that they lead, and the store then refuses one's commit.
  [[nodiscard]] std::optional<bool> leads(const std::string& code) const;
  // The same for a table. If nobody is at it, the leader of its event leads it.
  [[nodiscard]] std::optional<bool> leads_table(const TableCode& code, const std::optional<EventCode>& event) const;
  // Whether this node should load the table when something is due there. Tables that no node leads are shared out by
  // their codes.
  [[nodiscard]] bool looks_after(const TableCode& code, const std::optional<EventCode>& event) const {
    return leads_table(code, event).value_or(is_assigned(code));
  }

  void queue_notice(Notice::Kind kind, std::string_view about, std::initializer_list<std::string_view> details);
  [[nodiscard]] bool has_notices() const {
    return must_resend_ || !presence_notices_.empty() || !other_notices_.empty();
  }
  // Gives the notices for the next commit.
  std::string take_notices();
  // Applies the notices about nodes and presence, and passes each of the others to `on_other_notice`.
  void receive(std::string_view node_message, const std::function<void(const Notice&)>& on_other_notice);

  // Call this just after a commit of our own. Only then have we heard all that the others said before it.
  void expire_silent_nodes();
  // Call this when the others may have missed some of our notices.
  void resend_everything() { must_resend_ = true; }
  // Call this when we may have missed some of theirs. Each is asked to resend everything when it is next heard from.
  void mark_all_nodes_stale();

  // This is called when a membership begins on any other node, and when it has ended on all of them.
  std::function<void(const Membership& membership, bool present)> on_change;

 private:
  struct Node {
    std::set<Membership> memberships;
    std::int64_t generation = 0;  // A node counts how often it has resent everything.
    bool stale = false;
    Millis silent_for{};
  };

  [[nodiscard]] bool is_assigned(const TableCode& code) const;
  // Gives the node that a message comes from, or null if its presence notices must be ignored.
  Node* sender_of(const Notice& header);
  void update_stranded(Millis passed);
  void add(Node& node, const Membership& membership);
  void remove(Node& node, const Membership& membership);

  const Clock& clock_;
  std::string id_;
  std::int64_t generation_ = 0;
  std::map<Membership, int> here_;
  std::map<std::string, Node, std::less<>> other_nodes_;
  std::set<PlayerId> stranded_;  // These people were on nodes that have expired.
  Millis stranded_for_{};
  std::string presence_notices_;
  std::string other_notices_;
  Millis last_sent_at_{};
  Millis last_expiry_check_{};
  bool must_resend_ = true;
  bool reports_departures_ = true;
};

}  // namespace pitstone
