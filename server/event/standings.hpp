// Adds up points and tie-breaks, for each format to build its standings from. Standings are never stored, so they
// follow a corrected result.
#pragma once

#include <array>
#include <functional>

#include "protocol/events/messages.hpp"
#include "server/event/event.hpp"

namespace pitstone {

// A format's changes to the results before they are added up. A guest who is "struck out" has all their results
// ignored.
struct Adjustments {
  struct Forfeit {
    GuestNumber winner{};
    GuestNumber loser{};
  };

  std::map<GuestNumber, WithdrawnGames> withdrawn;
  std::vector<Forfeit> forfeits;  // Forfeits of games that were never paired.

  [[nodiscard]] bool strikes_out(GuestNumber guest) const;
  [[nodiscard]] bool strikes_out(const Meeting& meeting) const;
  [[nodiscard]] int wins_of(GuestNumber guest) const;
};

struct Score {
  Points points;
  bool streak{};  // The next result counts double.
};

Points points_from(const Meeting& meeting, GuestNumber guest);
Points points_of(const Event& event, const Guest& guest, const Adjustments& adjustments = {});

// Returns a row for each guest, unranked and without a name. The tie-breaks are plain sums over opponents. It leaves
// out a stand-in, and guests who were removed, never came, left without playing or are struck out.
std::vector<message::Placing> tally(const Event& event, const Adjustments& adjustments = {});

// What rows are ranked by. Keys are compared from the left, and higher is better.
using RankKey = std::array<int, 4>;

// Sorts the rows best first and numbers their places. Rows with equal keys share a place.
std::vector<message::Placing> ranked(const std::vector<message::Placing>& rows,
                                     const std::function<RankKey(const message::Placing&)>& key_of);

RankKey points_then_tie_breaks(const message::Placing& row);

}  // namespace pitstone
