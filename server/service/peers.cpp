#include "server/service/peers.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "server/service/secrets.hpp"

namespace pitstone {
namespace {

std::int64_t start_named_in(const Notice& notice) {
  std::int64_t start = 0;
  std::from_chars(notice.details.data(), notice.details.data() + notice.details.size(), start);
  return start;
}

}  // namespace

Peers::Peers(const Surroundings& world)
    : world_(world), id_(possible() ? fresh_secret(world.random) : ""), starting_again_(possible()) {}

void Peers::arrive(std::string_view place, std::string_view who) {
  if (possible() && ++here_[Visit(place, who)] == 1) add_notice(comings_, Notice::Kind::arrived, place, {who});
}

void Peers::depart(std::string_view place, std::string_view who) {
  if (!possible() || (departures_hidden_ && place != place::seeking && place != place::pairing)) return;
  const auto visit = here_.find(Visit(place, who));
  if (visit == here_.end() || --visit->second > 0) return;
  here_.erase(visit);
  add_notice(comings_, Notice::Kind::departed, place, {who});
}

void Peers::remark(std::string_view notices) {
  if (possible()) remarks_ += notices;
}

bool Peers::is_elsewhere(const Visit& visit) const {
  return std::ranges::any_of(others_, [&](const auto& other) { return other.second.visits.contains(visit); });
}

std::set<std::string> Peers::elsewhere_at(const std::string& place) const {
  std::set<std::string> visitors;
  for (const auto& [id, node] : others_) {
    for (auto visit = node.visits.lower_bound({place, ""}); visit != node.visits.end() && visit->first == place;
         ++visit)
      visitors.insert(visit->second);
  }
  return visitors;
}

std::optional<bool> Peers::leads_at(const std::string& place) const {
  const Visit first{place, ""};
  const auto own = here_.lower_bound(first);
  const bool here = own != here_.end() && own->first.first == place;
  for (const auto& [id, node] : others_) {
    const auto visit = node.visits.lower_bound(first);
    if (visit != node.visits.end() && visit->first == place) return here && id_ < id;
  }
  return here ? std::optional(true) : std::nullopt;
}

std::optional<bool> Peers::leads_table(const TableCode& code, const std::optional<EventCode>& event) const {
  const std::optional<bool> leads = leads_at(code);
  return leads.has_value() || !event ? leads : leads_at(*event);
}

bool Peers::inherits(const TableCode& code) const {
  const auto rank = static_cast<std::size_t>(std::distance(others_.begin(), others_.lower_bound(id_)));
  // Not std::hash, which two builds may disagree on.
  std::size_t sum = 0;
  for (const char letter : code) sum += static_cast<unsigned char>(letter);
  return sum % (others_.size() + 1) == rank;
}

std::string Peers::take_remarks() {
  const Millis now = world_.clock.steady();
  if (!has_remarks() && now - spoke_at_ < limits::node_beat) return {};
  spoke_at_ = now;
  std::string said;
  if (std::exchange(starting_again_, false)) {
    add_notice(said, Notice::Kind::new_node, id_, {std::to_string(++start_)});
    for (const auto& [visit, count] : here_) add_notice(said, Notice::Kind::arrived, visit.first, {visit.second});
    comings_.clear();
  } else {
    add_notice(said, Notice::Kind::node, id_, {std::to_string(start_)});
  }
  return said + std::exchange(comings_, {}) + std::exchange(remarks_, {});
}

void Peers::count_silence() {
  const Millis now = world_.clock.steady();
  // If we could not speak either, it was no fault of theirs.
  const Millis passed = std::min(now - std::exchange(counted_at_, now), limits::longest_quiet);
  for (auto other = others_.begin(); other != others_.end();) {
    Node& node = other->second;
    node.silence += passed;
    if (node.silence < limits::node_lease) {
      ++other;
      continue;
    }
    for (const Visit& visit : std::set(node.visits)) {
      remove(node, visit);
      if (!visit.first.starts_with(place::prefix) && stranded_.insert(visit.second).second) stranded_for_ = {};
    }
    other = others_.erase(other);
  }
  update_stranded(passed);
}

void Peers::update_stranded(Millis passed) {
  stranded_for_ += passed;
  if (stranded_for_ >= limits::stranded_wait) stranded_.clear();
  if (stranded_.empty()) return;
  for (const auto& [visit, count] : here_) stranded_.erase(visit.second);
  for (const auto& [id, node] : others_) {
    for (const Visit& visit : node.visits) stranded_.erase(visit.second);
  }
}

bool Peers::has_stranded_visitors() const {
  return !stranded_.empty() || std::ranges::any_of(others_, [](const auto& other) {
    return other.second.silence >= limits::longest_quiet && !other.second.visits.empty();
  });
}

void Peers::doubt_everyone() {
  for (auto& [id, node] : others_) node.doubted = true;
}

void Peers::hear(std::string_view node_message, const std::function<void(const Notice&)>& rest) {
  Node* speaker = nullptr;
  std::set<Visit> unconfirmed;
  for_each_notice(node_message, [&](const Notice& notice) {
    using enum Notice::Kind;
    if (notice.kind == node || notice.kind == new_node) {
      speaker = recognise(notice);
      if (speaker != nullptr && notice.kind == new_node) unconfirmed = speaker->visits;
    } else if (notice.kind == unknown_node) {
      if (notice.about == id_ && start_named_in(notice) == start_) start_again();
    } else if (notice.kind != arrived && notice.kind != departed) {
      rest(notice);
    } else if (speaker != nullptr) {
      const Visit visit(notice.about, notice.details);
      unconfirmed.erase(visit);
      notice.kind == arrived ? add(*speaker, visit) : remove(*speaker, visit);
    }
  });
  if (speaker == nullptr) return;
  for (const Visit& visit : unconfirmed) remove(*speaker, visit);
}

// A commit that its node had given up on can still arrive, after the node has started again.
Peers::Node* Peers::recognise(const Notice& introduction) {
  if (introduction.about == id_) return nullptr;
  const std::int64_t start = start_named_in(introduction);
  const auto known = others_.find(introduction.about);
  if (known != others_.end()) {
    if (start < known->second.start) return nullptr;
    known->second.silence = {};
    if (start == known->second.start && !known->second.doubted) return &known->second;
  }
  if (introduction.kind != Notice::Kind::new_node) {
    add_notice(remarks_, Notice::Kind::unknown_node, introduction.about, {introduction.details});
    return nullptr;
  }
  Node& node = others_[std::string(introduction.about)];
  node.start = start;
  node.doubted = false;
  return &node;
}

void Peers::add(Node& node, const Visit& visit) {
  const bool known = is_elsewhere(visit);
  node.visits.insert(visit);
  if (!known) on_change(visit, true);
}

void Peers::remove(Node& node, const Visit& visit) {
  if (node.visits.erase(visit) > 0 && !is_elsewhere(visit)) on_change(visit, false);
}

}  // namespace pitstone
