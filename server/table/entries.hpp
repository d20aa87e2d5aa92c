// The facts in a table's journal. They record what was decided, so replaying them needs no clock and no judgement.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "protocol/types.hpp"

namespace pitstone {

struct Moment {
  Millis play{};  // Play time, which stands still while nothing can be stored. Clocks run on it.
  Millis wall{};  // Since 1970.

  bool operator==(const Moment&) const = default;
};

struct Ending {
  std::optional<Result> result;  // None if the game was called off.
  std::string reason;

  bool operator==(const Ending&) const = default;
};

// A row of the index that finds a person's tables and events where they have no seat or place just now.
struct RoleRow {
  PlayerId player;
  Role role{};
  int guest = 0;  // At an event, the place that was theirs.

  auto operator<=>(const RoleRow&) const = default;
};
using Roles = std::set<RoleRow>;

// What ties a table to a meeting at an event.
struct Booking {
  EventCode event;
  int meeting{};
  PerSeat<PlayerId> players;  // Only they may sit down.
};

namespace fact {

struct Created {
  std::string game;
  Opponent opponent{};
  std::optional<TimeControl> clock;
  bool listed{};
  Seat creator{};
  std::optional<Series> series;            // The score before this game, at a rematch.
  std::shared_ptr<const Booking> booking;  // Null outside events.
  bool show_landings = true;
  std::optional<std::string> position;  // In text, if the game does not begin from its opening.
};
struct Seated {
  Seat seat{};
  PlayerId player;
};
struct Moved {
  std::string move;
  std::optional<Millis> left;  // The mover's time afterwards, once clocks run.
  std::optional<Ending> ending;
};
struct Ended {
  Ending ending;
};
struct Offered {
  OpenOffer offer;
};
struct OfferClosed {
  OfferKind what{};
};
struct TookBack {
  int ply{};  // The number of the next move afterwards.
  Seat by{};
};
struct Listed {
  bool listed{};
};
struct TeachingAgreed {
  Seat asker{};
};
struct PassIssued {
  Seat seat{};
  std::string hash;
  Millis expires{};  // Wall time, since a link left in a chat must not outlive its promise.
  bool invitation{};
};
struct PassUsed {
  Seat seat{};
  PlayerId player;
};
struct Reclaimed {
  Seat seat{};
  PlayerId player;
};
struct Rematched {
  TableCode next;
};
// A guest has a new phone, which the old one cannot undo.
struct Rebooked {
  Seat seat{};
  PlayerId player;
  bool granted{};  // The new phone asked the host for the place.
};
// Someone who has lost their key says that the seat is theirs. Requests are numbered from 1.
struct SeatRequested {
  Seat seat{};
  PlayerId player;
};
struct RequestAnswered {
  int request{};
  bool accepted{};
};
// The person whose request was accepted sits down.
struct SeatGranted {
  Seat seat{};
  PlayerId player;
};
// Two people have become one. The store adds this itself, to every table of the person who is merged away.
struct Merged {
  PlayerId from;
  PlayerId player;
};

}  // namespace fact

using Fact = std::variant<fact::Created, fact::Seated, fact::Moved, fact::Ended, fact::Offered, fact::OfferClosed,
                          fact::TookBack, fact::Listed, fact::PassIssued, fact::PassUsed, fact::Reclaimed,
                          fact::Rematched, fact::Rebooked, fact::TeachingAgreed, fact::SeatRequested,
                          fact::RequestAnswered, fact::SeatGranted, fact::Merged>;

struct Entry {
  Moment at;
  Fact fact;
};

}  // namespace pitstone
