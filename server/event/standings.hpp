// The arithmetic of standings, from which each format makes its own. Nothing here is stored, so places follow a
// correction.
#pragma once

#include <array>
#include <functional>

#include "protocol/events/messages.hpp"
#include "server/event/event.hpp"

namespace pitstone {

// What a format changes in the results before they are added up.
struct Adjustments {
  struct Forfeit {
    GuestNumber winner{};
    GuestNumber loser{};
  };

  std::map<GuestNumber, WithdrawnGames> withdrawn;
  std::vector<Forfeit> forfeits;  // Of games that were never paired.

  [[nodiscard]] bool strikes_out(GuestNumber guest) const;
  [[nodiscard]] bool strikes_out(const Meeting& meeting) const;
  [[nodiscard]] int wins_of(GuestNumber guest) const;
};

Points points_from(const Meeting& meeting, GuestNumber guest);
Points points_of(const Event& event, const Guest& guest, const Adjustments& adjustments = {});

// A row for each guest, in no order and with no place or name. Its tie-breaks are plain sums over opponents. Leaves out
// a stand-in, and guests who were removed, never came, left without playing or are struck out.
std::vector<message::Placing> tally(const Event& event, const Adjustments& adjustments = {});

// Compared from the left; more is better.
using Merit = std::array<int, 4>;

// Sorts the rows best first and gives them their places, which equals share.
std::vector<message::Placing> ranked(const std::vector<message::Placing>& rows,
                                     const std::function<Merit(const message::Placing&)>& merit_of);

Merit points_then_tie_breaks(const message::Placing& row);

}  // namespace pitstone
