#include "server/service/cluster/peer_nodes.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "server/service/runtime/crypto.hpp"

namespace pitstone {
namespace {

std::int64_t generation_in(const Notice& notice) {
  std::int64_t generation = 0;
  std::from_chars(notice.details.data(), notice.details.data() + notice.details.size(), generation);
  return generation;
}

}  // namespace

PeerNodes::PeerNodes(const Environment& environment)
    : clock_(environment.clock), id_(fresh_secret(environment.random)) {}

void PeerNodes::add_here(const Membership& membership) {
  if (++here_[membership] == 1)
    add_notice(presence_notices_, Notice::Kind::arrived, membership.first, {membership.second});
}

void PeerNodes::remove_here(const Membership& membership) {
  // Even a node that is stopping gives these up, since other nodes wait for them.
  const bool blocks_others = membership.first == group::matchmaking_tickets || membership.first == group::pairing;
  if (!reports_departures_ && !blocks_others) return;
  const auto found = here_.find(membership);
  if (found == here_.end() || --found->second > 0) return;
  here_.erase(found);
  add_notice(presence_notices_, Notice::Kind::departed, membership.first, {membership.second});
}

bool PeerNodes::is_elsewhere(const Membership& membership) const {
  return std::ranges::any_of(other_nodes_,
                             [&](const auto& other) { return other.second.memberships.contains(membership); });
}

std::set<std::string> PeerNodes::members_elsewhere(const std::string& group) const {
  std::set<std::string> members;
  for (const auto& [id, node] : other_nodes_) {
    for (auto each = node.memberships.lower_bound({group, ""}); each != node.memberships.end() && each->first == group;
         ++each) {
      members.insert(each->second);
    }
  }
  return members;
}

bool PeerNodes::has_stranded_people() const {
  return !stranded_.empty() || std::ranges::any_of(other_nodes_, [](const auto& other) {
    return other.second.silent_for >= limits::longest_quiet && !other.second.memberships.empty();
  });
}

std::optional<bool> PeerNodes::leads(const std::string& code) const {
  const Membership first{code, ""};
  const auto own = here_.lower_bound(first);
  const bool someone_here = own != here_.end() && own->first.first == code;
  for (const auto& [id, node] : other_nodes_) {
    const auto theirs = node.memberships.lower_bound(first);
    if (theirs != node.memberships.end() && theirs->first == code) return someone_here && id_ < id;
  }
  return someone_here ? std::optional(true) : std::nullopt;
}

std::optional<bool> PeerNodes::leads_table(const TableCode& code, const std::optional<EventCode>& event) const {
  const std::optional<bool> answer = leads(code);
  return answer.has_value() || !event ? answer : leads(*event);
}

bool PeerNodes::is_assigned(const TableCode& code) const {
  const auto rank = static_cast<std::size_t>(std::distance(other_nodes_.begin(), other_nodes_.lower_bound(id_)));
  // This does not use std::hash, because two builds of the server may disagree on it.
  std::size_t sum = 0;
  for (const char letter : code) sum += static_cast<unsigned char>(letter);
  return sum % (other_nodes_.size() + 1) == rank;
}

void PeerNodes::queue_notice(Notice::Kind kind, std::string_view about,
                             std::initializer_list<std::string_view> details) {
  add_notice(other_notices_, kind, about, details);
}

std::string PeerNodes::take_notices() {
  const Millis now = clock_.steady();
  if (!has_notices() && now - last_sent_at_ < limits::node_heartbeat) return {};
  last_sent_at_ = now;
  std::string notices;
  if (std::exchange(must_resend_, false)) {
    add_notice(notices, Notice::Kind::new_node, id_, {std::to_string(++generation_)});
    for (const auto& [membership, count] : here_) {
      add_notice(notices, Notice::Kind::arrived, membership.first, {membership.second});
    }
    presence_notices_.clear();
  } else {
    add_notice(notices, Notice::Kind::node, id_, {std::to_string(generation_)});
  }
  return notices + std::exchange(presence_notices_, {}) + std::exchange(other_notices_, {});
}

void PeerNodes::receive(std::string_view node_message, const std::function<void(const Notice&)>& on_other_notice) {
  Node* sender = nullptr;
  // When a node resends everything, whatever it leaves out has ended.
  std::set<Membership> left_out;
  for_each_notice(node_message, [&](const Notice& notice) {
    using enum Notice::Kind;
    if (notice.kind == node || notice.kind == new_node) {
      sender = sender_of(notice);
      if (sender != nullptr && notice.kind == new_node) left_out = sender->memberships;
    } else if (notice.kind == unknown_node) {
      if (notice.about == id_ && generation_in(notice) == generation_) resend_everything();
    } else if (notice.kind != arrived && notice.kind != departed) {
      on_other_notice(notice);
    } else if (sender != nullptr) {
      const Membership membership(notice.about, notice.details);
      left_out.erase(membership);
      notice.kind == arrived ? add(*sender, membership) : remove(*sender, membership);
    }
  });
  if (sender == nullptr) return;
  for (const Membership& membership : left_out) remove(*sender, membership);
}

PeerNodes::Node* PeerNodes::sender_of(const Notice& header) {
  if (header.about == id_) return nullptr;
  const std::int64_t generation = generation_in(header);
  const auto known = other_nodes_.find(header.about);
  if (known != other_nodes_.end()) {
    // A commit that its node had given up on can still arrive, after that node has resent everything.
    if (generation < known->second.generation) return nullptr;
    known->second.silent_for = {};
    if (generation == known->second.generation && !known->second.stale) return &known->second;
  }
  if (header.kind != Notice::Kind::new_node) {
    // We lack this node's earlier notices, so we ask it to resend everything.
    queue_notice(Notice::Kind::unknown_node, header.about, {header.details});
    return nullptr;
  }
  Node& node = other_nodes_[std::string(header.about)];
  node.generation = generation;
  node.stale = false;
  return &node;
}

void PeerNodes::expire_silent_nodes() {
  const Millis now = clock_.steady();
  // A long time since our last commit may mean that the store was down, and then the others could not speak either.
  const Millis passed = std::min(now - std::exchange(last_expiry_check_, now), limits::longest_quiet);
  for (auto other = other_nodes_.begin(); other != other_nodes_.end();) {
    Node& node = other->second;
    node.silent_for += passed;
    if (node.silent_for < limits::node_lease) {
      ++other;
      continue;
    }
    for (const Membership& membership : std::set(node.memberships)) {
      remove(node, membership);
      const bool is_person = !membership.first.starts_with(group::prefix);
      if (is_person && stranded_.insert(membership.second).second) stranded_for_ = {};
    }
    other = other_nodes_.erase(other);
  }
  update_stranded(passed);
}

// People stop counting as stranded when they turn up on any node, or when we have waited long enough for them.
void PeerNodes::update_stranded(Millis passed) {
  stranded_for_ += passed;
  if (stranded_for_ >= limits::stranded_wait) stranded_.clear();
  if (stranded_.empty()) return;
  for (const auto& [membership, count] : here_) stranded_.erase(membership.second);
  for (const auto& [id, node] : other_nodes_) {
    for (const Membership& membership : node.memberships) stranded_.erase(membership.second);
  }
}

void PeerNodes::mark_all_nodes_stale() {
  for (auto& [id, node] : other_nodes_) node.stale = true;
}

void PeerNodes::add(Node& node, const Membership& membership) {
  const bool known = is_elsewhere(membership);
  node.memberships.insert(membership);
  if (!known) on_change(membership, true);
}

void PeerNodes::remove(Node& node, const Membership& membership) {
  if (node.memberships.erase(membership) > 0 && !is_elsewhere(membership)) on_change(membership, false);
}

}  // namespace pitstone
