// Who has agreed to what in the simulation of people, and the check that nothing else moves a seat or a place.
#pragma once

#include <algorithm>

#include "tests/simulation/ledger.hpp"
#include "tests/simulation/simulation.hpp"

namespace pitstone::testing {

// Consents are noted as devices send them, and are compared with each change as it reaches the store.
class Consents {
 public:
  explicit Consents(Tally& tally) : tally_(tally) {}

  // The person whom someone has become, after any merges.
  [[nodiscard]] PlayerId now(const PlayerId& player) const {
    const auto merged = merged_into_.find(player);
    return merged == merged_into_.end() ? player : now(merged->second);
  }

  void stored(const Change& change) {
    if (change.keys) on_keys(*change.keys);
    for (const TableAppend& append : change.appends) {
      for (const Entry& entry : append.entries) on_table(entry.fact);
    }
    for (const EventAppend& append : change.events) {
      for (const EventEntry& entry : append.entries) on_event(entry.fact);
    }
  }

  using Pairs = std::set<std::pair<PlayerId, PlayerId>>;

  Pairs welcomed;   // The first has approved a device of the second's, or given them a recovery key.
  Pairs confirmed;  // The second has asked to join the first.
  Pairs passed;     // The first has given the second a seat pass.
  std::multimap<int, PlayerId> accepted_at_table;  // By the request's number.
  std::set<int> accepted_by_host;
  std::set<KeyId> ended_devices;
  PerSeat<std::vector<PlayerId>> holders;
  std::map<GuestNumber, std::vector<PlayerId>> phones;

 private:
  [[nodiscard]] bool has(const Pairs& pairs, const PlayerId& first, const PlayerId& second) const {
    return std::ranges::any_of(
        pairs, [&](const auto& pair) { return now(pair.first) == now(first) && now(pair.second) == now(second); });
  }

  [[nodiscard]] bool among(const std::vector<PlayerId>& players, const PlayerId& player) const {
    return std::ranges::any_of(players, [&](const PlayerId& one) { return now(one) == player; });
  }

  void on_keys(const KeyChange& keys) {
    for (const KeyRow& key : keys.written) {
      if (key.ended) ended_devices.insert(key.id);
    }
    if (!keys.merged) return;
    require(has(welcomed, keys.player, *keys.merged) && has(confirmed, keys.player, *keys.merged),
            "two people were merged without the say of both");
    merged_into_[*keys.merged] = keys.player;
    ++tally_["people merged"];
  }

  void on_table(const Fact& fact) {
    if (const auto* seated = std::get_if<fact::Seated>(&fact)) {
      require(holders[seated->seat].empty(), "someone sat down in a seat that was taken");
      holders[seated->seat].push_back(seated->player);
    } else if (const auto* asked = std::get_if<fact::SeatRequested>(&fact)) {
      seat_requests_.push_back(*asked);
    } else if (const auto* answered = std::get_if<fact::RequestAnswered>(&fact); answered && answered->accepted) {
      const fact::SeatRequested& request = seat_requests_.at(answered->request - 1);
      const PlayerId opponent = now(holders[other(request.seat)].back());
      const auto [first, last] = accepted_at_table.equal_range(answered->request);
      require(std::any_of(first, last, [&](const auto& consent) { return now(consent.second) == opponent; }),
              "a request was accepted without the opponent's say");
      granted_[request.seat].push_back(request.player);
    } else if (const auto* granted = std::get_if<fact::SeatGranted>(&fact)) {
      require(among(granted_[granted->seat], granted->player), "a seat went to someone who was not accepted");
      hand_over(granted->seat, granted->player, "seats granted");
    } else if (const auto* used = std::get_if<fact::PassUsed>(&fact)) {
      require(has(passed, holders[used->seat].back(), used->player), "a seat went by a pass without its holder's say");
      hand_over(used->seat, used->player, "seats passed on");
    } else if (const auto* back = std::get_if<fact::Reclaimed>(&fact)) {
      require(among(holders[back->seat], back->player), "a seat was taken back by someone who never had it");
      hand_over(back->seat, back->player, "seats taken back");
    }
  }

  void hand_over(Seat seat, const PlayerId& player, const char* how) {
    holders[seat].push_back(player);
    granted_[seat].clear();
    ++tally_[how];
  }

  void on_event(const EventFact& fact) {
    if (const auto* asked = std::get_if<event_fact::PlaceRequested>(&fact)) place_requests_.push_back(asked->player);
    const auto* set = std::get_if<event_fact::PhoneSet>(&fact);
    if (set == nullptr) return;
    std::vector<PlayerId>& earlier = phones[set->guest];
    if (!earlier.empty() && !set->player.empty()) {
      const auto is_theirs = [&](int number) {
        return number <= std::ssize(place_requests_) && now(place_requests_[number - 1]) == set->player;
      };
      require(std::ranges::any_of(accepted_by_host, is_theirs) || among(earlier, set->player),
              "a place went to another phone without the host's say");
      ++tally_[set->cause == PhoneCause::granted ? "places granted" : "places taken back"];
    }
    earlier.push_back(set->player);
  }

  Tally& tally_;
  std::map<PlayerId, PlayerId> merged_into_;
  std::vector<fact::SeatRequested> seat_requests_;
  PerSeat<std::vector<PlayerId>> granted_;
  std::vector<PlayerId> place_requests_;
};

}  // namespace pitstone::testing
